//! All that a mean and its interval need of a figure.

use std::ops::AddAssign;

/// The sum of a per-trial integer figure, and of its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Moments {
    pub sum: i128,
    pub squares: u128,
}

impl Moments {
    /// The moments of a single trial.
    #[inline]
    pub fn of(value: i64) -> Self {
        Self { sum: value.into(), squares: u128::from(value.unsigned_abs()).pow(2) }
    }
}

impl AddAssign for Moments {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares += other.squares;
    }
}
