//! The scalar baselines: the same rules and tallies as the kernel, one trial at a time.
//!
//! They share no code with the engine, and read its rule sets and scenarios only as JSON and
//! TOML, so they are also its referee. They play weapon fights, and refuse anything more.

mod aftermath;
mod attack;
mod conditions;
mod dice;
mod fight;
mod injury;
mod keys;
mod roster;
mod tally;

use dice::Dice;
pub use fight::Baseline;
use keys::Keys;
pub use tally::{Cause, Sum, Tally};

/// Hit-or-miss attack rolls.
pub struct Rolls(Keys);

impl Rolls {
    pub fn new(rules: &edge20_core::Rules) -> Self {
        Self(Keys::of(rules))
    }

    /// How many of `trials` rolls hit.
    pub fn hits(&self, need: i32, steps: i32, trials: u64, seed: u64) -> u64 {
        let (mut dice, edge) = (Dice::new(seed), &self.0.edge);
        let roll = edge.attack_or_save(need, steps);
        (0..trials).map(|_| u64::from(dice.d20(&roll).success)).sum()
    }
}
