//! A sweep's inverse: where the metric meets a target.

use serde::Serialize;

use super::{Axis, Point, Sweep, Target};
use crate::Estimate;
use crate::odds::words::{listed, trimmed};
use crate::studies::words::figure;

/// Where one curve meets the target.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    pub rules: String,
    /// The value of the second axis, if there is one.
    pub row: Option<String>,
    pub target: Estimate,
    /// Empty if no value meets the target; several if the curve turns.
    pub crossings: Vec<Crossing>,
    /// The value tried whose figure is closest to the target.
    pub nearest: String,
    pub verdict: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Crossing {
    /// The values tried on either side of the target, or, without `at`, the first and last of
    /// some that cannot be told from it.
    pub from: String,
    pub to: String,
    /// Where straight lines between the points cross the target. Its interval holds the sampling
    /// error, not the curve's bend between two points.
    pub at: Option<Estimate>,
}

/// A figure less the target. Common dice can only make the two err together, so treating their
/// errors as independent is on the safe side.
fn gap(figure: Estimate, target: Estimate) -> Estimate {
    let both = |a: f64, b: f64| (a * a + b * b).sqrt();
    let value = figure.value - target.value;
    Estimate {
        value,
        low: value - both(figure.value - figure.low, target.high - target.value),
        high: value + both(figure.high - figure.value, target.value - target.low),
    }
}

/// Each x at which the straight lines through these points are at 0.
fn zeros(xs: &[f64], gaps: &[Estimate], of: fn(&Estimate) -> f64) -> Vec<f64> {
    let lines = xs.windows(2).zip(gaps.windows(2)).map(|(x, y)| (x, of(&y[0]), of(&y[1])));
    let crossing = lines.filter(|(_, a, b)| a * b <= 0.0 && a != b);
    crossing.map(|(x, a, b)| x[0] + (x[1] - x[0]) * a / (a - b)).collect()
}

pub(in crate::studies) fn crossings(axis: &Axis, gaps: &[Estimate]) -> Vec<Crossing> {
    let side = |index: usize| i8::from(gaps[index].low > 0.0) - i8::from(gaps[index].high < 0.0);
    let between = |from: usize, to: usize, at| Crossing {
        from: axis.values[from].clone(),
        to: axis.values[to].clone(),
        at,
    };
    let Some(xs) = axis.numbers() else {
        return (0..gaps.len()).filter(|&i| side(i) == 0).map(|i| between(i, i, None)).collect();
    };
    let (mut crossings, mut last_sure) = (Vec::new(), None);
    for next in (0..gaps.len()).filter(|&i| side(i) != 0).chain([gaps.len()]) {
        let unsure = last_sure.map_or(0, |last| last + 1)..next;
        match last_sure.filter(|&last| next < gaps.len() && side(last) != side(next)) {
            Some(last) => {
                let zeros = |of| zeros(&xs[last..=next], &gaps[last..=next], of);
                let (middles, ends) = (
                    zeros(|gap| gap.value),
                    [zeros(|gap| gap.low), zeros(|gap| gap.high)].concat(),
                );
                let at = Estimate {
                    value: middles.iter().sum::<f64>() / middles.len() as f64,
                    low: ends.iter().copied().fold(f64::INFINITY, f64::min),
                    high: ends.iter().copied().fold(f64::NEG_INFINITY, f64::max),
                };
                crossings.push(between(last, next, Some(at)));
            }
            None if !unsure.is_empty() => crossings.push(between(unsure.start, next - 1, None)),
            None => {}
        }
        last_sure = Some(next);
    }
    crossings
}

impl Crossing {
    fn words(&self) -> String {
        let Self { from, to, at } = self;
        match at {
            Some(at) => {
                let [value, low, high] = [at.value, at.low, at.high].map(|x| trimmed(x, 2));
                format!("between {from} and {to} (at {value} by a straight line; {low} to {high})")
            }
            None if from == to => format!("at {from} (as far as these trials tell)"),
            None => format!("from {from} to {to} (as far as these trials tell)"),
        }
    }
}

impl Sweep {
    /// `references` has the target's figures for each row, unless the target is a plain value.
    pub(super) fn solve(&self, target: &Target, references: &[Point]) -> Vec<Solution> {
        let mut solutions = Vec::new();
        for (row, points) in self.points.chunks(self.axes[0].values.len()).enumerate() {
            for set in 0..self.rules.len() {
                let (level, source) = match target {
                    Target::Value(value) => (Estimate::exact(*value), String::new()),
                    Target::Change(change) => {
                        (references[row].figures[set], format!(", its figure with {change},"))
                    }
                    Target::Rules(rules) => (
                        references[row].figures[0],
                        format!(", its figure under {},", rules.name()),
                    ),
                };
                solutions.push(self.solution(points, set, level, &source));
            }
        }
        solutions
    }

    fn solution(&self, points: &[Point], set: usize, target: Estimate, source: &str) -> Solution {
        let (axis, metric) = (&self.axes[0], &self.metric);
        let gaps: Vec<_> = points.iter().map(|point| gap(point.figures[set], target)).collect();
        let crossings = crossings(axis, &gaps);
        let distance = |&index: &usize| gaps[index].value.abs();
        let nearest = (0..gaps.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let nearest = &points[nearest.unwrap_or(0)];
        let row = nearest.values.get(1).cloned();

        let mut verdict = format!("Under {}", self.rules[set]);
        if let Some(row) = &row {
            verdict += &format!(" with {}", self.axes[1].change(row));
        }
        let goal = format!("{}{source}", figure(target.value, self.is_chance));
        let places: Vec<_> = crossings.iter().map(Crossing::words).collect();
        verdict += &match places.len() {
            0 => format!(", {metric} is {goal} at none of these values of {}.", axis.key),
            _ => format!(", {metric} meets {goal} with {} {}.", axis.key, listed(&places)),
        };
        if places.len() > 1 && axis.numbers().is_some() {
            verdict += " The curve turns, so there is no single answer.";
        }
        let closest = figure(nearest.figures[set].value, self.is_chance);
        verdict += &format!(" The nearest tried is {}, which gives {closest}.", nearest.values[0]);
        let (rules, nearest) = (self.rules[set].clone(), nearest.values[0].clone());
        Solution { rules, row, target, crossings, nearest, verdict }
    }
}
