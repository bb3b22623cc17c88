//! How a figure is written in a table.

use crate::Estimate;

pub type Format = fn(Estimate) -> String;

/// A chance as `62.50%`. One that is merely close to never or always does not print as either.
pub fn percent(chance: f64) -> String {
    let gap = chance.abs().min((1.0 - chance).abs()) * 100.0;
    let decimals = if gap > 1e-10 && gap < 0.01 { 1.0 - gap.log10().floor() } else { 2.0 };
    format!("{:.*}%", decimals as usize, chance * 100.0)
}

/// A sampled chance with the half-width of its interval: `62.50% ±0.09`.
pub fn chance(estimate: Estimate) -> String {
    format!("{} ±{:.2}", percent(estimate.value), 100.0 * estimate.half_width())
}

/// A sampled mean with the half-width of its interval: `3.42 ±0.01`.
pub fn mean(estimate: Estimate) -> String {
    format!("{:.2} ±{:.2}", estimate.value, estimate.half_width())
}

/// Neighbouring points of a sweep may differ by little, so their means keep three decimals.
pub fn close_mean(estimate: Estimate) -> String {
    format!("{:.3} ±{:.3}", estimate.value, estimate.half_width())
}

/// A share to one decimal: `62.5% ±0.3`.
pub fn share(estimate: Estimate) -> String {
    format!("{:.1}% ±{:.1}", 100.0 * estimate.value, 100.0 * estimate.half_width())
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

/// A figure with enough decimals to show its interval's first digit.
fn fine(estimate: Estimate, scale: f64, unit: &str) -> String {
    let (value, half_width) = (scale * estimate.value, scale * estimate.half_width());
    let most = if value == 0.0 { 2.0 } else { 6.0 };
    let decimals = (-half_width.log10().floor()).clamp(2.0, most) as usize;
    format!("{value:.decimals$}{unit} ±{half_width:.decimals$}")
}

pub fn fine_chance(estimate: Estimate) -> String {
    fine(estimate, 100.0, "%")
}

pub fn fine_mean(estimate: Estimate) -> String {
    fine(estimate, 1.0, "")
}

/// A difference of chances, in points: `+1.25 ±0.06`.
pub fn points(difference: Estimate) -> String {
    format!("{:+.2} ±{:.2}", 100.0 * difference.value, 100.0 * difference.half_width())
}

/// A difference of means: `-0.120 ±0.004`.
pub fn change(difference: Estimate) -> String {
    format!("{:+.3} ±{:.3}", difference.value, difference.half_width())
}
