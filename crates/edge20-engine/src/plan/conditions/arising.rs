//! The conditions that can arise in a fight, and where it is noted that a creature had one.

use edge20_model::rules::Keys;

use super::{Conditions, bit, packed};
use crate::plan::layout::{creature, status};
use crate::plan::{CreatureSet, Field, name_hash};

/// Stands for a condition's name, under any rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConditionId(u64);

impl ConditionId {
    pub fn of(name: &str) -> Self {
        Self(name_hash(&[name]))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arising {
    pub name: String,
    pub id: ConditionId,
    /// A creature had it if any of these has its bit set.
    pub notes: Vec<(Field, i16)>,
    /// Those who begin with it.
    pub from_the_start: CreatureSet,
}

impl Conditions {
    /// In the order of their names. `stances` are the bits that actions give.
    pub(super) fn list_arising(&self, rules: &Keys, stances: i16) -> Vec<Arising> {
        let house = [
            (rules.stun.enabled, bit::STUNNED),
            (rules.bloodied.enabled, bit::BLOODIED),
            (rules.fumble.enabled, bit::OFF_BALANCE),
        ];
        let by_rules = house.iter().filter(|(played, _)| *played).map(|(_, bit)| bit).sum::<i16>()
            | stances
            | bit::DENIED_DEX
            | bit::UNCONSCIOUS
            | bit::PRONE;
        let bits = bit::NAMES.into_iter().filter(|name| bit::named(name) & by_rules != 0);
        let listed = self.listed.iter().flat_map(|listed| listed.keys().map(String::as_str));
        let mut names: Vec<_> =
            bits.chain(listed).chain(self.tracked.iter().map(|it| &*it.name)).collect();
        names.sort_unstable();
        names.dedup();
        let arising = |name: &str| {
            let own = bit::named(name);
            let of_bit = match own & by_rules {
                bit::STUNNED => (Field::own(creature::STATUS), status::WAS_STUNNED),
                own => (Field::own(creature::CONDITIONS), bit::had(own)),
            };
            let tracked = self.tracked.iter().filter(|it| it.name == name);
            let fields = tracked.flat_map(|it| it.given.into_iter().chain(it.held));
            let notes = fields.map(|field| (field, packed::HAD)).chain([of_bit]);
            let begins_with = |who: usize| {
                self.listed[who].contains_key(name) || self.starting_bits[who] & own != 0
            };
            Arising {
                name: name.into(),
                id: ConditionId::of(name),
                notes: notes.filter(|&(_, bit)| bit != 0).collect(),
                from_the_start: CreatureSet::of(begins_with, self.listed.len()),
            }
        };
        names.into_iter().map(arising).collect()
    }
}
