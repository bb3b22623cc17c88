//! The Clopper–Pearson interval of a chance, at any number of trials.

use statrs::function::beta::beta_reg;
use statrs::function::gamma::{gamma_lr, gamma_ur};

use super::{Estimate, standard_errors, to_seven_digits};

/// Past this count the bounds' beta distributions are normal but for a slight skew.
const SMALL_COUNT: u64 = 1_000;
/// Past this many trials the incomplete beta function loses digits, and its gamma limit has them.
const FEW_TRIALS: f64 = 100_000.0;

/// The chance of something that happened in `hits` of `trials`.
pub(crate) fn chance(hits: u64, trials: u64, alpha: f64) -> Estimate {
    if trials == 0 {
        return Estimate { value: 0.0, low: 0.0, high: 1.0 };
    }
    let value = hits as f64 / trials as f64;
    let misses = trials - hits;
    if hits <= misses {
        let (low, high) = bounds(hits, misses, alpha);
        Estimate { value, low, high }
    } else {
        let (low, high) = bounds(misses, hits, alpha);
        Estimate { value, low: 1.0 - high, high: 1.0 - low }
    }
}

/// Works on the rarer outcome, whose chance floating point holds best.
fn bounds(rare: u64, common: u64, alpha: f64) -> (f64, f64) {
    let (a, b) = (rare as f64, common as f64);
    if rare > SMALL_COUNT {
        let z = standard_errors(alpha);
        return (skewed_quantile(a, b + 1.0, -z), skewed_quantile(a + 1.0, b, z));
    }
    let (seen, tail) = (a / (a + b), alpha / 2.0);
    let low =
        if rare == 0 { 0.0 } else { first(0.0, seen, f64::floor, |p| below(a, b + 1.0, p) > tail) };
    let high = first(seen, 1.0, f64::ceil, |p| above(a + 1.0, b, p) < tail);
    (low, high)
}

/// The Cornish–Fisher quantile of Beta(a, b), `z` standard errors out.
fn skewed_quantile(a: f64, b: f64, z: f64) -> f64 {
    let n = a + b;
    let spread = (a * b / (n + 1.0)).sqrt() / n;
    let skew = 2.0 * (b - a) / (n + 2.0) * ((n + 1.0) / (a * b)).sqrt();
    a / n + spread * (z + skew * (z * z - 1.0) / 6.0)
}

/// The mass of Beta(a, b) below `p`.
fn below(a: f64, b: f64, p: f64) -> f64 {
    if b <= FEW_TRIALS { beta_reg(a, b, p) } else { gamma_lr(a, as_gamma(a, b, p)) }
}

/// The mass above `p`, not taken from 1, so that tiny tails keep their digits.
fn above(a: f64, b: f64, p: f64) -> f64 {
    if b <= FEW_TRIALS { beta_reg(b, a, 1.0 - p) } else { gamma_ur(a, as_gamma(a, b, p)) }
}

fn as_gamma(a: f64, b: f64, p: f64) -> f64 {
    -(-p).ln_1p() * (b + (a - 1.0) / 2.0)
}

/// The least chance between the two at which `passed` holds, by bisection, to seven digits.
fn first(mut low: f64, mut high: f64, round: fn(f64) -> f64, passed: impl Fn(f64) -> bool) -> f64 {
    let settled = |low: f64, high: f64| {
        high - low < high * 1e-6 && to_seven_digits(low, round) == to_seven_digits(high, round)
    };
    while high - low > high * 1e-12 && high > 1e-290 && !settled(low, high) {
        let middle = (low + high) / 2.0;
        if passed(middle) { high = middle } else { low = middle }
    }
    to_seven_digits(high, round)
}
