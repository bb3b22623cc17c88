//! A fight round by round.
//!
//! A die depends only on trial, round and creature. So a fight that is cut off after round N
//! ends in the state that the whole fight passes through, and the kernel need keep no history.

use std::ops::{AddAssign, Range};

use serde::Serialize;

use crate::kernel::pool::Pool;
use crate::lanes::Isa;
use crate::plan::layout::{creature, result, status, trial};
use crate::plan::{Field, Plan};
use crate::scenario::Side;
use crate::statistics::{self, ALPHA, Moments};
use crate::{Estimate, Result, Run};

const SIDES: [Side; 2] = [Side::Party, Side::Foes];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Course {
    /// A short name for the rule set.
    pub label: String,
    pub rules: String,
    pub trials: u64,
    pub rounds: Vec<RoundFigures>,
}

/// One round. A surprise round counts with round 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RoundFigures {
    pub round: usize,
    /// The chance that the fight goes on after it.
    pub undecided: Estimate,
    /// The share of a side's hit points left at its end, over all trials: a decided fight keeps
    /// its last figure, and the fallen count 0.
    pub party_hp: Estimate,
    pub foes_hp: Estimate,
    /// The share of a side's attack rolls in this round that hit, if it made any.
    pub party_hit: Option<Estimate>,
    pub foes_hit: Option<Estimate>,
}

#[derive(Clone, Copy, Default)]
struct SideSums {
    hp: Moments,
    rolls: Moments,
    hits: Moments,
    cross: i128,
}

#[derive(Default)]
struct Sums {
    undecided: u64,
    sides: [SideSums; 2],
}

/// Sums for each round.
#[derive(Default)]
struct ByRound(Vec<Sums>);

impl AddAssign for ByRound {
    fn add_assign(&mut self, other: Self) {
        self.0.resize_with(self.0.len().max(other.0.len()), Sums::default);
        for (sums, more) in self.0.iter_mut().zip(other.0) {
            sums.undecided += more.undecided;
            for (side, more) in sums.sides.iter_mut().zip(more.sides) {
                side.hp += more.hp;
                side.rolls += more.rolls;
                side.hits += more.hits;
                side.cross += more.cross;
            }
        }
    }
}

/// Adds up one round. `before` holds each side's rolls and hits up to the round before.
fn sums(pool: &Pool, before: &mut [[Vec<i16>; 2]; 2]) -> Sums {
    let results = pool.of_trials(trial::RESULT);
    let undecided = results.iter().filter(|&&r| r & result::DECIDED == result::DRAW).count();
    let mut sums = Sums { undecided: undecided as u64, ..Sums::default() };
    for (side, cells) in SIDES.into_iter().zip(pool.plan.layout.hits.into_iter().flatten()) {
        let mut left = vec![0; results.len()];
        for who in pool.plan.side(side) {
            let [hp, state] =
                [creature::HP, creature::STATUS].map(|at| pool.column(Field::own(at).of(who)));
            for ((left, &hp), state) in left.iter_mut().zip(hp).zip(state) {
                *left += if state & status::DOWN == 0 { i64::from(hp) } else { 0 };
            }
        }
        let (sums, before) = (&mut sums.sides[side as usize], &mut before[side as usize]);
        let now = cells.map(|cell| pool.column(cell).to_vec());
        for (trial, &left) in left.iter().enumerate() {
            let [rolls, hits] =
                [0, 1].map(|n| i64::from(now[n][trial] - before[n].get(trial).unwrap_or(&0)));
            sums.hp += Moments::of(left);
            sums.rolls += Moments::of(rolls);
            sums.hits += Moments::of(hits);
            sums.cross += i128::from(rolls * hits);
        }
        *before = now;
    }
    sums
}

pub(super) fn course(
    [label, rules]: [&str; 2],
    plan: &Plan,
    rounds: usize,
    trials: u64,
    run: &Run,
) -> Result<Course> {
    let mut plan = plan.clone();
    plan.rules.aftermath.rounds = 0;
    plan.layout.hits = Some(SIDES.map(|_| [plan.layout.cell(0), plan.layout.cell(0)]));
    let last = plan.max_rounds.min(rounds as i16);
    let plans: Vec<_> = (1..=last).map(|max_rounds| Plan { max_rounds, ..plan.clone() }).collect();
    let (isa, part) = (Isa::choose(run.simd)?, Pool::capacity_for(&plan));
    let ByRound(by_round) = run.share(0..trials, trials, part as u64, || {
        let mut pools: Vec<_> = plans.iter().map(|plan| Pool::new(plan, isa, part)).collect();
        move |trials: Range<u64>| {
            let mut before = Default::default();
            let rounds = pools.iter_mut().map(|pool| {
                pool.play(run.seed, trials.clone());
                sums(pool, &mut before)
            });
            ByRound(rounds.collect())
        }
    })?;
    let figures = |(sums, round): (&Sums, usize)| {
        let [party_hp, foes_hp] = SIDES.map(|side| {
            let written = &plan.numbers.hp.as_flattened()[plan.side(side)];
            let full: f64 = written.iter().map(|&hp| f64::from(hp)).sum();
            let hp = statistics::mean(sums.sides[side as usize].hp, trials, full, ALPHA);
            Estimate { value: hp.value / full, low: hp.low / full, high: hp.high / full }
        });
        let [party_hit, foes_hit] = sums.sides.map(|side| {
            let share = statistics::ratio(side.hits, side.rolls, side.cross, 1.0, ALPHA);
            share.map(|share| share.within(0.0, 1.0))
        });
        let undecided = statistics::chance(sums.undecided, trials, ALPHA);
        RoundFigures { round, undecided, party_hp, foes_hp, party_hit, foes_hit }
    };
    let rounds = by_round.iter().zip(1..).map(figures).collect();
    Ok(Course { label: label.into(), rules: rules.into(), trials, rounds })
}
