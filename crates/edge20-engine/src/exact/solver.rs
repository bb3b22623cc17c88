//! Round after round, and then the aftermath, until too little is left to matter.

use std::collections::BTreeMap;

use edge20_model::Result;

use super::Watcher;
use super::chain::{Chain, Mass, State};
use super::steps::{self, Counts, Step, Vitals};
use crate::plan::conditions::ConditionId;
use crate::plan::layout::{creature, result, status, trial};
use crate::plan::{Field, Plan};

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
    /// For each creature, the chance that it was ever stunned, and maimed.
    pub stunned: [f64; 2],
    pub maimed: [f64; 2],
    /// For each creature, the chance that it had each of the plan's arising conditions.
    pub had: [BTreeMap<ConditionId, f64>; 2],
    /// The mean for each creature.
    pub fate_spent: [f64; 2],
    pub counts: Counts,
    /// The mean attack rolls at each net edge but 0.
    pub by_edge: BTreeMap<i16, f64>,
    /// The chance of all that was not followed to its end.
    pub lost: f64,
}

struct Solver<'a> {
    plan: &'a Plan,
    watcher: Watcher<'a>,
    chain: Chain<'a>,
    solution: Solution,
    /// Each creature's posture and vitals as the fight is decided.
    survivors: [BTreeMap<(u32, Vitals), Mass>; 2],
}

pub(super) fn solve(plan: &Plan, watcher: Watcher) -> Result<Solution> {
    let mut chain = Chain::new(plan);
    let mut starts = chain.starts();
    let (solution, survivors) = Default::default();
    let mut solver = Solver { plan, watcher, chain, solution, survivors };
    starts.retain(|state| !solver.retire(state, 0));
    for first in 0..2 {
        let postures = &solver.chain.postures.values;
        let states = starts.iter().filter(|it| postures[it.posture as usize].actor() == first);
        solver.fight(states.copied().collect(), [first, 1 - first])?;
    }
    for who in 0..2 {
        solver.aftermath(who)?;
    }
    let (counts, by_edge) = solver.chain.totals();
    Ok(Solution { counts, by_edge, ..solver.solution })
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
        let lengths = &mut self.solution.lengths;
        lengths.resize(lengths.len().max(round + 1), 0.0);
        lengths[round] += state.mass.chance;
        for (survivors, vitals) in self.survivors.iter_mut().zip(state.vitals) {
            let Mass { chance, marked } = survivors.entry((state.posture, vitals)).or_default();
            *chance += state.mass.chance;
            marked.iter_mut().zip(state.mass.marked).for_each(|(sum, part)| *sum += part);
        }
        true
    }

    fn aftermath(&mut self, who: usize) -> Result<()> {
        let postures = &mut self.chain.postures;
        let alone = |(&(posture, own), &mass): (&(u32, Vitals), &Mass)| {
            let posture = postures.number(&postures.values[posture as usize].alone(self.plan, who));
            let mut vitals = [Vitals::default(); 2];
            vitals[who] = own;
            State { posture, vitals, mass }
        };
        let mut states: Vec<_> = self.survivors[who].iter().map(alone).collect();
        while !states.is_empty() {
            states = self.advance(states, (Step::Aftermath, who))?;
            states.retain(|state| !self.finish(state, who));
        }
        Ok(())
    }

    /// Takes in a state whose aftermath is over. Says whether it was.
    fn finish(&mut self, State { posture, mass, .. }: &State, who: usize) -> bool {
        let (posture, solution) =
            (&self.chain.postures.values[*posture as usize], &mut self.solution);
        let end = (posture.trial[trial::RESULT], posture.lines[who][creature::STATUS]);
        if end.0 & result::FINISHED == 0 {
            return false;
        }
        *solution.ends[who].entry(end).or_default() += mass.chance;
        let (layout, cells) = (&self.plan.layout, posture.lines.as_flattened());
        if let Some(cell) = layout.fate.map(|field| field.of(who)) {
            solution.fate_spent[who] +=
                f64::from(layout.start_of(cell) - cells[cell.0]) * mass.chance;
        }
        let chance_of = |&(field, bit): &(Field, i16)| match steps::marks()
            .position(|mark| mark == (field.of(who), bit))
        {
            Some(nth) => mass.marked[nth],
            None => f64::from(cells[field.of(who).0] & bit != 0) * mass.chance,
        };
        let statuses = Field::own(creature::STATUS);
        solution.stunned[who] += chance_of(&(statuses, status::WAS_STUNNED));
        solution.maimed[who] += chance_of(&(statuses, status::MAIMED));
        for arising in &self.plan.conditions.arising {
            // At most one note is a mark; any other holds for the whole state or for none of it.
            let at_start = f64::from(arising.from_the_start.contains(who)) * mass.chance;
            *solution.had[who].entry(arising.id).or_default() +=
                arising.notes.iter().map(chance_of).fold(at_start, f64::max);
        }
        true
    }

    fn advance(&mut self, states: Vec<State>, step: (Step, usize)) -> Result<Vec<State>> {
        let decided = (self.solution.lengths.iter().sum::<f64>() * 1e3) as u64;
        let mut states = self.chain.advance(&states, step, || (self.watcher)(decided))?;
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
