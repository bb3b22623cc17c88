//! The rules of a fight, each written once over lanes.
//!
//! `turn.rs` calls the others in order. Each rule is a few methods on [`Fight`], which holds one
//! trial in each lane. A `lanes` argument says in which of them the rule applies.

mod actions;
mod aftermath;
mod attack;
pub(crate) mod attack_roll;
mod bleeders;
mod bloodied;
pub(crate) mod bulk;
mod checks;
mod conditions;
pub(crate) mod constitution;
pub(crate) mod d20;
pub(crate) mod damage;
pub(crate) mod dice;
#[cfg(test)]
mod dice_tests;
mod double_critical;
mod dying;
pub(crate) mod event;
mod fate;
mod fumble;
pub(crate) mod hashed;
mod healing;
mod hit;
mod initiative;
mod massive;
mod opportunity;
pub(crate) mod pool;
mod queues;
mod riders;
mod shape;
pub(crate) mod sneak;
mod state;
pub(crate) mod stream;
mod stun;
mod targets;
#[cfg(test)]
mod tests;
pub(crate) mod thresholds;
mod turn;
pub(crate) mod uniform;

pub(crate) use state::{Fight, Who};
pub(crate) use turn::Actions;

/// What every rule needs.
mod prelude {
    pub(super) use super::dice::{Occasion, Purpose, Roller, Use};
    pub(super) use super::event::{Event, What};
    pub(super) use super::shape::Shape;
    pub(super) use super::state::{Body, Fight, Who, lend};
    pub(super) use super::thresholds::Threshold;
    pub(super) use crate::lanes::{Int, Lanes, Mask, vectorised};
    pub(super) use crate::plan::conditions::bit;
    pub(super) use crate::plan::layout::{Cause, creature, result, status, trial};
    pub(super) use crate::plan::traits;
}
