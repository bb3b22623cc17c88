//! What conditions are worth on each roll, as tables.

use edge20_model::rules::{Condition, Keys, Roll};

use super::Tracked;
use crate::lanes::Line;
use crate::plan::{Table, table};

/// The most that conditions add to any number, which leaves room for it in a lane.
pub const MOST_WORTH: i16 = 3000;

/// For each three bits, a value for each way that they can be set.
pub type ByBits = [Line; 3];

/// A value for each level, from 0.
pub type ByLevel = [Line; 4];

/// The way that a source's steps lean, for edge that cancels.
pub mod lean {
    pub const GAINS: i16 = 1;
    pub const LOSES: i16 = 2;

    pub fn of(steps: i16) -> i16 {
        GAINS * i16::from(steps > 0) + LOSES * i16::from(steps < 0)
    }
}

/// What the bits and the lasting conditions make of one number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Modifier {
    pub by_bits: ByBits,
    pub lasting: Table,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RollModifier {
    pub points: Modifier,
    pub steps: Modifier,
    /// On the weapon's damage, if the roll is an attack.
    pub damage: Modifier,
    pub leans: Modifier,
    /// The tracked conditions that bear on the roll, with their points, steps and damage.
    pub tracked: Vec<(usize, [ByLevel; 3])>,
}

/// Miss chances do not add up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MissChance {
    pub others: Modifier,
    pub tracked: Vec<(usize, i16)>,
}

/// Every condition of a fight, by the way it is kept.
pub(super) struct Tables<'a> {
    pub rules: &'a Keys,
    pub bits: Vec<Condition>,
    /// By creature, each at its level.
    pub lasting: Vec<Vec<Condition>>,
    pub tracked: &'a [Tracked],
}

impl Tables<'_> {
    fn modifier(&self, value: &dyn Fn(&Condition) -> i16, join: fn(i16, i16) -> i16) -> Modifier {
        let joined = |all: &Vec<Condition>| all.iter().map(value).fold(0, join);
        Modifier {
            by_bits: by_bits(&self.bits.iter().map(value).collect::<Vec<_>>(), join),
            lasting: table(&self.lasting, |all| joined(all).clamp(-MOST_WORTH, MOST_WORTH)),
        }
    }

    pub fn on(&self, roll: Roll) -> RollModifier {
        let points = |it: &Condition| it.worth(roll, &self.rules.edge).points;
        let steps = |it: &Condition| it.worth(roll, &self.rules.edge).steps;
        let damage = |it: &Condition| match roll {
            Roll::Attack { ranged } => it.damage(ranged),
            _ => 0,
        };
        let values: [&dyn Fn(&Condition) -> i16; 3] = [&points, &steps, &damage];
        let tracked = self.tracked.iter().map(|it| values.map(|value| by_level(&it.rule, value)));
        let [points, step_sums, damage] = values.map(|it| self.modifier(it, i16::saturating_add));
        RollModifier {
            points,
            steps: step_sums,
            damage,
            leans: self.modifier(&|it| lean::of(steps(it)), |a, b| a | b),
            tracked: tracked.enumerate().filter(|it| it.1 != [ByLevel::default(); 3]).collect(),
        }
    }

    pub fn miss_chance(&self, of: fn(&Condition) -> i16) -> MissChance {
        let tracked = self.tracked.iter().map(|it| of(&it.rule)).enumerate();
        MissChance {
            others: self.modifier(&of, i16::max),
            tracked: tracked.filter(|&(_, chance)| chance > 0).collect(),
        }
    }
}

fn by_level(condition: &Condition, value: &dyn Fn(&Condition) -> i16) -> ByLevel {
    let mut lines = ByLevel::default();
    for level in 1..=condition.top_level() {
        lines.as_flattened_mut()[level as usize] = value(&condition.at_level(level));
    }
    lines
}

pub(super) fn by_bits(values: &[i16], join: fn(i16, i16) -> i16) -> ByBits {
    let mut lines = ByBits::default();
    for (line, values) in lines.iter_mut().zip(values.chunks(3)) {
        for (bits, entry) in line.iter_mut().enumerate() {
            let set = values.iter().enumerate().filter(|(index, _)| bits >> index & 1 != 0);
            *entry = set.map(|(_, value)| *value).fold(0, join);
        }
    }
    lines
}
