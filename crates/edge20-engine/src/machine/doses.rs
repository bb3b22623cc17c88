//! Doses that take effect later. Bit `n` of a creature's number is due after `n` more of its turns.

use super::prelude::*;
use crate::plan::effects::Delayed;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Adds a dose. The bearer's present turn does not count towards it.
    #[inline(always)]
    pub fn add_dose(&mut self, who: &Who<L>, delayed: &Delayed, lanes: Mask<L>) {
        let due = 1 << (delayed.rounds - 1);
        let dose = who.index.is(self.actor()).pick(due << 1, due);
        self.set(who, delayed.pending, lanes, self.get(who, delayed.pending) | dose);
    }

    #[inline(always)]
    pub fn awaits_dose(&self, who: &Who<L>, delayed: &Delayed) -> Mask<L> {
        self.get(who, delayed.pending).above(0)
    }

    /// Ends one of the bearer's turns. Returns the lanes in which a dose is now due.
    #[inline(always)]
    pub fn run_down_doses(&mut self, who: &Who<L>, delayed: &Delayed, lanes: Mask<L>) -> Mask<L> {
        let doses = self.get(who, delayed.pending);
        self.set(who, delayed.pending, lanes, doses >> 1);
        lanes & doses.has(1)
    }
}
