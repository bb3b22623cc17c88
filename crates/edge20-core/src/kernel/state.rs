//! A fight in each lane, and how the rules reach a creature's numbers.

use std::ops::Range;

use super::event::Change;
use super::prelude::*;
use super::shape::Any;
use crate::lanes::{Key, Spread};
use crate::plan::{Cell, Field, MOST_CREATURES, Plan, Table};

pub(crate) struct Fight<'a, L: Lanes, R, S: Shape = Any> {
    pub plan: &'a Plan,
    pub dice: R,
    pub trial: [Int<L>; 8],
    /// A line for each creature, then the plan's extra cells.
    pub lines: S::Lines<[Int<L>; 8]>,
    /// Scratch space for choosing among creatures.
    pub(super) eligible: [Mask<L>; MOST_CREATURES],
    pub(super) trades: super::actions::Trades,
}

/// A creature, which may be a different one in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Who<L: Lanes> {
    pub index: Int<L>,
    /// Each index that matters is in `from..to`.
    from: usize,
    to: usize,
    /// Its place among the first eight of them.
    key: Key<L>,
    /// Whether there are more than eight.
    many: bool,
}

/// A working copy of what a hit can change. [`Fight::put`] writes it back.
#[derive(Clone, Copy)]
pub(crate) struct Body<L: Lanes> {
    pub who: Who<L>,
    pub hp: Int<L>,
    pub conditions: Int<L>,
    pub status: Int<L>,
    pub bleeding: Int<L>,
    pub timers: Int<L>,
    pub traits: Int<L>,
    pub max_hp: Int<L>,
}

/// Lends a copy of a body to a rule that is compiled apart, so that the caller's own can stay
/// in registers.
macro_rules! lend {
    ($body:ident, $call:expr) => {{
        let mut lent = *$body;
        let result = {
            let $body = &mut lent;
            $call
        };
        ($body.hp, $body.conditions, $body.status) = (lent.hp, lent.conditions, lent.status);
        ($body.bleeding, $body.timers, $body.max_hp) = (lent.bleeding, lent.timers, lent.max_hp);
        result
    }};
}
pub(super) use lend;

impl<L: Lanes> Body<L> {
    #[inline(always)]
    pub fn has_trait(&self, bits: i16) -> Mask<L> {
        self.traits.has(bits)
    }
}

impl<L: Lanes> Who<L> {
    #[inline(always)]
    pub fn one(creature: usize) -> Self {
        Self {
            index: Int::all(creature as i16),
            from: creature,
            to: creature + 1,
            key: Int::all(0).key(),
            many: false,
        }
    }

    #[inline(always)]
    pub fn among(creatures: Range<usize>, index: Int<L>) -> Self {
        Self {
            index,
            from: creatures.start,
            to: creatures.end,
            key: (index - creatures.start as i16).key(),
            many: creatures.len() > 8,
        }
    }

    #[inline(always)]
    pub fn candidates(&self) -> Range<usize> {
        self.from..self.to
    }

    #[inline(always)]
    pub fn is(&self, creature: usize) -> Mask<L> {
        if self.to - self.from == 1 {
            Mask::all(creature == self.from)
        } else {
            self.index.is(creature as i16)
        }
    }

    #[inline(always)]
    pub fn number(&self, table: &Table) -> Int<L> {
        let eight = |from: usize| {
            table.as_flattened()[from % MOST_CREATURES..].first_chunk().expect("padded")
        };

        let (mut number, mut from) = (self.key.look_up(eight(self.from)), self.from + 8);
        while self.many && from < self.to {
            std::hint::cold_path();
            number.set(self.index.at_least(from as i16), self.key.look_up(eight(from)));
            from += 8;
        }
        number
    }
}

impl<'a, L: Lanes, R: Roller<L>> Fight<'a, L, R> {
    pub fn new(plan: &'a Plan, dice: R) -> Self {
        Self::shaped(plan, dice)
    }
}

impl<'a, L: Lanes, R: Roller<L>, S: Shape> Fight<'a, L, R, S> {
    /// The plan must be of this shape.
    #[inline(always)]
    pub fn shaped(plan: &'a Plan, dice: R) -> Self {
        let blank = [Int::all(0); 8];
        Self {
            plan,
            dice,
            trial: blank,
            lines: S::lines(blank, plan.layout.lines()),
            eligible: [Mask::all(false); MOST_CREATURES],
            trades: Default::default(),
        }
    }

    /// Tells the optimiser again, after a call, what the shape says of a target.
    #[inline(always)]
    pub fn narrow(&self, target: &Who<L>) -> Who<L> {
        if S::ONE_AGAINST_ONE {
            Who::one(target.from % 2)
        } else {
            Who { many: S::EXTRAS && target.many, ..*target }
        }
    }

    #[inline(always)]
    pub fn cell(&mut self, cell: Cell) -> &mut Int<L> {
        &mut self.lines.as_flattened_mut()[cell.0]
    }

    #[inline(always)]
    pub fn get(&self, who: &Who<L>, field: Field) -> Int<L> {
        let cells = self.lines.as_flattened();
        let (mut value, mut index) = (cells[field.of(who.from).0], Int::all(who.from as i16));
        for creature in who.from + 1..who.to {
            index += 1;
            value.set(who.index.is(index), cells[field.of(creature).0]);
        }
        value
    }

    #[inline(always)]
    pub fn set(&mut self, who: &Who<L>, field: Field, lanes: Mask<L>, value: impl Spread<L>) {
        if who.to - who.from == 1 {
            return self.cell(field.of(who.from)).set(lanes, value);
        }
        let (chosen, mut index) = (lanes.pick(who.index, -1), Int::all(who.from as i16));
        for creature in who.from..who.to {
            self.cell(field.of(creature)).set(chosen.is(index), value);
            index += 1;
        }
    }

    #[inline(always)]
    pub fn body(&self, who: &Who<L>) -> Body<L> {
        let lines = &self.lines[who.from..who.to];
        let [mut hp, mut conditions, mut status, mut bleeding, mut timers, ..] = lines[0];
        let mut index = Int::all(who.from as i16);
        for line in &lines[1..] {
            index += 1;
            let here = who.index.is(index);
            hp.set(here, line[creature::HP]);
            conditions.set(here, line[creature::CONDITIONS]);
            status.set(here, line[creature::STATUS]);
            bleeding.set(here, line[creature::BLEEDING]);
            timers.set(here, line[creature::TIMERS]);
        }
        let (traits, max_hp) = (who.number(&self.plan.numbers.traits), self.max_hp(who));
        Body { who: *who, hp, conditions, status, bleeding, timers, traits, max_hp }
    }

    /// Writes a body back. Rules change it only in their lanes, so the others are unharmed.
    #[inline(always)]
    pub fn put(&mut self, body: &Body<L>) {
        let lines = &mut self.lines[body.who.from..body.who.to];
        if let [line] = lines {
            line[..=creature::TIMERS].copy_from_slice(&[
                body.hp,
                body.conditions,
                body.status,
                body.bleeding,
                body.timers,
            ]);
            return;
        }
        let mut index = Int::all(body.who.from as i16);
        #[expect(clippy::explicit_counter_loop, reason = "the counter is a vector")]
        for line in lines {
            let here = body.who.index.is(index);
            line[creature::HP].set(here, body.hp);
            line[creature::CONDITIONS].set(here, body.conditions);
            line[creature::STATUS].set(here, body.status);
            line[creature::BLEEDING].set(here, body.bleeding);
            line[creature::TIMERS].set(here, body.timers);
            index += 1;
        }
    }

    #[inline(always)]
    pub fn has_trait(&self, who: &Who<L>, bits: i16) -> Mask<L> {
        who.number(&self.plan.numbers.traits).has(bits)
    }

    #[inline(always)]
    pub fn is_conscious(&self, creature: usize) -> Mask<L> {
        self.lines[creature][creature::STATUS].lacks(status::DOWN)
    }

    /// Conscious, and neither stunned nor helpless.
    #[inline(always)]
    pub fn can_act(&self, creature: usize) -> Mask<L> {
        self.lines[creature][creature::CONDITIONS].lacks(self.plan.conditions.no_actions)
    }

    #[inline(always)]
    pub fn undecided(&self) -> Mask<L> {
        self.trial[trial::RESULT].lacks(result::DECIDED)
    }

    /// Whose turn it is.
    #[inline(always)]
    pub fn actor(&self) -> Int<L> {
        (self.trial[trial::TURN] & 0xff) >> 1
    }

    /// Adds to one of a creature's 15-bit counters.
    #[inline(always)]
    pub fn count(&mut self, who: &Who<L>, place: usize, carries: Option<Field>, amount: Int<L>) {
        for creature in who.from..who.to {
            let (counter, amount) = (self.lines[creature][place], who.is(creature).then(amount));
            self.lines[creature][place] =
                self.carry(counter, carries.map(|f| f.of(creature)), amount);
        }
    }

    #[inline(always)]
    pub fn carry(&mut self, counter: Int<L>, carries: Option<Cell>, amount: Int<L>) -> Int<L> {
        let Some(carries) = self.extra(carries) else { return counter.saturating_add(amount) };
        *self.cell(carries) += (counter + amount) >> 15;
        (counter + amount) & i16::MAX
    }

    #[inline(always)]
    pub fn tell(&mut self, lanes: Mask<L>, who: &Who<L>, what: What) {
        self.dice.note(lanes, Event::Befalls { who: who.index, what });
    }

    /// Tells of a change in hit points that has just been made.
    #[inline(always)]
    pub fn tell_hp(&mut self, lanes: Mask<L>, body: &Body<L>, what: Change, by: Int<L>) {
        self.dice.note(lanes, Event::Changes { who: body.who.index, what, by, to: body.hp });
    }
}
