//! What the rules tell an observer. Only the fight log listens; elsewhere this compiles away.

use super::d20::{Challenge, Kept};
use super::dice::Use;
use crate::lanes::{Int, Lanes};

#[derive(Clone, Copy)]
pub(crate) enum Event<L: Lanes> {
    D20 { used_for: Use, challenge: Challenge<L>, faces: [Int<L>; 2], kept: Kept<L> },
    LostToMissChance,
}
