//! A d20 roll as the dice and the log see it: what it is up against, and what came of it.

use edge20_model::rules::Die;

use crate::lanes::{Int, Lanes, Mask};

/// What a roll is up against.
#[derive(Clone, Copy)]
pub struct Challenge<L: Lanes> {
    pub die: Die,
    /// The target number less the bonus, after flat points.
    pub need: Int<L>,
    /// Net edge, held to the ladder.
    pub edge: Int<L>,
    /// What the second die adds to its face; or, off the ladder, what the steps add to the first.
    pub offset: Int<L>,
    /// Attacks and saves fail on a natural 1 and succeed on a 20; checks do neither.
    pub naturals: bool,
}

/// The die that counts.
#[derive(Clone, Copy)]
pub struct Kept<L: Lanes> {
    pub natural: Int<L>,
    /// The face with its offset or flat steps: what meets `need`.
    pub total: Int<L>,
    pub success: Mask<L>,
}
