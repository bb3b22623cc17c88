//! Axes of figures: their range, their ticks and how figures are written.

use edge20_core::Estimate;

/// How a chart writes its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// As they are: `3.5`.
    Number,
    /// With their sign: `+3.5`.
    Signed,
    /// Fractions, as percentages: `62.5%`.
    Percent,
    /// Differences of fractions, as signed percentage points: `+2.5`.
    Points,
}

impl Unit {
    fn factor(self) -> f64 {
        if matches!(self, Self::Percent | Self::Points) { 100.0 } else { 1.0 }
    }

    pub(crate) fn write(self, value: f64, decimals: usize) -> String {
        let digits = format!("{:.decimals$}", (value * self.factor()).abs());
        let sign = match self {
            _ if digits.bytes().all(|byte| matches!(byte, b'0' | b'.')) => "",
            _ if value < 0.0 => "−",
            Self::Signed | Self::Points => "+",
            _ => "",
        };
        format!("{sign}{digits}{}", if self == Self::Percent { "%" } else { "" })
    }

    /// The half-width of an interval, or the two ends of a lopsided one. Neither is rounded to
    /// nothing, lest it look exact.
    pub(crate) fn margin(self, estimate: Estimate, decimals: usize) -> String {
        let scale = (0..decimals).fold(1.0, |scale, _| scale * 10.0);
        if estimate.is_lopsided() {
            let scale = scale * self.factor();
            let ends =
                [(estimate.low * scale + 1e-6).floor(), (estimate.high * scale - 1e-6).ceil()];
            let [low, high] = ends.map(|end| self.write(end / scale, decimals).replace('%', ""));
            return format!("{low}\u{a0}to\u{a0}{high}");
        }
        format!(
            "±{:.decimals$}",
            (estimate.half_width() * self.factor() * scale).round().max(1.0) / scale
        )
    }

    /// Decimals that suit figures of up to this size.
    pub(super) fn decimals(self, largest: f64) -> usize {
        [200.0, 5.0, 0.1].iter().take_while(|&&size| largest * self.factor() < size).count()
    }
}

pub(super) fn is_finite(estimate: &Estimate) -> bool {
    [estimate.value, estimate.low, estimate.high].iter().all(|figure| figure.abs() < 1e15)
}

/// The least and the greatest, or zeros.
pub(super) fn extent(figures: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let pairs = figures.into_iter().map(|figure| (figure, figure));
    pairs.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

pub(super) struct Axis {
    pub low: f64,
    pub high: f64,
    step: f64,
    unit: Unit,
}

impl Axis {
    /// From `low` to `high` exactly, in at most about `most` round steps of `least` or more.
    pub fn new((low, high): (f64, f64), unit: Unit, most: f64, least: f64) -> Self {
        let (low, high) = match high - low {
            span if span > 1e-9 * high.abs().max(1.0) => (low, high),
            _ if unit == Unit::Percent => (low.min(0.0), high.max(1.0)),
            _ => (low - 1.0 / unit.factor(), high + 1.0 / unit.factor()),
        };
        // Counting up, since logarithms differ in the last bit between machines.
        let powers = std::iter::successors(Some(1_u128), |power| power.checked_mul(10));
        let steps =
            powers.flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * power as f64 / 1e9));
        let wanted = ((high - low) / most.max(2.0)).max(least) * (1.0 - 1e-9);
        let step = steps.into_iter().find(|&step| step >= wanted).unwrap_or(high - low);
        Self { low, high, step, unit }
    }

    /// Widened to begin and end on a tick.
    pub fn rounded_out(mut self) -> Self {
        self.low = (self.low / self.step + 1e-9).floor() * self.step;
        self.high = (self.high / self.step - 1e-9).ceil() * self.step;
        self
    }

    pub fn ticks(&self) -> Vec<(f64, String)> {
        let first = (self.low / self.step - 1e-9).ceil() as i64;
        let last = (self.high / self.step + 1e-9).floor() as i64;
        let shown =
            std::iter::successors(Some(self.step * self.unit.factor()), |step| Some(step * 10.0));
        let decimals = shown.take_while(|&step| step < 0.999).count();
        let ticks = (first..=last).map(|index| index as f64 * self.step);
        ticks.map(|tick| (tick, self.unit.write(tick, decimals))).collect()
    }

    /// Where a figure lies when the axis runs from pixel `from` to pixel `to`.
    pub fn place(&self, figure: f64, from: f64, to: f64) -> f64 {
        from + (to - from) * (figure - self.low) / (self.high - self.low)
    }
}
