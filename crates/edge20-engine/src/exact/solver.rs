//! Round after round, and then the aftermath, until too little is left to matter.

use std::collections::BTreeMap;

use edge20_model::Result;

use super::Watcher;
use super::chain::{Chain, Mass, State};
use super::steps::{self, Counts, MARKS, Step, Vitals};
use crate::plan::Plan;
use crate::plan::layout::{creature, result, trial};

/// The most chance that is ever left unfollowed.
const MOST_LOST: f64 = 9e-7;
/// What any step may leave: so little that a small fight's rare events are all but exact.
const ALWAYS_LOST: f64 = 1e-14;
/// With more states than this, a step may leave [`SHARE_LOST`] of what there still is to lose.
const CROWD: usize = 100_000;
const SHARE_LOST: f64 = 1.0 / 64.0;

#[derive(Default)]
pub struct Solution {
    /// The chance of each round being the last.
    pub lengths: Vec<f64>,
    /// For each creature, the chance of each final result and status.
    pub ends: [BTreeMap<(i16, i16), f64>; 2],
    /// The mean for each creature.
    pub fate_spent: [f64; 2],
    pub marked: [f64; MARKS.len()],
    pub counts: Counts,
    /// The chance of all that was not followed to its end.
    pub lost: f64,
}

struct Solver<'a> {
    plan: &'a Plan,
    watcher: Watcher<'a>,
    chain: Chain<'a>,
    solution: Solution,
    /// Each creature's posture and vitals as the fight is decided.
    survivors: [BTreeMap<(u32, Vitals), f64>; 2],
}

pub(super) fn solve(plan: &Plan, watcher: Watcher) -> Result<Solution> {
    let mut chain = Chain::new(plan);
    let starts = chain.starts();
    let (solution, survivors) = Default::default();
    let mut solver = Solver { plan, watcher, chain, solution, survivors };
    for first in 0..2 {
        let postures = &solver.chain.postures.values;
        let states = starts.iter().filter(|it| postures[it.posture as usize].actor() == first);
        solver.fight(states.copied().collect(), [first, 1 - first])?;
    }
    for who in 0..2 {
        solver.aftermath(who)?;
    }
    Ok(Solution { counts: solver.chain.counts, ..solver.solution })
}

impl Solver<'_> {
    fn fight(&mut self, mut states: Vec<State>, order: [usize; 2]) -> Result<()> {
        let mut round = i16::from(self.plan.surprise.is_none());
        while !states.is_empty() {
            self.chain.begin_round(round);
            for actor in order {
                for step in steps::of_turn(self.plan, actor, round) {
                    states = self.advance(states, step)?;
                }
                states.retain(|state| !self.retire(state, round as usize));
            }
            round += 1;
        }
        Ok(())
    }

    /// Takes in a state whose fight is decided. Says whether it was.
    fn retire(&mut self, state: &State, round: usize) -> bool {
        let posture = &self.chain.postures.values[state.posture as usize];
        if posture.trial[trial::RESULT] & result::DECIDED == 0 {
            return false;
        }
        let Solution { lengths, marked, .. } = &mut self.solution;
        lengths.resize(lengths.len().max(round + 1), 0.0);
        lengths[round] += state.mass.chance;
        marked.iter_mut().zip(state.mass.marked).for_each(|(sum, part)| *sum += part);
        for (survivors, vitals) in self.survivors.iter_mut().zip(state.vitals) {
            *survivors.entry((state.posture, vitals)).or_default() += state.mass.chance;
        }
        true
    }

    fn aftermath(&mut self, who: usize) -> Result<()> {
        let postures = &mut self.chain.postures;
        let alone = |(&(posture, own), &chance): (&(u32, Vitals), &f64)| {
            let posture = postures.number(&postures.values[posture as usize].alone(who));
            let mut vitals = [Vitals::default(); 2];
            vitals[who] = own;
            State { posture, vitals, mass: Mass { chance, ..Mass::default() } }
        };
        let mut states: Vec<_> = self.survivors[who].iter().map(alone).collect();
        while !states.is_empty() {
            states = self.advance(states, (Step::Aftermath, who))?;
            states.retain(|state| {
                let posture = &self.chain.postures.values[state.posture as usize];
                let end = (posture.trial[trial::RESULT], posture.lines[who][creature::STATUS]);
                let finished = end.0 & result::FINISHED != 0;
                if finished {
                    *self.solution.ends[who].entry(end).or_default() += state.mass.chance;
                    let layout = &self.plan.layout;
                    if let Some(cell) = layout.fate.map(|field| field.of(who)) {
                        let spent = layout.start_of(cell) - posture.lines.as_flattened()[cell.0];
                        self.solution.fate_spent[who] += f64::from(spent) * state.mass.chance;
                    }
                }
                !finished
            });
        }
        Ok(())
    }

    fn advance(&mut self, states: Vec<State>, step: (Step, usize)) -> Result<Vec<State>> {
        let decided = (self.solution.lengths.iter().sum::<f64>() * 1e3) as u64;
        let mut states = self.chain.advance(states, step, || (self.watcher)(decided))?;
        let share = (MOST_LOST - self.solution.lost) * SHARE_LOST;
        let allowance = if states.len() > CROWD { share } else { share.min(ALWAYS_LOST) };
        self.solution.lost += shed(&mut states, allowance);
        Ok(states)
    }
}

/// Drops the least likely states, up to `allowance` in all. Returns their chance.
fn shed(states: &mut Vec<State>, allowance: f64) -> f64 {
    let exponent = |state: &State| (state.mass.chance.to_bits() >> 52) as usize;
    let mut by_exponent = [0.0; 1024];
    states.iter().for_each(|state| by_exponent[exponent(state)] += state.mass.chance);
    let (mut lost, mut least_kept) = (0.0, 0);
    while least_kept < by_exponent.len() && lost + by_exponent[least_kept] <= allowance {
        lost += by_exponent[least_kept];
        least_kept += 1;
    }
    states.retain(|state| exponent(state) >= least_kept);
    lost
}
