//! An estimate as people read it. No interval is rounded to nothing, lest it look exact.

use super::Estimate;
use crate::odds::words::decimals_to_show;

/// How far an interval's longer arm may pass its shorter before one ± would mislead.
const LOPSIDED: f64 = 1.5;

/// The figure and its interval, as `62.50` and `±0.09`, or as `0.003` and `0 to 0.009`.
#[derive(Debug, PartialEq)]
pub(crate) struct Written {
    pub value: String,
    /// Empty for an exact figure.
    pub interval: String,
}

impl Estimate {
    /// Whether its interval is better told by its two ends than by a half-width.
    pub fn is_lopsided(&self) -> bool {
        let (below, above) = (self.value - self.low, self.high - self.value);
        below.max(above) > LOPSIDED * below.min(above)
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        let [value, a, b] = [self.value, self.low, self.high].map(|it| it * factor + 0.0);
        Self { value, low: a.min(b), high: a.max(b) }
    }

    /// Its size, for a sentence whose words give the direction.
    pub(crate) fn unsigned(self) -> Self {
        self.times(if self.value < 0.0 { -1.0 } else { 1.0 })
    }

    /// With `least` decimals, or as many more as show the interval.
    pub(crate) fn written(self, least: usize) -> Written {
        let Self { value, low, high } = self;
        let decimals = decimals_to_show(self.half_width(), least);
        if !self.is_lopsided() {
            let margin = (high > low).then(|| format!("±{:.decimals$}", self.half_width()));
            return Written {
                value: format!("{value:.decimals$}"),
                interval: margin.unwrap_or_default(),
            };
        }
        // A rare event is told from one that never came.
        let decimals = decimals_to_show((value - low).min(high - value), decimals);
        let scale = 10u64.pow(decimals as u32) as f64;
        let outward = [(low * scale + 1e-6).floor(), (high * scale - 1e-6).ceil()];
        // Never and always need no decimals.
        let write = |it: f64| match it == 0.0 || it == 100.0 {
            true => format!("{}", it + 0.0),
            false => format!("{it:.decimals$}"),
        };
        let [low, high] = outward.map(|end| write(end / scale));
        Written { value: write(value), interval: format!("{low} to {high}") }
    }
}

impl Written {
    pub fn signed(self) -> Self {
        let sign = if self.value.starts_with('-') { "" } else { "+" };
        Self { value: format!("{sign}{}", self.value), ..self }
    }

    /// `62.50% ±0.09`, or `0% (0 to 0.04)`.
    pub fn in_a_table(&self, unit: &str) -> String {
        match self.interval.starts_with('±') {
            true => format!("{}{unit} {}", self.value, self.interval),
            false => self.in_a_sentence(unit),
        }
    }

    /// `1.25 points (±0.06)`.
    pub fn in_a_sentence(&self, unit: &str) -> String {
        match &*self.interval {
            "" => format!("{}{unit}", self.value),
            interval => format!("{}{unit} ({interval})", self.value),
        }
    }
}
