//! First aid, magical healing and fast healing.

use super::event::Change;
use super::prelude::*;
use crate::plan::Field;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// One Heal check: a success makes the patient stable and stops its bleeding.
    #[inline(always)]
    pub(super) fn first_aid(&mut self, healer: &mut Body<L>, patient: &Who<L>, lanes: Mask<L>) {
        let (bonus, dc) =
            (healer.who.number(&self.plan.numbers.heal), self.plan.rules.first_aid.dc);
        let purpose = Purpose::new(Occasion::Turn, Use::Heal);
        self.dice.note(lanes, Event::Tends { patient: patient.index });
        let helped = lanes & !self.fails_check(&{ *healer }, bonus, dc, purpose, lanes);
        if helped.any() {
            let mut body = self.body(patient);
            self.stabilise(&mut body, helped);
            self.stop_bleeding(&mut body, helped);
            self.set(patient, Field::own(creature::STATUS), helped, body.status);
            self.set(patient, Field::own(creature::BLEEDING), helped, body.bleeding);
            healer.bleeding.set(helped & patient.index.is(healer.who.index), body.bleeding);
        }
    }

    /// By the house rule, magical healing counts up `from_zero`; fast healing never does.
    pub(crate) fn heal(&mut self, who: &Who<L>, amount: Int<L>, from_zero: bool, lanes: Mask<L>) {
        vectorised!({
            let mut body = self.body(who);
            let (before, most) = (body.hp, body.max_hp);
            let lanes = lanes & body.status.lacks(status::DEAD) & amount.above(0);
            let base = if from_zero { before.max(0) } else { before };
            body.hp.set(lanes, base.saturating_add(amount).min(most));
            self.tell_hp(lanes & body.hp.above(before), &body, Change::Heals, body.hp - before);
            if self.plan.rules.bleeders.stopped_by_magic {
                self.stop_bleeding(&mut body, lanes);
            }
            self.revive(&mut body, lanes);
            self.put(&body);
        })
    }
}
