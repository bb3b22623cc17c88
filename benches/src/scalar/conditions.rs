//! Every mix of conditions that a creature can have, added up before the first trial.

use std::collections::{BTreeMap, BTreeSet};

use super::keys::{Condition, Convert, Keys, Mode};

pub const DENIED_DEX: u8 = 1;
pub const PRONE: u8 = 2;
pub const STUNNED: u8 = 4;
pub const HELPLESS: u8 = 8;
pub const BLOODIED: u8 = 16;
pub const OFF_BALANCE: u8 = 32;
pub const FLANKING: u8 = 64;

/// The names of the bits above.
const PASSING: [&str; 7] =
    ["denied-dex", "prone", "stunned", "helpless", "bloodied", "off-balance", "flanking"];

/// What the roller gains.
#[derive(Clone, Copy, Default)]
pub struct Gain {
    pub points: i32,
    pub steps: i32,
}

/// One mix of conditions. Pairs are melee, then ranged.
#[derive(Clone, Default)]
pub struct Standing {
    pub attack: [Gain; 2],
    pub against: [Gain; 2],
    pub damage: [i32; 2],
    pub fort: Gain,
    pub skill: Gain,
    pub ability: Gain,
    pub miss_chance: i32,
    pub own_miss_chance: i32,
    pub loses_dex: bool,
    pub no_actions: bool,
    pub flanking: bool,
}

/// The standing for each set of passing conditions, on top of the `lasting` ones.
pub fn table(keys: &Keys, lasting: &[String]) -> Vec<Standing> {
    let standing = |bits: u8| {
        let passing = (0..).zip(PASSING).filter(|(bit, _)| bits >> bit & 1 == 1);
        let mut names: BTreeSet<&str> = passing.map(|(_, name)| name).collect();
        names.extend(lasting.iter().map(String::as_str).filter(|&name| name != "prone"));
        if !keys.fumble.adds_to_prone && names.contains("prone") {
            names.remove("off-balance");
        }
        let held: Vec<_> = names.iter().filter_map(|&n| keys.conditions.get_key_value(n)).collect();
        let mut standing = Standing { flanking: names.contains("flanking"), ..Standing::default() };
        for (name, condition) in &held {
            if !held.iter().any(|(_, other)| other.hides.contains(name)) {
                standing.add(keys, condition);
            }
        }
        standing
    };
    (0..1 << PASSING.len()).map(standing).collect()
}

fn sum(modifiers: &BTreeMap<String, i32>, rolls: &[&str]) -> i32 {
    rolls.iter().filter_map(|&roll| modifiers.get(roll)).sum()
}

impl Standing {
    fn add(&mut self, keys: &Keys, condition: &Condition) {
        let edge = &keys.edge;
        let add = |gain: &mut Gain, rolls: &[&str], armour: &[&str], converted_by: Convert| {
            let points = sum(&condition.flat, rolls) - sum(&condition.flat, armour);
            gain.steps += sum(&condition.edge, rolls);
            if edge.mode != Mode::Off && edge.convert >= converted_by {
                let steps = points.unsigned_abs().div_ceil(edge.points_per_step as u32);
                gain.steps += steps as i32 * points.signum();
            } else {
                gain.points += points;
            }
        };
        for (i, reach) in ["melee", "ranged"].into_iter().enumerate() {
            let [against, ac, damage] = ["against", "ac", "damage"].map(|k| format!("{reach}_{k}"));
            add(&mut self.attack[i], &["attack", reach], &[], Convert::Attack);
            add(&mut self.against[i], &["against", &against], &["ac", &ac], Convert::AttackAndAc);
            self.damage[i] += sum(&condition.flat, &["damage", &damage]);
        }
        add(&mut self.fort, &["saves", "fort"], &[], Convert::All);
        add(&mut self.skill, &["skills"], &[], Convert::All);
        add(&mut self.ability, &["ability_checks"], &[], Convert::All);
        self.miss_chance = self.miss_chance.max(condition.miss_chance);
        self.own_miss_chance = self.own_miss_chance.max(condition.own_miss_chance);
        self.loses_dex |= condition.loses_dex;
        self.no_actions |= condition.no_actions;
    }
}
