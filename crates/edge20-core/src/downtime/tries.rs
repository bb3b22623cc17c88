//! How many tries it takes to gather some successes.

use edge20_engine::exact::distribution::quantile;
use serde::Serialize;

/// The tail that a distribution with no end leaves out.
pub(super) const TAIL: f64 = 1e-12;

/// How much of something a task takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spread {
    pub mean: f64,
    pub least: f64,
    pub median: f64,
    /// Nine times in ten it takes this much or less.
    pub ninetieth: f64,
    pub ninety_ninth: f64,
}

impl Spread {
    pub(super) fn times(self, each: f64) -> Self {
        Self {
            mean: self.mean * each,
            least: self.least * each,
            median: self.median * each,
            ninetieth: self.ninetieth * each,
            ninety_ninth: self.ninety_ninth * each,
        }
    }
}

/// The spread of the tries, and the chance of each number of them from 0. `wanted[s]` is the
/// chance that `s` successes are needed, and each try succeeds with `chance`, which is over 0.
pub(super) fn tries(wanted: &[f64], chance: f64) -> (Spread, Vec<f64>) {
    let successes: f64 = wanted.iter().enumerate().map(|(s, share)| s as f64 * share).sum();
    let least = wanted.iter().position(|&share| share > 0.0).unwrap_or(0);
    let (mut left, mut chances) = (wanted.to_vec(), vec![wanted[0]]);
    left.push(0.0);
    while left[1..].iter().sum::<f64>() > TAIL {
        chances.push(left[1] * chance);
        for s in 1..wanted.len() {
            let share = left[s] * (1.0 - chance) + left[s + 1] * chance;
            // Subnormal numbers are very slow.
            left[s] = if share < 1e-200 { 0.0 } else { share };
        }
    }
    let [median, ninetieth, ninety_ninth] =
        [0.5, 0.9, 0.99].map(|share| quantile(&chances, share) as f64);
    (
        Spread { mean: successes / chance, least: least as f64, median, ninetieth, ninety_ninth },
        chances,
    )
}
