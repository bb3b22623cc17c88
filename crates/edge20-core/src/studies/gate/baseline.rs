//! A baseline: a gate's figures as they once stood, for later runs to be held against.

use edge20_model::input::{Placed, fold};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Band, Check, Gate, GateOptions};
use crate::studies::steps::step;
use crate::{DICE_VERSION, Error, Estimate, Files, Result, Run};

/// The chance that a saved interval misses. It comes out of its check's share of the gate's
/// risk, which the limits on `risk` and on checks keep larger.
pub(super) const RISK: f64 = 1e-6;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Baseline {
    pub dice_version: i64,
    /// As text, because a seed may pass TOML's largest integer.
    seed: String,
    trials: i64,
    #[schemars(length(max = 200))]
    figure: Vec<Placed<Saved>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Saved {
    check: String,
    scenario: String,
    rules: String,
    metric: String,
    value: f64,
    low: f64,
    high: f64,
}

/// Plays each check of a gate file that is about one rule set's fight, and returns the text of
/// a baseline file that holds their figures.
pub fn baseline(path: &str, options: &GateOptions, files: &dyn Files, run: &Run) -> Result<String> {
    let (gate, trials) = (Gate::read(path, options, files, false)?, run.trials_or(1_000_000)?);
    let mut figure = Vec::new();
    for (index, (name, check)) in gate.checks.iter().enumerate() {
        let Check::Band(band) = check else { continue };
        if band.contest.entrants.len() == 1 {
            let tally =
                band.contest.tally(0..trials, trials, &step(run, index, gate.checks.len()))?;
            let fight = band.contest.fight(&tally, 0, RISK);
            let Estimate { value, low, high } = fight.figures.figure(&band.metric.name)?;
            let (check, metric) = (name.clone(), band.metric.name.clone());
            let (scenario, rules) = (fight.scenario, fight.rules);
            figure.push(Saved { check, scenario, rules, metric, value, low, high }.into());
        }
    }
    if figure.is_empty() {
        return Err(Error::new(format!("{path} has no figure for a baseline to hold"))
            .with_fix("add a check with against = \"baseline\""));
    }
    let (dice_version, seed) = (DICE_VERSION.into(), run.seed.to_string());
    let saved = Baseline { dice_version, seed, trials: trials as i64, figure };
    let text = toml::to_string(&saved).map_err(|error| Error::new(error.to_string()))?;
    Ok(format!("# Written by `edge20 gate --save-baseline`.\nformat = 1\n{text}"))
}

impl Baseline {
    /// The figure of the one check of this name, whose rules may since have changed; or else
    /// that of the same fight and rules, whatever its check was called.
    pub fn find(&self, check: Option<&str>, band: &Band) -> Result<Estimate> {
        let entrant = &band.contest.entrants[0];
        let alike = self.figure.iter().filter(|saved| saved.value.metric == band.metric.name);
        let named: Vec<_> =
            alike.clone().filter(|it| Some(fold(&it.value.check)) == check.map(fold)).collect();
        let mut same: Vec<_> = alike
            .filter(|it| {
                it.value.scenario == entrant.scenario.name && it.value.rules == entrant.rules
            })
            .collect();
        // Two files may share a title; then only a name tells their figures apart.
        same.dedup_by_key(|it| it.value.value);
        let found = match (&named[..], &same[..]) {
            ([only], _) | (_, [only]) => Some(only),
            _ => None,
        };
        let Some(Placed { value: Saved { value, low, high, .. }, place }) = found else {
            let cause = format!("the baseline has no {} for this check", band.metric.name);
            return Err(Error::new(cause).with_fix(
                "give the check a name of its own, and save again with --save-baseline FILE",
            ));
        };
        if !(low <= value && value <= high && (high - low).is_finite()) {
            return Err(Error::new("this figure does not lie between its `low` and `high`")
                .with_fix("save the baseline again with --save-baseline FILE")
                .at(place));
        }
        Ok(Estimate { value: *value, low: *low, high: *high })
    }
}
