//! Scenarios: who fights whom.

mod action;
mod creature;
mod rider;

pub(crate) use action::{Action, Cost, Deed, Spell, Subject, Test, Trade, Trigger};
pub(crate) use creature::{Creature, Immunities, Rank, Reduction, Regeneration, Side, Targeting};
pub(crate) use rider::{Later, Rider, Save, SaveKind};

pub(crate) use crate::input::Named;

/// Two sides and the terms of their fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub(crate) name: String,
    /// The rule set that the file asks for.
    pub(crate) rules: Option<Named>,
    pub(crate) max_rounds: i16,
    pub(crate) flanking: bool,
    /// The side that has a surprise round.
    pub(crate) surprise: Option<Side>,
    /// Rounds in which melee reaches nobody.
    pub(crate) opening_rounds: i16,
    /// The party, then the foes, in file order, with each `count` spelt out.
    pub(crate) creatures: Vec<Creature>,
}
