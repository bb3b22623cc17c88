//! Rules, dice and a vectorised fight kernel for people who design d20 (3.5e) rules.
//!
//! Load a [`Rules`] set and a [`Scenario`], then ask a question. Each question is one function
//! from a request to a serialisable answer. The crate does no I/O of its own.

pub mod downtime;
pub mod odds;

mod input;
mod notation;
mod rules;
mod scenario;

pub mod bestiary;

mod exact;
mod kernel;
mod lanes;
mod plan;
mod run;
mod statistics;

pub mod fights;

pub mod studies;

#[doc(hidden)]
pub mod unstable;

pub use input::*;
pub use kernel::hashed::DICE_VERSION;
pub use rules::Rules;
pub use run::{Progress, Run, Simd};
pub use scenario::{BuiltIn, Scenario};
pub use statistics::Estimate;
