//! Questions about whole fights: who wins, what a rule changes, and how one trial went.

mod answer;
mod compare;
pub(crate) mod contest;
mod figures;
mod find;
pub(crate) mod log;
mod measure;
mod narrator;
pub(crate) mod shared;
mod tally;
#[cfg(test)]
mod tests;

pub use crate::exact::exact;
pub use answer::{Fight, Length};
pub use compare::{Comparison, Variant, compare};
pub use figures::{CreatureFigures, Deaths, Figures, Metric};
pub use find::{Wanted, find};
pub use log::{Account, Log, log};
pub(crate) use measure::Measure;

use crate::statistics::ALPHA;
use crate::{Result, Rules, Run, Scenario};
use contest::Contest;

/// Trials when the run names no number.
pub(crate) const DEFAULT_TRIALS: u64 = 1_000_000;

/// Plays a scenario many times. With [`Run::error`], until `party_wins` is known that closely.
pub fn fight(scenario: &Scenario, rules: &Rules, run: &Run) -> Result<Fight> {
    let contest = Contest::new(&[(scenario, rules)])?;
    let tally =
        contest.run(run, |tally| contest.fight(tally, 0, ALPHA).figures.party_wins.half_width())?;
    Ok(contest.fight(&tally, 0, ALPHA))
}
