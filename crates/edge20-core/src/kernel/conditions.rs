//! What a creature's conditions are worth, and how timed ones come and go.

use super::prelude::*;
use crate::plan::Infliction;
use crate::plan::conditions::{ByBits, Modifier};

/// A creature's conditions, less those that another of them hides.
#[derive(Clone, Copy)]
pub(super) struct Shown<L: Lanes> {
    pub bits: Int<L>,
    who: Who<L>,
    groups: usize,
}

macro_rules! over_groups {
    ($bits:expr, $lines:expr, $groups:expr, $start:expr, $join:path) => {{
        let (bits, lines): (Int<L>, &ByBits) = ($bits, $lines);
        let mut value = $join($start, bits.look_up(&lines[0]));
        value = $join(value, (bits >> 3).look_up(&lines[1]));
        value = $join(value, (bits >> 6).look_up(&lines[2]));
        if $groups > 3 {
            value = $join(value, (bits >> 9).look_up(&lines[3]));
            value = $join(value, (bits >> 12).look_up(&lines[4]));
            value = $join(value, (bits >> 15).look_up(&lines[5]));
        }
        value
    }};
}

impl<L: Lanes> Shown<L> {
    #[inline(always)]
    pub fn sum(&self, modifier: &Modifier) -> Int<L> {
        let lasting = self.who.number(&modifier.lasting);
        over_groups!(self.bits, &modifier.by_bits, self.groups, lasting, std::ops::Add::add)
    }

    #[inline(always)]
    pub fn highest(&self, modifier: &Modifier) -> Int<L> {
        let lasting = self.who.number(&modifier.lasting);
        over_groups!(self.bits, &modifier.by_bits, self.groups, lasting, Int::max)
    }
}

impl<L: Lanes, R: Roller<L>> Fight<'_, L, R> {
    #[inline(always)]
    pub(super) fn shown(&self, who: &Who<L>, bits: Int<L>) -> Shown<L> {
        let (hides, groups) = (&self.plan.conditions.hides, self.plan.conditions.groups);
        let hidden = over_groups!(bits, hides, groups, Int::<L>::all(0), std::ops::BitOr::bitor);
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
                lanes &= !self.has_trait(&who, traits::IMMUNE_TO_STUN);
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
        for &(bit, timer) in &self.plan.conditions.timed {
            let running = lanes & body.conditions.has(bit);
            if running.any() {
                let left = self.get(&body.who, timer) - 1;
                self.set(&body.who, timer, running, left);
                body.conditions.remove_bits(running & left.is(0), bit);
            }
        }
    }
}
