//! Keeping the lanes full.
//!
//! Trials wait in a pool, in one queue for each creature whose turn is next. A vector's worth
//! with the same actor are gathered into lanes and played until too few still agree; then they
//! go back. So an actor's numbers and action list are plain scalars, finished trials take no
//! lane, and as no die depends on its lane, the order of all this changes nothing.

use std::ops::Range;

use super::actions::Trades;
use super::hashed::Hashed;
use super::prelude::*;
use super::shape::{Any, Brawl, Duel};
use super::stream::{BLOCK, Stream};
use crate::lanes::{Isa, Job, Line, MAX_WIDTH, One};
use crate::plan::{Cell, Plan};

/// The most trials in a pool.
const MOST_TRIALS: usize = 4 * BLOCK;

/// The states of a run of trials.
pub(crate) struct Pool<'a> {
    pub plan: &'a Plan,
    isa: Isa,
    /// Lines in a trial's state.
    stride: usize,
    /// Each trial's state; then a finished one, which fills the lanes that a queue cannot.
    lines: Vec<Line>,
    capacity: usize,
    /// Two for each creature, as it is hindered or not; and one for the aftermath.
    queues: Vec<[i16; 2 * MOST_TRIALS + MAX_WIDTH]>,
    lengths: Vec<usize>,
    trades: Trades,
    trials: usize,
    /// The final states again, one column for each number.
    columns: Vec<i16>,
}

/// The dice keys of `count` trials from `first`, a word at a time.
#[inline(always)]
pub(crate) fn keys(seed: u64, first: u64, count: usize) -> [Vec<i16>; 3] {
    let skip = (first % BLOCK as u64) as usize;
    let mut keys = [(); 3].map(|()| Vec::with_capacity(skip + count + BLOCK));
    let mut words = [0; BLOCK];
    for block in first / BLOCK as u64..(first + count as u64).div_ceil(BLOCK as u64) {
        let mut stream = Stream::new(seed, block);
        for key in &mut keys {
            stream.fill(&mut words);
            key.extend_from_slice(&words);
        }
    }
    keys.map(|mut key| {
        key.drain(..skip);
        key
    })
}

impl<'a> Pool<'a> {
    /// How many trials to play at a time: enough to keep queues long, few enough to stay in cache.
    pub fn capacity_for(plan: &Plan) -> usize {
        if plan.layout.lines() < 256 { MOST_TRIALS } else { BLOCK }
    }

    pub fn new(plan: &'a Plan, isa: Isa, capacity: usize) -> Self {
        let (stride, queues) = (1 + plan.layout.lines(), 2 * plan.fighters.len() + 1);
        assert!(capacity <= MOST_TRIALS, "a pool holds what `capacity_for` says");
        let capacity = capacity.next_multiple_of(MAX_WIDTH);
        let mut lines = vec![[0; 8]; (capacity + 1) * stride];
        lines[capacity * stride + stride - 1][trial::RESULT] = result::DRAW | result::FINISHED;
        Self {
            plan,
            isa,
            stride,
            lines,
            capacity,
            queues: vec![[0; 2 * MOST_TRIALS + MAX_WIDTH]; queues],
            lengths: vec![0; queues],
            trades: Trades::default(),
            trials: 0,
            columns: vec![0; 8 * stride * (capacity + MAX_WIDTH)],
        }
    }

    /// Plays these trials to the end of their aftermath.
    pub fn play(&mut self, seed: u64, trials: Range<u64>) {
        self.play_from(seed, trials, &[]);
    }

    /// As [`Self::play`], with each of the given cells starting at its own value in each trial.
    pub fn play_from(&mut self, seed: u64, trials: Range<u64>, starts: &[(Cell, Vec<i16>)]) {
        self.trials = (trials.end - trials.start) as usize;
        assert!(self.trials <= self.capacity, "more trials than the pool holds");
        self.isa.run(Play { pool: self, seed, first: trials.start, starts });
    }

    /// A number of the trial's own line, for each trial played.
    pub fn of_trials(&self, place: usize) -> &[i16] {
        self.column(Cell(8 * (self.stride - 1) + place))
    }

    /// A cell's final value, for each trial played.
    pub fn column(&self, cell: Cell) -> &[i16] {
        &self.columns[cell.0 * (self.capacity + MAX_WIDTH)..][..self.trials]
    }

    #[inline(always)]
    fn check_out<L: Lanes, R, S: Shape>(&self, fight: &mut Fight<L, R, S>, rows: &[i16]) {
        let stride = if S::ONE_AGAINST_ONE { 3 } else { self.stride };
        L::gather(&self.lines, rows, &mut fight.lines[..stride]);
        fight.trial = fight.lines[stride - 1];
    }

    /// Writes the lanes back, but for `untouched` creatures, and queues each for what comes next.
    #[inline(always)]
    fn check_in<L: Lanes, R: Roller<L>, S: Shape>(
        &mut self,
        fight: &mut Fight<L, R, S>,
        rows: &[i16],
        untouched: u64,
    ) {
        let stride = if S::ONE_AGAINST_ONE { 3 } else { self.stride };
        fight.lines[stride - 1] = fight.trial;
        L::scatter(&fight.lines[..stride], &mut self.lines, rows, untouched);
        let (rows, wanted, mut number) = (Int::load(rows), fight.queue(), Int::all(0));
        let open = 2 * fight.creatures() + 1;
        if S::EXTRAS && open > L::WIDTH + 4 {
            // With more queues than lanes, it is quicker to go by lane.
            for (&queue, &row) in wanted.each().iter().zip(&rows.each()[..L::WIDTH]) {
                if let Some(length) = self.lengths.get_mut(queue as usize) {
                    self.queues[queue as usize][*length] = row;
                    *length += 1;
                }
            }
            return;
        }
        for (queue, length) in self.queues[..open].iter_mut().zip(&mut self.lengths[..open]) {
            let lanes = wanted.is(number);
            rows.pack(lanes, &mut queue[*length % (2 * MOST_TRIALS)..]);
            *length += lanes.count();
            number += 1;
        }
    }
}

/// The rows from `first` on.
#[inline(always)]
fn in_order<L: Lanes>(first: usize) -> [i16; MAX_WIDTH] {
    (Int::<L>::lane_numbers() + first as i16).each()
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    fn queue(&self) -> Int<L> {
        let aftermath = 2 * self.creatures() as i16;
        let finished = self.trial[trial::RESULT].has(result::FINISHED);
        self.undecided().pick(self.trial[trial::TURN] & 0xff, finished.then(1) + aftermath)
    }

    /// Plays what the lanes in this queue are waiting for, and on for as long as `at_least` of
    /// them keep in step. Returns creatures that it has surely not touched, a bit for each.
    #[inline(always)]
    fn play_queue(&mut self, queue: usize, mut lanes: Mask<L>, at_least: usize) -> u64 {
        if queue == 2 * self.creatures() {
            self.aftermath(lanes, at_least);
            return 0;
        }
        let mut actor = queue / 2;
        loop {
            self.turn(actor, lanes);
            if self.creatures() > 2 {
                let allies = self.allies_of(actor);
                let others = (1u128 << allies.end) - (1 << allies.start) - (1 << actor);
                // Only actions and fate points reach the actor's allies.
                let apart = !S::EXTRAS || !self.plan.eventful && self.plan.layout.fate.is_none();
                return if apart { others as u64 } else { 0 };
            }
            // Two creatures take turns, so the lanes stay in step.
            actor ^= 1;
            lanes = self.undecided() & (self.trial[trial::TURN] & 0xff).is(2 * actor as i16);
            if lanes.count() < at_least {
                return 0;
            }
        }
    }
}

impl<R: Roller<One>> Fight<'_, One, R> {
    /// Plays a single trial to the end of its aftermath.
    pub(crate) fn play_out(&mut self) {
        while self.trial[trial::RESULT].lacks(result::FINISHED).any() {
            self.play_queue(self.queue().first() as usize, Mask::all(true), 1);
        }
    }
}

struct Play<'p, 'a> {
    pool: &'p mut Pool<'a>,
    seed: u64,
    first: u64,
    starts: &'p [(Cell, Vec<i16>)],
}

impl Job for Play<'_, '_> {
    type Output = ();

    fn run<L: Lanes>(self) {
        if !L::WORTH_SHAPING || self.pool.plan.has_extras() || !self.starts.is_empty() {
            self.play::<L, Any>();
        } else if self.pool.plan.fighters.len() == 2 {
            self.play::<L, Duel>();
        } else {
            self.play::<L, Brawl>();
        }
    }
}

impl Play<'_, '_> {
    fn play<L: Lanes, S: Shape>(self) {
        vectorised!({
            let pool = self.pool;
            let mut fight = Fight::<L, _, S>::shaped(pool.plan, Hashed::dice());
            std::mem::swap(&mut fight.trades, &mut pool.trades);
            let [a, b, c] = keys(self.seed, self.first, pool.trials + L::WIDTH);

            let enough = |lanes: usize| (lanes * 11).div_ceil(16);

            pool.lengths.fill(0);
            for at in (0..pool.trials).step_by(L::WIDTH) {
                let count = (pool.trials - at).min(L::WIDTH);
                fight.reset([Int::load(&a[at..]), Int::load(&b[at..]), Int::load(&c[at..])]);
                for (cell, values) in self.starts {
                    let mut lanes = fight.cell(*cell).each();
                    lanes[..count].copy_from_slice(&values[at..at + count]);
                    *fight.cell(*cell) = Int::load(&lanes);
                }
                if S::EXTRAS && !self.starts.is_empty() {
                    fight.take_stock();
                }
                fight.roll_initiative();
                let spare = Int::lane_numbers().at_least(count as i16);
                fight.trial[trial::RESULT].set(spare, result::DRAW | result::FINISHED);
                pool.check_in(&mut fight, &in_order::<L>(at), 0);
            }

            let open = pool.lengths.len();
            while let Some(queue) =
                (0..open).filter(|&q| pool.lengths[q] > 0).max_by_key(|&q| pool.lengths[q])
            {
                loop {
                    let count = pool.lengths[queue].min(L::WIDTH);
                    pool.lengths[queue] -= count;
                    let waiting = &pool.queues[queue][pool.lengths[queue]..];
                    let taken = Int::<L>::lane_numbers().below(count as i16);
                    let rows = taken.pick(Int::load(waiting), pool.capacity as i16).each();
                    pool.check_out(&mut fight, &rows);
                    let untouched = fight.play_queue(queue, taken, enough(count));
                    pool.check_in(&mut fight, &rows, untouched);
                    if pool.lengths[queue] < L::WIDTH {
                        break;
                    }
                }
            }

            for at in (0..pool.trials).step_by(L::WIDTH) {
                pool.check_out(&mut fight, &in_order::<L>(at));
                let columns = pool.columns.chunks_exact_mut(pool.capacity + MAX_WIDTH);
                for (column, number) in columns.zip(fight.lines.as_flattened()) {
                    number.store(&mut column[at..]);
                }
            }
            std::mem::swap(&mut fight.trades, &mut pool.trades);
        })
    }
}
