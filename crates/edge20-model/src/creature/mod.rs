//! A creature: its keys as a file gives them, and the numbers that are built from those.

pub mod abilities;
mod action;
mod action_keys;
mod build;
mod defences;
mod immunity;
mod keys;
mod numbers;
mod own_effect;
mod rider;
pub mod triggers;
mod unplayed;

pub use action::{Action, Activity, Cost, Spell, Subject, Test, Trade, Trigger};
pub use keys::CreatureKeys;
pub use numbers::{Creature, Rank, Reduction, Regeneration, Side, Targeting};
pub use own_effect::OwnEffect;
pub use rider::{Rider, SaveKind};

use crate::effect::EffectKind;
use crate::input::Named;
