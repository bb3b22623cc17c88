//! From integer tallies to estimates with intervals.

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}
