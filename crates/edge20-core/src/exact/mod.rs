//! Exact answers for one against one: the chance of every state, carried through the kernel.
//!
//! Nothing here knows a rule. Each step of a turn is the kernel's own code on one lane, played
//! once for every way that its dice can fall.

mod answer;
mod chain;
mod forks;
mod size;
mod solver;
mod steps;
#[cfg(test)]
mod tests;

use crate::fights::Fight;
use crate::plan::Plan;
use crate::{Result, Rules, Run, Scenario};

/// Solves a fight of one against one with weapons. The true value of each figure lies between
/// its `low` and `high`, which for a chance are under 1e-6 apart.
///
/// Of `run`, only the progress callback is used. A fight that is too large is refused at once.
pub fn exact(scenario: &Scenario, rules: &Rules, run: &Run) -> Result<Fight> {
    let plan = Plan::new(scenario, rules)?;
    size::check(scenario, rules, &plan)?;
    Ok(solver::solve(&plan, run)?.answer(scenario, rules, &plan))
}
