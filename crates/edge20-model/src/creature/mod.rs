//! A creature: its keys as a file gives them, and the numbers that are built from those.

pub mod abilities;
mod action;
mod action_keys;
mod build;
mod defences;
mod effect_kind;
mod keys;
mod numbers;
mod rider;
pub mod triggers;
mod unplayed;

pub use action::{Action, Activity, Cost, Spell, Subject, Test, Trade, Trigger};
pub use effect_kind::EffectKind;
pub use keys::CreatureKeys;
pub use numbers::{Creature, Immunities, Rank, Reduction, Regeneration, Side, Targeting};
pub use rider::{Rider, Save, SaveKind};

use crate::input::Named;
