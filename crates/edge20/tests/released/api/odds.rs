//! `edge20_core::odds`

use std::fmt::Display;
use std::str::FromStr;

use edge20_core::odds::*;
use edge20_core::{Error, Estimate, Result, Rules, Run};
use serde::de::DeserializeOwned;

use super::Data;

implements!(Account: Data + Default);
fields!(Account {
    sources: Vec<Source>, edge: String, points: String, dice: String, notes: Vec<String>,
});

implements!(Source: Data);
fields!(Source { name: String, steps: i32, points: i32 });

implements!(AttackFigures<f64>: Data + Copy);
fields!(AttackFigures<f64> {
    hit: f64, critical: f64, double_critical: f64, fumble: f64, falls_prone: f64, damage: f64,
});

implements!(AttackOdds: Data);
fields!(AttackOdds {
    rules: String, attack: String, need: i32, edge: i32, sneak_attack: bool, account: Account,
    exact: AttackFigures<f64>, sampled: Option<AttackFigures<Estimate>>, trials: u64, seed: u64,
    dice_version: u32,
});

implements!(AttackRequest: Data + Default + DeserializeOwned);
fields!(AttackRequest {
    attack: String, ac: i32, flat_footed_ac: Option<i32>, edge: i32, attacker: Vec<String>,
    defender: Vec<String>, ranged: bool, sneak: Option<String>,
});

const _: fn(&Rules, &AttackRequest, Option<&Run>) -> Result<AttackOdds> = attack;

implements!(Audit: Data);
fields!(Audit {
    rules: String, falls_off: bool, conditions: usize, stacks: u64, falls: u64, lowest_hit: f64,
    highest_hit: f64, examples: Vec<Fall>, rolls: Vec<RollAudit>, verdict: Vec<String>,
});

implements!(Fall: Data);
fields!(Fall {
    roll: &'static str, attacker: Vec<String>, defender: Vec<String>, points: i32, edge: i32,
    needs: NeedRange, always_succeeds: bool, sentence: String,
});

implements!(NeedRange: Data + Display + Copy + Eq + PartialOrd + Ord);
fields!(NeedRange { from: i32, to: i32 });

implements!(RollAudit: Data);
fields!(RollAudit {
    roll: &'static str, name: &'static str, stacks: u64, falls: u64, rolls_off: u64, lowest: f64,
    highest: f64, rescued: Vec<NeedRange>, rescued_if_flat: Option<Vec<NeedRange>>,
});

const _: fn(&Rules) -> Result<Audit> = audit;

implements!(AtAc: Data + Copy);
fields!(AtAc { ac: i32, mean: f64 });

implements!(AtLeast: Data + Copy);
fields!(AtLeast { hp: u32, chance: f64 });

implements!(DamageOdds: Data);
fields!(DamageOdds {
    rules: String, ac: i32, swings: Vec<SwingDamage>, mean: f64, standard_deviation: f64,
    median: u32, ninetieth: u32, highest: u32, chances: Vec<f64>, at_least: Vec<f64>,
    drops: Vec<AtLeast>, by_ac: Vec<AtAc>, early_fumble: f64, notes: Vec<String>,
});

implements!(DamageRequest: Data + Default + DeserializeOwned);
fields!(DamageRequest {
    attack: AttackRequest, single: bool, dr: i32, hp: Vec<i32>, acs: Option<[i32; 2]>,
});

implements!(SwingDamage: Data);
fields!(SwingDamage { attack: String, need: i32, edge: i32, hit: f64, critical: f64, mean: f64 });

const _: fn(&Rules, &DamageRequest) -> Result<DamageOdds> = damage;

implements!(RollKind: Data + Copy + Default + Eq + DeserializeOwned + FromStr<Err = Error>);
const _: &[RollKind] = &[
    RollKind::Fort,
    RollKind::Reflex,
    RollKind::Will,
    RollKind::Skill,
    RollKind::Search,
    RollKind::Spot,
    RollKind::Ability,
];

implements!(RollOdds: Data);
fields!(RollOdds {
    rules: String, roll: String, need: i32, edge: i32, account: Account, exact: Success<f64>,
    sampled: Option<Success<Estimate>>, trials: u64, seed: u64, dice_version: u32,
});

implements!(RollRequest: Data + Default + DeserializeOwned);
fields!(RollRequest { kind: RollKind, bonus: i32, dc: i32, edge: i32, with: Vec<String> });

implements!(Success<f64>: Data + Copy);
fields!(Success<f64> { success: f64 });

const _: fn(&Rules, &RollRequest, Option<&Run>) -> Result<RollOdds> = roll;

implements!(TableRow: Data);
fields!(TableRow { rules: String, need: i32, edge: i32, hit: f64 });

const _: fn(&Rules) -> Vec<TableRow> = table;
