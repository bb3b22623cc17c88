//! A condition that lasts some rounds ends with that many of its bearer's turns; a turn already
//! begun does not count. Gaining it again keeps the later end.

use super::prelude::*;
use crate::plan::Infliction;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Turn ends until a condition of `rounds` runs out.
    #[inline(always)]
    pub(super) fn turn_ends(&self, who: &Who<L>, rounds: i16) -> Int<L> {
        who.index.is(self.actor()).then(1) + rounds
    }

    /// Gives a condition from a spell or rider.
    #[inline(always)]
    pub(super) fn inflict(&mut self, body: &mut Body<L>, infliction: &Infliction, lanes: Mask<L>) {
        extra!(body, {
            let who = body.who;
            let lanes = lanes & body.is_alive() & who.number(&infliction.immune).is(0);
            if infliction.stuns {
                self.become_stunned(body, lanes);
            } else {
                self.tell(lanes, &who, What::Gains(&infliction.name));
            }
            body.gain(lanes, infliction.bit);
            if let Some(timer) = infliction.timer {
                let ends = self.turn_ends(&who, infliction.rounds).max(1);
                self.set(&who, timer, lanes, self.get(&who, timer).max(ends));
            }
        })
    }

    /// The end of the bearer's turn.
    #[inline(always)]
    pub(super) fn run_down_conditions(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        body.run_down_timers(lanes);
        for &(condition, timer) in self.timed_conditions() {
            let running = lanes & body.has(condition);
            if running.any() {
                let left = self.get(&body.who, timer) - 1;
                self.set(&body.who, timer, running, left);
                body.lose(running & left.is(0), condition);
            }
        }
    }

    /// Conscious, and neither stunned nor helpless.
    #[inline(always)]
    pub(super) fn can_act(&self, creature: &impl State<L>) -> Mask<L> {
        creature.lacks(self.plan.conditions.no_actions)
    }
}
