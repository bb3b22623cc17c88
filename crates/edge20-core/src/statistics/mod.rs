//! From integer tallies to estimates with intervals.
//!
//! Every `alpha` is two-sided. Whatever passes through a logarithm or an exponential is rounded
//! outward, because maths libraries differ in the last bit and our JSON must not.

mod chance;
mod mean;
#[cfg(test)]
mod tests;
mod written;

pub(crate) use chance::chance;
pub(crate) use edge20_engine::play::Moments;
pub(crate) use mean::{Ratio, mean, paired_chance, paired_mean, paired_ratio, ratio};

/// The `alpha` of a 95% interval.
pub(crate) const ALPHA: f64 = 0.05;

/// A figure with its 95% interval.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    serde::Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[non_exhaustive]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A figure with no sampling error.
    pub fn exact(value: f64) -> Self {
        Self { value, low: value, high: value }
    }

    /// Half the interval's length.
    pub fn half_width(&self) -> f64 {
        (self.high - self.low) / 2.0
    }

    /// The difference of two figures that are not paired. It misses only if one of them does.
    pub(crate) fn less(self, other: Self) -> Self {
        let (low, high) = (self.low - other.high, self.high - other.low);
        Self { value: self.value - other.value, low, high }
    }

    /// Cuts off the part of the interval that the figure cannot reach.
    pub(crate) fn within(self, least: f64, most: f64) -> Self {
        Self { value: self.value, low: self.low.max(least), high: self.high.min(most) }
    }
}

/// How many standard errors leave `alpha` in the two tails.
fn standard_errors(alpha: f64) -> f64 {
    let z = statrs::function::erf::erfc_inv(alpha.max(1e-300)) * std::f64::consts::SQRT_2;
    to_seven_digits(z, f64::ceil)
}

fn to_seven_digits(x: f64, round: fn(f64) -> f64) -> f64 {
    let mut scale = 1.0;
    while x * scale < 1e6 && scale < 1e300 {
        scale *= 10.0;
    }
    round(x * scale) / scale
}
