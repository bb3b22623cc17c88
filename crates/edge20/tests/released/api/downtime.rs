//! `edge20_core::downtime`

use edge20_core::downtime::*;
use edge20_core::{Result, Rules};
use serde::de::DeserializeOwned;

use super::Data;

implements!(CraftRequest: Data + Default + DeserializeOwned);
fields!(CraftRequest { item: String, craft: i32, with: Vec<String>, no_ingredient: bool });

implements!(Crafting: Data);
fields!(Crafting {
    rules: String, item: String, dc: i32, cost: f64, price: f64, needs: Option<String>, chance: f64,
    ruin_chance: f64, barred: Option<String>, weeks: Option<Spread>, chances: Vec<f64>,
    gold: Option<f64>, verdict: String,
});

const _: fn(&Rules, &CraftRequest) -> Result<Crafting> = craft;

implements!(Identification: Data);
fields!(Identification {
    rules: String, dc: i32, bonus: i32, chance: f64, barred: Option<String>, verdict: String,
});

implements!(IdentifyRequest: Data + Default + DeserializeOwned);
fields!(IdentifyRequest {
    spellcraft: i32, caster_level: i32, with: Vec<String>, no_feat: bool, prohibited_school: bool,
    artifact: bool, shadow_weave: bool, shadow_weave_feat: bool,
});

const _: fn(&Rules, &IdentifyRequest) -> Result<Identification> = identify;

implements!(Level: Data + Copy + Eq);
fields!(Level { level: i32, feats: i32, human_feats: i32, fate_points: i32 });

implements!(Levels: Data);
fields!(Levels { rules: String, levels: Vec<Level> });

const _: fn(&Rules, Option<i32>) -> Result<Levels> = levels;

implements!(ItemKind: Data + Copy + Default + Eq + DeserializeOwned);
const _: &[ItemKind] = &[ItemKind::Wand, ItemKind::Staff, ItemKind::Other];

implements!(RechargeRequest: Data + Default + DeserializeOwned);
fields!(RechargeRequest {
    spellcraft: i32, caster_level: i32, spell_level: i32, charges: i32, holds: i32, item: ItemKind,
    with: Vec<String>, specialist: bool, spell_like: bool, component_gold: f64, xp: f64,
    artifact: bool, other_spell: bool, lesser_spell: bool, from_item: bool,
});

implements!(Recharging: Data);
fields!(Recharging {
    rules: String, dc: i32, bonus: i32, chance: f64, barred: Option<String>, spells: Option<Spread>,
    minutes: Option<Spread>, gold: Option<Spread>, xp: Option<Spread>, chances: Vec<f64>,
    hired_gold: Option<f64>, verdict: String,
});

const _: fn(&Rules, &RechargeRequest) -> Result<Recharging> = recharge;

implements!(Spread: Data + Copy);
fields!(Spread { mean: f64, least: f64, median: f64, ninetieth: f64, ninety_ninth: f64 });
