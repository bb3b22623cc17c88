//! A side with nobody up has lost. Up is conscious, and not out of the fight.

use edge20_model::creature::Side;

use super::prelude::*;
use crate::plan::layout::result;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// For the lanes in which somebody has fallen.
    #[inline(always)]
    pub(super) fn decide(&mut self, lanes: Mask<L>) {
        let lanes = lanes & self.undecided();
        if self.may_skip(lanes) {
            return;
        }
        let (party_up, foes_up) = (self.anyone_up(Side::Party), self.anyone_up(Side::Foes));
        let outcome = party_up.pick(result::PARTY_WINS, result::FOES_WIN);
        self.conclude(lanes & !(party_up & foes_up), outcome);
    }

    #[inline(always)]
    fn anyone_up(&self, side: Side) -> Mask<L> {
        let mut up = Mask::all(false);
        for creature in self.each_of(self.side(side)) {
            up |= creature.is_up();
        }
        up
    }

    /// For creatures that come from an earlier fight: works out who is dead, down or bloodied.
    pub fn take_stock(&mut self) {
        extra!({
            for creature in 0..self.creatures() {
                let mut body = self.body(&Who::one(creature));
                let (dead, all) = (body.is(status::DEAD), Mask::all(true));
                self.settle(&mut body, all, dead, Cause::Damage);
                self.stabilise(&mut body, all);
                self.put(&body);
            }
            self.decide(Mask::all(true));
        })
    }
}
