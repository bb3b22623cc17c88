//! Reading a gate. Every check is found sound before any is run.

use std::path::Path;

use edge20_bestiary::scenario_source;
use edge20_model::input::{Beside, FILE_LIMIT, Named, Placed, fold, read_toml};

use super::baseline::Baseline;
use super::file::{CheckKeys, GateKeys};
use super::{Band, Check, Gate, exact};
use crate::fights::Metric;
use crate::fights::contest::Contest;
use crate::studies::steps::find_metric;
use crate::{DICE_VERSION, Error, Files, Result, Rules, Scenario};

/// What a command line may add to a gate file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GateOptions {
    /// The rules of checks that name none.
    pub rules: Option<Rules>,
    /// Overrides for every rule set of the file.
    pub sets: Vec<String>,
    /// A baseline to use instead of the file's.
    pub baseline: Option<String>,
}

struct Loader<'a> {
    beside: Beside<'a>,
    options: &'a GateOptions,
}

impl Gate {
    /// Reads a gate file, and all that it names.
    pub fn load(path: &str, options: &GateOptions, files: &dyn Files) -> Result<Self> {
        Self::read(path, options, files, true)
    }

    /// Without `with_baseline`, a check against the baseline is read as a plain one.
    pub(super) fn read(
        path: &str,
        options: &GateOptions,
        files: &dyn Files,
        with_baseline: bool,
    ) -> Result<Self> {
        let source = files.read(path, FILE_LIMIT)?;
        let keys: GateKeys = read_toml(&source)?;
        if keys.check.is_empty() {
            let error = Error::new("this gate has no checks");
            return Err(error.with_fix("head each one with [[check]]").at(&source.place()));
        }
        let loader = Loader { beside: Beside { origin: source.name(), files }, options };
        let wanted = with_baseline && keys.check.iter().any(|check| check.value.uses_baseline());
        let saved = if wanted { loader.baseline(keys.baseline.as_ref())? } else { None };
        let mut checks: Vec<(String, Check)> = Vec::new();
        for (Placed { value: keys, place }, nth) in keys.check.iter().zip(1..) {
            let name = keys.name.as_ref().map(|name| name.replace(char::is_control, " "));
            let name = name.filter(|name| !name.trim().is_empty());
            let mut check = loader.check(keys).map_err(|error| error.at(place))?;
            if let (Check::Band(band), true) = (&mut check, wanted && keys.uses_baseline()) {
                let found = saved
                    .as_ref()
                    .ok_or_else(no_baseline)
                    .and_then(|it| it.find(name.as_deref(), band));
                band.before = Some(found.map_err(|error| error.at(place))?);
            }
            checks.push((name.unwrap_or_else(|| format!("check {nth}")), check));
        }
        let other_dice = saved.filter(|saved| saved.dice_version != i64::from(DICE_VERSION));
        let note = "The baseline was saved with another version of the dice, which its interval allows for.";
        let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self {
            name: keys.name.unwrap_or_else(|| stem.into()),
            risk: keys.risk.unwrap_or(0.01),
            max_trials: keys.max_trials.unwrap_or(10_000_000) as u64,
            checks,
            notes: other_dice.map(|_| note.into()).into_iter().collect(),
        })
    }
}

fn no_baseline() -> Error {
    Error::new("this check is against the baseline, and none is given")
        .with_fix("save one with --save-baseline FILE, and pass it with --baseline FILE")
}

impl CheckKeys {
    fn uses_baseline(&self) -> bool {
        self.against.as_ref().is_some_and(|against| fold(&against.name) == "baseline")
    }
}

impl Loader<'_> {
    fn baseline(&self, named: Option<&Named>) -> Result<Option<Baseline>> {
        let source = match (&self.options.baseline, named) {
            (Some(path), _) => self.beside.files.read(path, FILE_LIMIT),
            (None, Some(it)) => self.beside.read(&it.name, FILE_LIMIT).map_err(|e| e.at(&it.place)),
            (None, None) => return Ok(None),
        };
        let source =
            source.map_err(|error| error.with_fix("write it with --save-baseline FILE"))?;
        read_toml(&source).map(Some)
    }

    fn rules(&self, named: &Named) -> Result<Rules> {
        Rules::load(&named.name, &self.options.sets, &self.beside).map_err(|e| e.at(&named.place))
    }

    fn check(&self, keys: &CheckKeys) -> Result<Check> {
        let (files, sets) = (self.beside.files, &self.options.sets);
        let rules = keys.rules.as_ref().map(|named| self.rules(named)).transpose()?;
        let rules = rules.or_else(|| self.options.rules.clone());
        let CheckKeys { scenario, against, metric, between, .. } = keys;
        if keys.audit {
            let has_band = against.is_some() || metric.is_some() || between.is_some();
            if scenario.is_some() || has_band || keys.has_attack_keys() {
                return Err(Error::new("an audit takes only `name` and `rules`")
                    .with_fix("give the fight a [[check]] of its own"));
            }
            let rules = rules.map_or_else(|| Rules::load("edge", sets, files), Ok)?;
            return Ok(Check::Audit(Box::new(rules)));
        }
        let missing = |key: &str, example: &str| {
            Error::new(format!("this check has no `{key}`"))
                .with_fix(format!("add a line such as {key} = {example}"))
        };
        let base = against.as_ref().filter(|_| !keys.uses_baseline());
        let base = base.map(|named| self.rules(named)).transpose()?;
        let named = scenario.as_ref().or(keys.attack.as_ref());
        let named =
            named.ok_or_else(|| missing("scenario", "\"duel\", an `attack`, or audit = true"))?;
        let example = if scenario.is_some() { "\"party_wins\"" } else { "\"hit\"" };
        let metric = metric.as_ref().ok_or_else(|| missing("metric", example))?;
        let between = between.as_ref().ok_or_else(|| missing("between", "[0.55, 0.75]"))?;
        if keys.has_attack_keys() {
            if scenario.is_some() || keys.uses_baseline() {
                return Err(Error::new("a check of an attack takes no `scenario` and no baseline")
                    .with_fix("its figure is exact: put it in `between`, or give the fight a [[check]] of its own"));
            }
            let rules = rules.map_or_else(|| Rules::load(Rules::DEFAULT, sets, files), Ok)?;
            let metric = exact::metric(&metric.name).map_err(|e| e.at(&metric.place))?;
            let between = band(&between.value, &metric).map_err(|e| e.at(&between.place))?;
            let (checked, notes) = keys.decide_exactly(&rules, base.as_ref(), metric, between)?;
            return Ok(Check::Exact(Box::new(checked), notes));
        }

        let source = scenario_source(&named.name, &self.beside).map_err(|e| e.at(&named.place))?;
        let scenario = Scenario::parse(&source, files)?;
        let rules = rules.map_or_else(|| Rules::for_scenario(&scenario, sets, files), Ok)?;
        let sets: Vec<_> = base.iter().chain([&rules]).collect();
        let metric =
            find_metric(&scenario, &sets, &metric.name).map_err(|e| e.at(&metric.place))?;
        let entrants: Vec<_> = sets.into_iter().map(|it| (&scenario, it)).collect();
        Ok(Check::Band(Box::new(Band {
            contest: Contest::new(&entrants)?.for_metric(&metric.name),
            between: band(&between.value, &metric).map_err(|e| e.at(&between.place))?,
            metric,
            before: None,
        })))
    }
}

fn band(ends: &[f64], metric: &Metric) -> Result<[f64; 2]> {
    let (least, most) = match *ends {
        [least, most] if !least.is_nan() && !most.is_nan() => (least, most),
        _ => {
            return Err(Error::new("`between` takes two numbers")
                .with_fix("write the least and the most, as in between = [0.55, 0.75]"));
        }
    };
    if least > most {
        return Err(Error::new(format!("the band from {least} to {most} is reversed"))
            .with_fix(format!("put the lower end first: between = [{most}, {least}]")));
    }
    // [-3, 3], meant as points, would pass whatever happened.
    if metric.is_chance && ends.iter().any(|end| end.is_finite() && end.abs() >= 2.0) {
        return Err(Error::new(format!(
            "{} is a chance, so its band is in fractions",
            metric.name
        ))
        .with_fix(format!(
            "did you mean between = [{}, {}]?",
            least / 100.0,
            most / 100.0
        )));
    }
    Ok([least, most])
}
