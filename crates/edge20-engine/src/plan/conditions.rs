//! Conditions as bits, and their effects as tables.
//!
//! A condition that can come or go during a fight has a bit. One that the scenario gives for
//! the whole fight is added into its bearer's numbers instead, unless it hides, is hidden by
//! or is the same as one that has a bit.

use edge20_model::creature::Creature;
use edge20_model::input::Named;
use edge20_model::rules::{Condition, Keys, Roll};
use edge20_model::{Error, Result, Rules};

use super::{Field, Layout, Table, table};
use crate::lanes::Line;

pub mod bit {
    pub const DENIED_DEX: i16 = 1;
    pub const STUNNED: i16 = 1 << 1;
    pub const UNCONSCIOUS: i16 = 1 << 2;
    pub const PRONE: i16 = 1 << 3;
    pub const BLOODIED: i16 = 1 << 4;
    pub const OFF_BALANCE: i16 = 1 << 5;
    pub const FLANKING: i16 = 1 << 6;
}

/// The conditions behind [`bit`], in order.
const BUILT_IN: [&str; 7] =
    ["denied-dex", "stunned", "helpless", "prone", "bloodied", "off-balance", "flanking"];

/// Sixteen bits make this many groups of three.
pub const GROUPS: usize = 6;

/// For each group, a value for each combination of its bits.
pub type ByBits = [Line; GROUPS];

/// What conditions add to one number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Modifier {
    pub by_bits: ByBits,
    pub lasting: Table,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RollModifier {
    pub points: Modifier,
    pub steps: Modifier,
}

/// A condition that a spell or rider hands out.
#[derive(Clone, Debug, PartialEq)]
pub struct Infliction {
    pub name: String,
    pub bit: i16,
    /// None for prone, which ends on standing.
    pub timer: Option<Field>,
    pub rounds: i16,
    pub stuns: bool,
    /// 1 for each creature that cannot be given it.
    pub immune: Table,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lasts {
    Otherwise,
    UntilNextTurn,
    Timed(Field),
    AllFight,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conditions {
    slots: Vec<(String, Lasts)>,
    /// By creature: the conditions that the scenario gives it, and that nothing of its own hides.
    given: Vec<Vec<String>>,
    /// The groups worth looking at, flanking aside; all of them if a lasting condition has no bit.
    pub groups: usize,
    /// Whether any condition past the first two groups hides another.
    pub later_groups_hide: bool,
    pub hides: ByBits,
    /// Melee, then ranged.
    pub attack: [RollModifier; 2],
    pub against: [RollModifier; 2],
    pub damage: [Modifier; 2],
    pub saves: [RollModifier; 3],
    pub skill: RollModifier,
    pub ability: RollModifier,
    /// The bearer's own and its attackers', where any condition has one. These do not add up.
    pub miss_chances: Option<[Modifier; 2]>,
    pub loses_dex: i16,
    pub no_actions: i16,
    pub until_next_turn: i16,
    pub timed: Vec<(i16, Field)>,
    /// Every bit that stands for these conditions.
    pub helpless: i16,
    pub bloodied: i16,
    pub flanking: i16,
}

fn defined(rules: &Rules, name: &str) -> Condition {
    rules.keys.conditions.get(name).cloned().unwrap_or_default()
}

fn hides(rules: &Rules, hider: &str, hidden: &str) -> bool {
    hider != hidden && rules.keys.hides((hider, &defined(rules, hider)), hidden)
}

pub(super) fn resolve(rules: &Rules, named: &Named) -> Result<String> {
    Ok(rules.condition(&named.name).map_err(|error| error.at(&named.place))?.0.to_owned())
}

impl Conditions {
    pub(super) fn new(rules: &Rules, creatures: &[Creature]) -> Result<Self> {
        let slots = BUILT_IN.iter().map(|name| (name.to_string(), Lasts::Otherwise)).collect();
        let mut given = Vec::new();
        for creature in creatures {
            let names = creature.conditions.iter().map(|named| resolve(rules, named));
            let mut names = names.collect::<Result<Vec<_>>>()?;
            names.sort();
            names.dedup();
            given.push(names);
        }
        Ok(Self { slots, given, ..Self::default() })
    }

    pub(super) fn bit_for(&mut self, name: &str, lasts: Lasts) -> Result<i16> {
        let slot = (name.to_owned(), lasts);
        let index = self.slots.iter().position(|other| *other == slot).unwrap_or_else(|| {
            self.slots.push(slot);
            self.slots.len() - 1
        });
        if index >= 16 {
            let names: Vec<_> = self.slots[BUILT_IN.len()..].iter().map(|slot| &*slot.0).collect();
            return Err(Error::new(format!(
                "a scenario can keep track of {} conditions from actions and riders; this one has {}",
                16 - BUILT_IN.len(),
                names.join(", ")
            ))
            .with_fix("take out an action or rider, or let two of them give the same condition"));
        }
        Ok(1 << index)
    }

    pub(super) fn infliction(
        &mut self,
        rules: &Rules,
        layout: &mut Layout,
        creatures: &[Creature],
        named: &Named,
        rounds: i16,
    ) -> Result<Infliction> {
        let name = resolve(rules, named)?;
        let immune = table(creatures, |creature| creature.cannot_become(&name).into());
        if name == "prone" {
            return Ok(Infliction {
                name,
                bit: bit::PRONE,
                timer: None,
                rounds,
                stuns: false,
                immune,
            });
        }
        let timer = self.slots.iter().find_map(|slot| match slot {
            (other, Lasts::Timed(timer)) if *other == name => Some(*timer),
            _ => None,
        });
        let timer = timer.unwrap_or_else(|| layout.field());
        let bit = self.bit_for(&name, Lasts::Timed(timer)).map_err(|e| e.at(&named.place))?;
        Ok(Infliction { stuns: name == "stunned", name, bit, timer: Some(timer), rounds, immune })
    }

    fn bits_where(&self, test: impl Fn(&str, Lasts) -> bool) -> i16 {
        let matching = self.slots.iter().enumerate().filter(|(_, slot)| test(&slot.0, slot.1));
        matching.fold(0, |bits, (index, _)| bits | 1 << index)
    }

    pub fn bits_named(&self, name: &str) -> i16 {
        self.bits_where(|other, _| other == name)
    }

    /// Whether the scenario gives the creature this condition for the whole fight.
    pub fn always_has(&self, creature: usize, name: &str) -> bool {
        name != "prone" && self.given[creature].iter().any(|given| given == name)
    }

    /// Whether a condition that the scenario gives it takes its actions.
    pub(super) fn never_acts(&self, rules: &Keys, creature: usize) -> bool {
        let mut given = self.given[creature].iter().filter_map(|name| rules.conditions.get(name));
        given.any(|condition| condition.no_actions)
    }

    /// The conditions of a creature that has these bits.
    pub fn names(&self, creature: usize, bits: i16) -> Vec<&str> {
        let set = self.slots.iter().enumerate().filter(|(index, _)| bits >> index & 1 != 0);
        let lasting = self.given[creature].iter().filter(|name| self.bits_named(name) == 0);
        set.map(|(_, slot)| &slot.0).chain(lasting).map(String::as_str).collect()
    }

    /// Gives a bit to each lasting condition that needs one.
    fn give_bits(&mut self, rules: &Rules, creatures: &[Creature]) -> Result<()> {
        let tangled = |a: &str, b: &str| a == b || hides(rules, a, b) || hides(rules, b, a);
        loop {
            let before = self.slots.len();
            for (creature, names) in creatures.iter().zip(self.given.clone()) {
                for name in names.iter().filter(|name| *name != "prone") {
                    let is_tangled = self.bits_where(|other, _| tangled(name, other)) != 0;
                    if is_tangled || defined(rules, name).no_actions {
                        self.bit_for(name, Lasts::AllFight).map_err(|e| e.at(&creature.place))?;
                    }
                }
            }
            if self.slots.len() == before {
                return Ok(());
            }
        }
    }

    /// The bits that a creature starts with.
    pub(super) fn starting_bits(&self, creature: usize) -> i16 {
        let prone = self.given[creature].iter().any(|name| name == "prone");
        let lasting = self
            .bits_where(|name, lasts| lasts == Lasts::AllFight && self.always_has(creature, name));
        lasting | if prone { bit::PRONE } else { 0 }
    }

    /// A creature's lasting conditions that have no bit and are not hidden.
    pub(super) fn lasting(&self, rules: &Rules, creature: usize) -> Vec<Condition> {
        let names = &self.given[creature];
        let counts = |name: &&String| {
            self.bits_named(name) == 0 && !names.iter().any(|other| hides(rules, other, name))
        };
        names.iter().filter(counts).map(|name| defined(rules, name)).collect()
    }

    /// Fills in the tables, once every action and rider has asked for its bits.
    pub(super) fn finish(&mut self, rules: &Rules, creatures: &[Creature]) -> Result<()> {
        self.give_bits(rules, creatures)?;
        let slots: Vec<_> = self.slots.iter().map(|slot| defined(rules, &slot.0)).collect();
        let lasting: Vec<_> = (0..creatures.len()).map(|c| self.lasting(rules, c)).collect();
        let modifier = |value: &dyn Fn(&Condition) -> i16, join: fn(i16, i16) -> i16| Modifier {
            by_bits: by_bits(&slots.iter().map(value).collect::<Vec<_>>(), join),
            lasting: table(&lasting, |all| all.iter().map(value).fold(0, join).clamp(-3000, 3000)),
        };
        let on = |roll: Roll| RollModifier {
            points: modifier(&|c| c.effect(roll, &rules.keys.edge).points, i16::saturating_add),
            steps: modifier(&|c| c.effect(roll, &rules.keys.edge).steps, i16::saturating_add),
        };
        self.attack = [false, true].map(|ranged| on(Roll::Attack { ranged }));
        self.against = [false, true].map(|ranged| on(Roll::Against { ranged }));
        self.damage =
            [false, true].map(|ranged| modifier(&|c| c.damage(ranged), i16::saturating_add));
        self.saves = [Roll::Fort, Roll::Reflex, Roll::Will].map(on);
        (self.skill, self.ability) = (on(Roll::Skill), on(Roll::Ability));
        let chances =
            [modifier(&|c| c.own_miss_chance, i16::max), modifier(&|c| c.miss_chance, i16::max)];
        self.miss_chances = Some(chances).filter(|both| *both != <[Modifier; 2]>::default());

        // A second bit for the same condition is hidden by the first, so it never counts twice.
        let hidden_by = |(index, (hider, _)): (usize, &(String, Lasts))| {
            self.bits_where(|name, _| hides(rules, hider, name))
                | self.bits_named(hider) & -2 << index
        };
        self.hides =
            by_bits(&self.slots.iter().enumerate().map(hidden_by).collect::<Vec<_>>(), |a, b| {
                a | b
            });
        self.groups = match self.slots.len() {
            _ if lasting.iter().any(|conditions| !conditions.is_empty()) => GROUPS,
            slots if slots == BUILT_IN.len() => 2,
            slots => slots.div_ceil(3),
        };
        self.later_groups_hide = self.hides[2..].iter().any(|line| *line != [0; 8]);
        self.loses_dex = self.bits_where(|name, _| defined(rules, name).loses_dex);
        self.no_actions =
            self.bits_where(|name, _| defined(rules, name).no_actions) | bit::UNCONSCIOUS;
        self.until_next_turn = self.bits_where(|_, lasts| lasts == Lasts::UntilNextTurn)
            | bit::DENIED_DEX
            | if rules.keys.stun.rounds == 0 { bit::STUNNED } else { 0 }
            | if rules.keys.fumble.rounds == 0 { bit::OFF_BALANCE } else { 0 };
        for (index, slot) in self.slots.iter().enumerate() {
            if let Lasts::Timed(timer) = slot.1 {
                self.timed.push((1 << index, timer));
            }
        }
        [self.helpless, self.bloodied, self.flanking] =
            ["helpless", "bloodied", "flanking"].map(|name| self.bits_named(name));
        Ok(())
    }
}

fn by_bits(values: &[i16], join: fn(i16, i16) -> i16) -> ByBits {
    let mut lines = ByBits::default();
    for (line, values) in lines.iter_mut().zip(values.chunks(3)) {
        for (bits, entry) in line.iter_mut().enumerate() {
            let set = values.iter().enumerate().filter(|(index, _)| bits >> index & 1 != 0);
            *entry = set.map(|(_, value)| *value).fold(0, join);
        }
    }
    lines
}
