//! Rules, dice and a vectorised fight kernel for people who design d20 (3.5e) rules.
//!
//! Load a [`Rules`] set and a [`Scenario`], then ask a question. Each question is one function
//! from a request to a serialisable answer. The crate does no I/O of its own.

pub mod ask;
pub mod downtime;
pub mod fights;
pub mod odds;
#[cfg(test)]
mod rulings;
mod run;
mod schemas;
mod statistics;
pub mod studies;
#[doc(hidden)]
pub mod unstable;

/// Creatures to fight with: stat blocks, the starter bestiary and the standard parties.
pub mod bestiary {
    pub use edge20_bestiary::{Bestiary, Monster, Party};
}

pub use edge20_bestiary::{BuiltIn, Scenario};
pub use edge20_engine::lanes::Simd;
pub use edge20_engine::machine::hashed::DICE_VERSION;
pub use edge20_model::input::{Files, MemoryFiles, Source};
pub use edge20_model::{Error, Result, Rules};
pub use run::{Progress, Run};
pub use schemas::{json_schema, schema_kinds};
pub use statistics::Estimate;
