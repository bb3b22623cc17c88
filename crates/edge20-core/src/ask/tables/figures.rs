//! How a figure is written in a table.

use crate::Estimate;

pub type Format = fn(Estimate) -> String;

/// A chance as `62.50%`. One that is merely close to never or always does not print as either.
pub fn percent(chance: f64) -> String {
    let gap = chance.abs().min((1.0 - chance).abs()) * 100.0;
    let decimals = if gap > 1e-10 && gap < 0.01 { 1.0 - gap.log10().floor() } else { 2.0 };
    format!("{:.*}%", decimals as usize, chance * 100.0)
}

/// A sampled chance with its interval: `62.50% ±0.09`, or `0% (0 to 0.04)`.
pub fn chance(estimate: Estimate) -> String {
    estimate.times(100.0).written(2).in_a_table("%")
}

/// A sampled mean with its interval: `3.42 ±0.01`.
pub fn mean(estimate: Estimate) -> String {
    estimate.written(2).in_a_table("")
}

/// Neighbouring points of a sweep may differ by little, so their means keep three decimals.
pub fn close_mean(estimate: Estimate) -> String {
    estimate.written(3).in_a_table("")
}

/// A share to one decimal: `62.5% ±0.3`.
pub fn share(estimate: Estimate) -> String {
    estimate.times(100.0).written(1).in_a_table("%")
}

/// Four decimals, and more for a rare event that is known that closely.
pub fn exact_chance(chance: Estimate) -> String {
    let known = chance.value > 100.0 * chance.half_width();
    match chance.value < 1e-5 && known {
        true => percent(chance.value),
        false => format!("{:.4}%", 100.0 * chance.value),
    }
}

pub fn exact_mean(mean: Estimate) -> String {
    format!("{:.3}", mean.value)
}

/// A difference of chances, in points: `+1.25 ±0.06`.
pub fn points(difference: Estimate) -> String {
    difference.times(100.0).written(2).signed().in_a_table("")
}

/// A difference of means: `-0.120 ±0.004`.
pub fn change(difference: Estimate) -> String {
    difference.written(3).signed().in_a_table("")
}
