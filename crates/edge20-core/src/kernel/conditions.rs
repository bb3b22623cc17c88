//! What a creature's conditions are worth, and how timed ones come and go.

use super::prelude::*;
use crate::plan::Infliction;
use crate::plan::conditions::{GROUPS, Modifier};

/// A creature's conditions, less those that another of them hides.
#[derive(Clone, Copy)]
pub(super) struct Shown<L: Lanes> {
    pub bits: Int<L>,
    who: Who<L>,
    groups: usize,
}

impl<L: Lanes> Shown<L> {
    /// What the conditions add to each of these numbers.
    #[inline(always)]
    pub fn sums<const N: usize>(&self, modifiers: [&Modifier; N]) -> [Int<L>; N] {
        let mut sums = [Int::all(0); N];
        self.add_group(&mut sums, modifiers, 0);
        self.add_group(&mut sums, modifiers, 1);
        if self.groups > 2 {
            self.add_group(&mut sums, modifiers, 2);
            if self.groups > 3 {
                for group in 3..GROUPS {
                    self.add_group(&mut sums, modifiers, group);
                }
                for (sum, modifier) in sums.iter_mut().zip(modifiers) {
                    *sum += self.who.number(&modifier.lasting);
                }
            }
        }
        sums
    }

    #[inline(always)]
    fn add_group<const N: usize>(
        &self,
        sums: &mut [Int<L>; N],
        modifiers: [&Modifier; N],
        group: usize,
    ) {
        let key = (self.bits >> (3 * group as u32)).key();
        for nth in 0..N {
            sums[nth] += key.look_up(&modifiers[nth].by_bits[group]);
        }
    }

    #[inline(always)]
    pub fn highest(&self, modifier: &Modifier) -> Int<L> {
        let mut highest = self.who.number(&modifier.lasting);
        for (group, line) in modifier.by_bits[..self.groups].iter().enumerate() {
            highest = highest.max((self.bits >> (3 * group as u32)).key().look_up(line));
        }
        highest
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn shown(&self, who: &Who<L>, bits: Int<L>) -> Shown<L> {
        self.shown_in(self.plan.conditions.groups, who, bits)
    }

    #[inline(always)]
    pub(super) fn shown_in(&self, groups: usize, who: &Who<L>, bits: Int<L>) -> Shown<L> {
        let hides = &self.plan.conditions.hides;
        let mut hidden = bits.key().look_up(&hides[0]) | (bits >> 3).key().look_up(&hides[1]);
        if self.plan.conditions.hiding_groups > 2 {
            for (group, line) in (2..).zip(&hides[2..]) {
                hidden |= (bits >> (3 * group)).key().look_up(line);
            }
        }
        Shown { bits: bits & (hidden ^ -1), who: *who, groups }
    }

    /// Turn ends until a condition of `rounds` runs out. A turn already begun does not count.
    #[inline(always)]
    pub(super) fn turn_ends(&self, who: &Who<L>, rounds: i16) -> Int<L> {
        who.index.is(self.actor()).then(1) + rounds
    }

    /// Gives a condition from a spell or rider. Applying it again keeps the later end.
    pub(super) fn inflict(&mut self, body: &mut Body<L>, infliction: &Infliction, lanes: Mask<L>) {
        vectorised!({
            let who = body.who;
            let mut lanes = lanes & body.status.lacks(status::DEAD);
            if infliction.stuns {
                lanes &= !body.has_trait(traits::IMMUNE_TO_STUN);
                self.reel(body, lanes);
            } else {
                self.tell(lanes, &who, What::Gains(&infliction.name));
            }
            body.conditions.add_bits(lanes, infliction.bit);
            if let Some(timer) = infliction.timer {
                let ends =
                    self.get(&who, timer).max(self.turn_ends(&who, infliction.rounds).max(1));
                self.set(&who, timer, lanes, ends);
            }
        })
    }

    /// The end of the bearer's turn.
    #[inline(always)]
    pub(super) fn run_down(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let (stunned, off_balance) = (body.timers & 0xff, body.timers >> 8);
        body.conditions.remove_bits(lanes & stunned.is(1), bit::STUNNED);
        body.conditions.remove_bits(lanes & off_balance.is(1), bit::OFF_BALANCE);
        body.timers -= lanes.then(stunned.min(1) | off_balance.min(1) << 8);
        for &(bit, timer) in if S::EXTRAS { &self.plan.conditions.timed[..] } else { &[] } {
            let running = lanes & body.conditions.has(bit);
            if running.any() {
                let left = self.get(&body.who, timer) - 1;
                self.set(&body.who, timer, running, left);
                body.conditions.remove_bits(running & left.is(0), bit);
            }
        }
    }
}
