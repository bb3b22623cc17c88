//! A comparison shared among workers that have no memory in common, such as a browser's.

use std::ops::Range;

use edge20_engine::play::Tally;

use super::Comparison;
use super::contest::Contest;
use crate::{Error, Result, Rules, Run, Scenario};

/// Every worker makes the same one. Any of them plays a part, and one adds the parts up.
pub struct SharedRun {
    contest: Contest,
    run: Run,
    sum: Tally,
}

impl SharedRun {
    /// A run of `rules`, the base first, with nothing played yet.
    pub fn new(scenario: &Scenario, rules: &[Rules; 2], seed: u64) -> Result<Self> {
        let contest = Contest::new(&rules.each_ref().map(|rules| (scenario, rules)))?;
        Ok(Self { contest, run: Run { seed, ..Run::default() }, sum: Tally::default() })
    }

    /// Plays these trials. The text is only for [`SharedRun::add`].
    pub fn play(&self, trials: Range<u64>) -> Result<String> {
        let tally = self.contest.tally(trials.clone(), trials.end, &self.run)?;
        Ok(serde_json::to_string(&tally).expect("a tally is plain integers"))
    }

    /// Adds played parts. Once they cover trials `0..n`, the answer is that of
    /// [`compare`](super::compare) for `n` trials.
    pub fn add(&mut self, parts: &[String]) -> Result<Comparison> {
        for part in parts {
            let tally = serde_json::from_str::<Tally>(part).ok().filter(|tally| {
                (tally.seed, tally.entrants.len()) == (self.run.seed, self.contest.entrants.len())
            });
            self.sum += tally.ok_or_else(|| Error::new("this is not a part of the run"))?;
        }
        match self.sum.trials {
            0 => Err(Error::new("no trial has been played")),
            _ => Ok(self.contest.comparison(&self.sum)),
        }
    }
}
