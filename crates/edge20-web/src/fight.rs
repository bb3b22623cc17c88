//! A scenario under two rule sets.

use edge20_core::fights::{self, Log};
use edge20_core::unstable::SharedRun;
use edge20_core::{Error, Result, Rules, Run, Scenario};
use serde::Deserialize;

use crate::rules::Layers;

#[derive(Deserialize)]
pub struct Fight {
    /// The text of a scenario file.
    scenario: String,
    /// The base, then the variant.
    rules: [Layers; 2],
    /// As typed: JavaScript's numbers cannot hold every seed.
    seed: String,
}

impl Fight {
    fn load(&self) -> Result<(Scenario, [Rules; 2], u64)> {
        let seed = self.seed.trim().parse().map_err(|_| {
            Error::new(format!("`{}` is not a seed", self.seed))
                .with_fix(format!("give a whole number from 0 to {}", u64::MAX))
        })?;
        let [base, variant] = &self.rules;
        Ok((crate::scenario::parse(&self.scenario)?, [base.load()?, variant.load()?], seed))
    }

    pub fn open(&self) -> Result<SharedRun> {
        let (scenario, rules, seed) = self.load()?;
        SharedRun::new(&scenario, &rules, seed)
    }

    /// The `wanted` one of the first `trials` trials, told under each rule set.
    pub fn logs(&self, wanted: &str, trials: u64) -> Result<Vec<Log>> {
        let (scenario, rules, seed) = self.load()?;
        let mut run = Run::default();
        (run.seed, run.trials) = (seed, Some(trials));
        let trial = fights::find(&scenario, &rules, &wanted.parse()?, &run)?;
        rules.iter().map(|rules| fights::log(&scenario, rules, seed, trial)).collect()
    }
}
