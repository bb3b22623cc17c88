//! Creatures as plain numbers, read from a scenario's TOML.

use std::ops::Range;

use serde::Deserialize;

use super::conditions::{self, Standing};
use super::dice::Pool;
use super::keys::{Keys, Threshold};
use crate::Result;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(rename = "name")]
    _name: String,
    pub max_rounds: Option<usize>,
    pub flanking: Option<bool>,
    party: Vec<Sheet>,
    foes: Vec<Sheet>,
}

/// A key that is not here is a rule that the baseline does not play, and an error.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    name: String,
    count: Option<usize>,
    pub hp: i32,
    pub ac: i32,
    pub flat_footed_ac: Option<i32>,
    pub initiative: i32,
    pub fort: i32,
    pub heal: i32,
    pub dr: i32,
    con: Option<i32>,
    attack: String,
    sneak: Option<String>,
    conditions: Vec<String>,
    immune: Vec<String>,
    rank: String,
    pub target: Targeting,
    pub uncanny_dodge: bool,
    keeps_weapon: bool,
    pub dies_at_zero: bool,
    // No weapon fight reads these.
    touch_ac: i32,
    reflex: i32,
    will: i32,
    hit_dice: i32,
    size: i32,
    str: i32,
    dex: i32,
    int: i32,
    wis: i32,
    cha: i32,
    armour: i32,
    natural_armour: i32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Targeting {
    #[default]
    First,
    Weakest,
    Random,
}

#[derive(Clone)]
pub struct Swing {
    pub bonus: i32,
    pub damage: Pool,
    pub enhancement: i32,
    pub threat: i32,
    pub multiplier: i32,
    pub energy: Option<Pool>,
    pub ranged: bool,
    pub natural: bool,
    pub wounding: bool,
}

pub struct Creature {
    pub sheet: Sheet,
    pub side: usize,
    pub allies: Range<usize>,
    pub enemies: Range<usize>,
    pub swings: Vec<Swing>,
    pub sneak: Option<Pool>,
    pub standings: Vec<Standing>,
    pub con_modifier: i32,
    /// It is dead at these hit points or fewer.
    pub dead_at: i32,
    pub starts_prone: bool,
    pub in_back_rank: bool,
    pub can_drop_weapon: bool,
    pub takes_criticals: bool,
    pub can_be_stunned: bool,
    pub can_be_flanked: bool,
}

impl File {
    pub fn creatures(&self, keys: &Keys) -> Result<Vec<Creature>> {
        let sides = [&self.party, &self.foes].map(|side| {
            side.iter().flat_map(|sheet| vec![sheet; sheet.count.unwrap_or(1)]).collect::<Vec<_>>()
        });
        let places = [0..sides[0].len(), sides[0].len()..sides[0].len() + sides[1].len()];
        let all = (0..2).flat_map(|side| sides[side].iter().map(move |sheet| (side, sheet)));
        all.map(|(side, sheet)| sheet.build(keys, side, &places)).collect()
    }
}

impl Sheet {
    fn build(&self, keys: &Keys, side: usize, places: &[Range<usize>; 2]) -> Result<Creature> {
        let unread = || format!("the baseline cannot read {}'s attack", self.name);
        let entries: Option<Vec<_>> = self.attack.split(" and ").map(swings).collect();
        let swings = entries.ok_or_else(unread)?.concat();
        if swings.iter().any(|swing| swing.wounding) && !keys.bleeders.enabled {
            return Err("the baseline does not play Constitution damage".into());
        }
        let (dying, by_size) = (&keys.dying, self.hp / keys.dying.dead_divisor);
        let depth = match dying.threshold {
            _ if self.dies_at_zero => 0,
            _ if !dying.enabled => dying.dead_at,
            Threshold::Deeper => dying.dead_at.max(by_size),
            Threshold::Shallower => dying.dead_at.min(by_size).max(1),
        };
        let open_to = |what: &str| !self.immune.iter().any(|immunity| immunity == what);
        Ok(Creature {
            sheet: self.clone(),
            side,
            allies: places[side].clone(),
            enemies: places[1 - side].clone(),
            sneak: self.sneak.as_deref().map(|text| pool(text).ok_or_else(unread)).transpose()?,
            standings: conditions::table(keys, &self.conditions),
            con_modifier: self.con.unwrap_or(10) / 2 - 5,
            dead_at: -depth,
            starts_prone: self.conditions.iter().any(|name| name == "prone"),
            in_back_rank: self.rank == "back",
            can_drop_weapon: !self.keeps_weapon && swings.iter().any(|swing| !swing.natural),
            takes_criticals: open_to("criticals"),
            can_be_stunned: open_to("stun"),
            can_be_flanked: open_to("flanking"),
            swings,
        })
    }
}

/// Reads `2d6+3`.
fn pool(text: &str) -> Option<Pool> {
    let (count, rest) = text.split_once('d')?;
    let (sides, bonus) = rest.find(['+', '-']).map_or((rest, "0"), |at| rest.split_at(at));
    Some(Pool {
        count: count.parse().ok()?,
        sides: sides.parse().ok()?,
        bonus: bonus.parse().ok()?,
    })
}

/// Reads `2 claws +9 melee (1d6+5)` or `+1 bow +11/+6 ranged (1d8+3/19-20/x3 plus 1d6 fire)`.
fn swings(entry: &str) -> Option<Vec<Swing>> {
    let (head, effects) = entry.strip_suffix(')')?.split_once(" (")?;
    let words: Vec<_> = head.split(' ').collect();
    let [name @ .., bonuses, reach @ ("melee" | "ranged")] = &words[..] else { return None };
    let (count, enhancement) = match name.first()?.parse() {
        Ok(plus) if name[0].starts_with('+') => (1, plus),
        Ok(count) => (count, 0),
        Err(_) => (1, 0),
    };
    let (weapon, energy) = match effects.split_once(" plus ") {
        Some((weapon, energy)) => (weapon, Some(pool(energy.split_once(' ')?.0)?)),
        None => (effects, None),
    };
    let mut parts = weapon.split('/');
    let mut swing = Swing {
        bonus: 0,
        damage: pool(parts.next()?)?,
        enhancement,
        threat: 20,
        multiplier: 2,
        energy,
        ranged: *reach == "ranged",
        natural: ["claw", "bite", "slam", "gore"].iter().any(|natural| head.contains(natural)),
        wounding: name.contains(&"wounding"),
    };
    for part in parts {
        match part.strip_prefix('x') {
            Some(times) => swing.multiplier = times.parse().ok()?,
            None => swing.threat = part.strip_suffix("-20")?.parse().ok()?,
        }
    }
    let bonuses = (0..count).flat_map(|_| bonuses.split('/'));
    bonuses.map(|bonus| Some(Swing { bonus: bonus.parse().ok()?, ..swing.clone() })).collect()
}
