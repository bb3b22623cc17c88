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
use super::stream::{BLOCK, Stream};
use crate::lanes::{Isa, Job, Line, MAX_WIDTH};
use crate::plan::{Cell, Plan};

/// The states of a run of trials.
pub(crate) struct Pool<'a> {
    pub plan: &'a Plan,
    isa: Isa,
    /// Lines in a trial's state.
    stride: usize,
    /// Each trial's state; then a finished one, which fills the lanes that a queue cannot.
    lines: Vec<Line>,
    capacity: usize,
    /// Two for each creature, as it is hindered or not; then the aftermath; then the finished.
    queues: Vec<u32>,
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
        if plan.layout.lines() < 256 { 4 * BLOCK } else { BLOCK }
    }

    pub fn new(plan: &'a Plan, isa: Isa, capacity: usize) -> Self {
        let (stride, queues) = (1 + plan.layout.lines(), 2 * plan.fighters.len() + 2);
        let capacity = capacity.next_multiple_of(MAX_WIDTH);
        let mut lines = vec![[0; 8]; (capacity + 1) * stride];
        lines[capacity * stride][trial::RESULT] = result::DRAW | result::FINISHED;
        Self {
            plan,
            isa,
            stride,
            lines,
            capacity,
            queues: vec![0; queues * capacity],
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
        &self.columns[place * (self.capacity + MAX_WIDTH)..][..self.trials]
    }

    /// A cell's final value, for each trial played.
    pub fn column(&self, cell: Cell) -> &[i16] {
        self.of_trials(8 + cell.0)
    }

    #[inline(always)]
    fn check_out<L: Lanes, R>(&self, fight: &mut Fight<L, R>, starts: &[u32; MAX_WIDTH]) {
        fight.trial = Int::gather(&self.lines, starts);
        for (offset, line) in fight.lines.iter_mut().enumerate() {
            *line = Int::gather(&self.lines[offset + 1..], starts);
        }
    }

    /// Writes the lanes back, and queues the first `count` for whatever comes next.
    #[inline(always)]
    fn check_in<L: Lanes, R: Roller<L>>(
        &mut self,
        fight: &Fight<L, R>,
        starts: &[u32; MAX_WIDTH],
        count: usize,
    ) {
        Int::scatter(fight.trial, &mut self.lines, starts);
        for (offset, line) in fight.lines.iter().enumerate() {
            Int::scatter(*line, &mut self.lines[offset + 1..], starts);
        }
        for (&queue, &start) in fight.queue().each().iter().zip(&starts[..count]) {
            let length = &mut self.lengths[queue as usize];
            self.queues[queue as usize * self.capacity + *length] = start;
            *length += 1;
        }
    }

    #[inline(always)]
    fn in_order(&self, first: usize) -> [u32; MAX_WIDTH] {
        std::array::from_fn(|lane| ((first + lane) * self.stride) as u32)
    }
}

impl<L: Lanes, R: Roller<L>> Fight<'_, L, R> {
    #[inline(always)]
    fn queue(&self) -> Int<L> {
        let aftermath = 2 * self.plan.fighters.len() as i16;
        let finished = self.trial[trial::RESULT].has(result::FINISHED);
        self.undecided().pick(self.trial[trial::TURN] & 0xff, finished.then(1) + aftermath)
    }

    /// Plays what most lanes are waiting for, for as long as `at_least` of them agree.
    #[inline(always)]
    pub(crate) fn play_on(&mut self, at_least: usize) {
        let aftermath = 2 * self.plan.fighters.len();
        loop {
            let queues = self.queue();
            let waiting = queues.below(aftermath as i16).bits();
            if waiting.count_ones() as usize >= at_least {
                let queue = queues.each()[waiting.trailing_zeros() as usize];
                let lanes = queues.is(queue);
                if lanes.count() < at_least {
                    return;
                }
                self.turn(queue as usize / 2, lanes);
            } else {
                let lanes = queues.is(aftermath as i16);
                if lanes.count() >= at_least {
                    self.aftermath(lanes, at_least);
                }
                return;
            }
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
        vectorised!({
            let pool = self.pool;
            let mut fight = Fight::<L, _>::new(pool.plan, Hashed::dice());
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
                if !self.starts.is_empty() {
                    fight.take_stock();
                }
                fight.roll_initiative();
                pool.check_in(&fight, &pool.in_order(at), count);
            }

            let open = pool.lengths.len() - 1;
            while let Some(queue) =
                (0..open).filter(|&q| pool.lengths[q] > 0).max_by_key(|&q| pool.lengths[q])
            {
                loop {
                    let count = pool.lengths[queue].min(L::WIDTH);
                    pool.lengths[queue] -= count;
                    let waiting = &pool.queues[queue * pool.capacity + pool.lengths[queue]..];
                    let mut starts = [(pool.capacity * pool.stride) as u32; MAX_WIDTH];
                    if count == L::WIDTH {
                        starts[..L::WIDTH].copy_from_slice(&waiting[..L::WIDTH]);
                    } else {
                        starts[..count].copy_from_slice(&waiting[..count]);
                    }
                    pool.check_out(&mut fight, &starts);
                    fight.play_on(enough(count));
                    pool.check_in(&fight, &starts, count);
                    if pool.lengths[queue] < L::WIDTH {
                        break;
                    }
                }
            }

            let height = pool.capacity + MAX_WIDTH;
            for at in (0..pool.trials).step_by(L::WIDTH) {
                pool.check_out(&mut fight, &pool.in_order(at));
                for (place, number) in
                    fight.trial.iter().chain(fight.lines.as_flattened()).enumerate()
                {
                    number.store(&mut pool.columns[place * height + at..]);
                }
            }
            std::mem::swap(&mut fight.trades, &mut pool.trades);
        })
    }
}
