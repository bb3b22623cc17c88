//! Pieces of the sentences that explain a study.

use crate::Estimate;
use crate::odds::words::{percent, trimmed};

/// Whether the interval leaves out 0.
pub(super) fn is_sure(difference: Estimate) -> bool {
    difference.low > 0.0 || difference.high < 0.0
}

/// The size of a difference of chances: `1.25 points (±0.06)`.
pub(super) fn points(difference: Estimate) -> String {
    difference.unsigned().times(100.0).written(2).in_a_sentence(" points")
}

/// `up` for a positive difference, else `down`.
pub(super) fn way(difference: Estimate, [up, down]: [&str; 2]) -> &str {
    if difference.value > 0.0 { up } else { down }
}

/// A chance in percent, or a mean to three decimals.
pub(super) fn figure(value: f64, is_chance: bool) -> String {
    if is_chance { percent(value) } else { trimmed(value, 3) }
}
