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
use super::queues::{MOST_WAITING, Queues};
use super::shape::{Any, Brawl, Duel};
use super::stream::{BLOCK, Stream};
use crate::lanes::{Isa, Job, MAX_WIDTH, One, Rows};
use crate::plan::{Cell, Plan};

/// The states of a run of trials.
pub(crate) struct Pool<'a> {
    pub plan: &'a Plan,
    isa: Isa,
    /// Each trial's state; then a finished one, which fills the lanes that a queue cannot.
    rows: Rows,
    capacity: usize,
    queues: Queues,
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
        if plan.layout.lines() < 256 { MOST_WAITING } else { BLOCK }
    }

    pub fn new(plan: &'a Plan, isa: Isa, capacity: usize) -> Self {
        assert!(capacity <= MOST_WAITING, "a pool holds what `capacity_for` says");
        let (capacity, lines) = (capacity.next_multiple_of(MAX_WIDTH), plan.layout.lines());
        let mut rows = Rows::new(capacity as u16 + 1, lines + 1);
        rows.line_mut(capacity, lines)[trial::RESULT] = result::DRAW | result::FINISHED;
        Self {
            plan,
            isa,
            rows,
            capacity,
            queues: Queues::new(2 * plan.fighters.len() + 1),
            trades: Trades::default(),
            trials: 0,
            columns: vec![0; 8 * (lines + 1) * (capacity + MAX_WIDTH)],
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
        self.column(Cell(8 * self.plan.layout.lines() + place))
    }

    /// A cell's final value, for each trial played.
    pub fn column(&self, cell: Cell) -> &[i16] {
        &self.columns[cell.0 * (self.capacity + MAX_WIDTH)..][..self.trials]
    }

    /// Brings the chosen rows into lanes.
    #[inline(always)]
    fn check_out<L: Lanes, R, S: Shape>(&mut self, fight: &mut Fight<L, R, S>) {
        let lines = fight.lines_in_use();
        for (line, numbers) in fight.lines[..lines].iter_mut().enumerate() {
            *numbers = self.rows.read(line);
        }
        fight.trial = self.rows.read(lines);
    }

    /// Writes the lanes back, but for `untouched` creatures, and queues each for what comes next.
    #[inline(always)]
    fn check_in<L: Lanes, R: Roller<L>, S: Shape>(
        &mut self,
        fight: &Fight<L, R, S>,
        rows: Int<L>,
        untouched: u64,
    ) {
        self.queues.join(rows, fight.queue(), fight.queues());
        let lines = fight.lines_in_use();
        for (line, numbers) in fight.lines[..lines].iter().enumerate() {
            if untouched.unbounded_shr(line as u32) & 1 == 0 {
                self.rows.write(line, numbers);
            }
        }
        self.rows.write(lines, &fight.trial);
    }

    /// Copies the final states into the columns.
    #[inline(always)]
    fn turn_to_columns<L: Lanes>(&mut self) {
        let height = self.capacity + MAX_WIDTH;
        for at in (0..self.trials).step_by(L::WIDTH) {
            self.rows.choose(Int::<L>::lane_numbers() + at as i16);
            for line in 0..=self.plan.layout.lines() {
                let (numbers, mut place) = (self.rows.read::<L>(line), 8 * line * height + at);
                for number in &numbers {
                    number.store(&mut self.columns[place..]);
                    place += height;
                }
            }
        }
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Two for each creature, as it is hindered or not; and one for the aftermath.
    #[inline(always)]
    fn queues(&self) -> usize {
        2 * self.creatures() + 1
    }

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
            let acted = self.turn(actor, lanes);
            if self.creatures() > 2 {
                // Only actions and fate points reach the actor's allies.
                if S::EXTRAS && (self.plan.eventful || self.plan.layout.fate.is_some()) {
                    return 0;
                }
                let spared = if acted { self.allies_of(actor) } else { 0..self.creatures() };
                return (u64::MAX >> (64 - spared.len()) << spared.start) & !(1 << actor);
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
                let rows = Int::lane_numbers() + at as i16;
                pool.rows.choose(rows);
                pool.check_in(&fight, rows, 0);
            }

            while let Some(queue) = pool.queues.longest(fight.queues()) {
                loop {
                    let (waiting, count) = pool.queues.take::<L>(queue);
                    let taken = Int::<L>::lane_numbers().below(count as i16);
                    let rows = taken.pick(waiting, pool.capacity as i16);
                    pool.rows.choose(rows);
                    pool.check_out(&mut fight);
                    let untouched = fight.play_queue(queue, taken, enough(count));
                    pool.check_in(&fight, rows, untouched);
                    if pool.queues.length(queue) < L::WIDTH {
                        break;
                    }
                }
            }
            pool.turn_to_columns::<L>();
            std::mem::swap(&mut fight.trades, &mut pool.trades);
        })
    }
}
