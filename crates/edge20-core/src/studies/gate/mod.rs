//! Gates: balance checks for CI, each run until it can be decided.
//!
//! The risk of any wrong verdict is held over the whole file. Each sampled check gets an equal
//! share of it, and each look at a check's figures an equal share of that.

mod baseline;
mod exact;
mod file;
mod load;

pub use baseline::baseline;
pub(crate) use file::GateKeys;
pub use load::GateOptions;
use serde::Serialize;

use super::steps::step;
use crate::fights::contest::{Contest, looks};
use crate::fights::{Metric, caveats};
use crate::odds::words::trimmed;
use crate::{DICE_VERSION, Estimate, Result, Rules, Run, odds};

/// A gate file, with every check found sound.
pub struct Gate {
    name: String,
    risk: f64,
    max_trials: u64,
    checks: Vec<(String, Check)>,
    notes: Vec<String>,
}

enum Check {
    Audit(Box<Rules>),
    Band(Box<Band>),
    /// Decided as it is read, with its notes.
    Exact(Box<Checked>, Vec<String>),
}

struct Band {
    /// The rules under test come last.
    contest: Contest,
    metric: Metric,
    between: [f64; 2],
    /// What the baseline had, for a check that is against it.
    before: Option<Estimate>,
}

/// A later verdict outranks an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    #[default]
    Pass,
    Inconclusive,
    Fail,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GateResult {
    pub gate: String,
    /// The worst of its checks'.
    pub verdict: Verdict,
    pub summary: String,
    /// The most that the chance of any wrong pass or fail can be.
    pub risk: f64,
    pub seed: u64,
    pub dice_version: u32,
    pub checks: Vec<Checked>,
    /// What the figures leave out or rest on, a sentence each.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Checked {
    pub name: String,
    pub verdict: Verdict,
    pub rules: String,
    /// Why, in a sentence.
    pub reason: String,
    /// The rest are empty for an audit. An exact check has no scenario, and no trials.
    pub scenario: Option<String>,
    pub metric: Option<String>,
    /// A rule set, or `baseline`.
    pub against: Option<String>,
    pub between: Option<[f64; 2]>,
    /// The figure with the interval that decided it, which is wider than a 95% one.
    pub estimate: Option<Estimate>,
    pub trials: u64,
}

/// Runs every check. [`Run::trials`] replaces the file's cap on each check's trials.
pub fn gate(gate: &Gate, run: &Run) -> Result<GateResult> {
    let cap = run.trials_or(gate.max_trials)?;
    let sampled = gate.checks.iter().filter(|(_, check)| matches!(check, Check::Band(_))).count();
    let (mut checks, mut notes) = (Vec::new(), gate.notes.clone());
    for (index, (name, check)) in gate.checks.iter().enumerate() {
        let run = step(run, index, gate.checks.len());
        let checked = match check {
            Check::Audit(rules) => audited(rules)?,
            Check::Exact(checked, own) => {
                caveats::merge(&mut notes, own.iter().map(|note| format!("{name}: {note}")));
                Checked::clone(checked)
            }
            Check::Band(band) => band.decide(gate.risk / sampled as f64, cap, &run, &mut notes)?,
        };
        checks.push(Checked { name: name.clone(), ..checked });
    }
    let count = |verdict| checks.iter().filter(|check| check.verdict == verdict).count();
    let verdict = checks.iter().map(|check| check.verdict).max().unwrap_or(Verdict::Fail);
    let summary = format!(
        "The gate {}: {} passed, {} failed, {} inconclusive.",
        match verdict {
            Verdict::Pass => "passes",
            Verdict::Inconclusive => "cannot tell",
            Verdict::Fail => "fails",
        },
        count(Verdict::Pass),
        count(Verdict::Fail),
        count(Verdict::Inconclusive),
    );
    Ok(GateResult {
        gate: gate.name.clone(),
        verdict,
        summary,
        risk: gate.risk,
        seed: run.seed,
        dice_version: DICE_VERSION,
        checks,
        notes,
    })
}

fn audited(rules: &Rules) -> Result<Checked> {
    let audit = odds::audit(rules)?;
    let (verdict, reason) = match audit.examples.first() {
        Some(fall) => (Verdict::Fail, format!("Rolls fall off the RNG. {}", fall.sentence)),
        None => (Verdict::Pass, "No stack of conditions pushes a roll off the RNG.".into()),
    };
    Ok(Checked { verdict, reason, rules: audit.rules, ..Checked::default() })
}

impl Band {
    /// Adds the fight's caveats to `notes`.
    fn decide(&self, risk: f64, cap: u64, run: &Run, notes: &mut Vec<String>) -> Result<Checked> {
        let (contest, [least, most]) = (&self.contest, self.between);
        let own_risk = risk - self.before.map_or(0.0, |_| baseline::RISK);
        let alpha = own_risk / looks(cap).count() as f64;
        let mut tally = contest.tally(0..0, cap, run)?;
        let (mut verdict, mut estimate) = (Verdict::Inconclusive, Estimate::default());
        for look in looks(cap) {
            tally += contest.tally(tally.trials..look, cap, run)?;
            let figures = match contest.entrants.len() {
                1 => contest.fight(&tally, 0, alpha).figures,
                _ => contest.difference(&tally, 1, alpha),
            };
            let now = figures.figure(&self.metric.name)?;
            estimate = self.before.map_or(now, |before| now.less(before));
            if least <= estimate.low && estimate.high <= most {
                verdict = Verdict::Pass;
            } else if estimate.high < least || most < estimate.low {
                verdict = Verdict::Fail;
            } else {
                continue;
            }
            break;
        }
        let (tested, others) = contest.entrants.split_last().expect("a contest has an entrant");
        let own = contest.fight(&tally, others.len(), alpha).caveats.into_iter();
        caveats::merge(notes, own.map(|it| format!("{}: {it}", tested.scenario.name)));
        let against = others.first().map(|base| &*base.rules).or(self.before.map(|_| "baseline"));
        Ok(Checked {
            name: String::new(),
            verdict,
            rules: tested.rules.clone(),
            reason: self.reason(verdict, estimate, against, tally.trials),
            scenario: Some(tested.scenario.name.clone()),
            metric: Some(self.metric.name.clone()),
            against: against.map(Into::into),
            between: Some(self.between),
            estimate: Some(estimate),
            trials: tally.trials,
        })
    }

    fn reason(&self, verdict: Verdict, it: Estimate, against: Option<&str>, trials: u64) -> String {
        let (scale, decimals, unit) = match (self.metric.is_chance, against) {
            (true, None) => (100.0, 2, "%"),
            (true, Some(_)) => (100.0, 2, " points"),
            (false, _) => (1.0, 3, ""),
        };
        // A narrow interval needs more decimals to show which side of the band it is on.
        let finer = (1..5).filter(|&n| it.half_width() * scale * 10f64.powi(decimals + n) < 20.0);
        let decimals = decimals as usize + finer.count();
        let [value, low, high] = [it.value, it.low, it.high].map(|x| trimmed(x * scale, decimals));
        let [least, most] = self.between.map(|x| trimmed(x * scale, 8));
        let is = against.map_or("is".into(), |base| format!("differs from {base} by"));
        let place = match verdict {
            Verdict::Pass => "inside",
            Verdict::Fail if it.high < self.between[0] => "below",
            Verdict::Fail => "above",
            Verdict::Inconclusive => "too near the edge of",
        };
        format!(
            "{} {is} {value}{unit} ({low} to {high}): {place} the band {least} to {most}{unit} after {trials} trials.",
            self.metric.name,
        )
    }
}
