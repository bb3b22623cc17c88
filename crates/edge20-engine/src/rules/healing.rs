//! Healing gives hit points back, up to the maximum. It makes the dying stable, and may stop
//! bleeding. By the house rule on dying, magic counts up from 0; fast healing never does.
//!
//! First aid is a Heal check, which makes the patient stable and stops its bleeding.

use edge20_model::rules::Keys;

use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Healing {
    Magical,
    Fast,
}

impl Healing {
    /// The hit points that an `amount` above 0 leaves.
    #[inline(always)]
    pub fn leaves<L: Lanes>(
        self,
        rules: &Keys,
        hp: Int<L>,
        amount: Int<L>,
        most: Int<L>,
    ) -> Int<L> {
        let from = if self == Self::Magical && rules.dying.enabled { hp.max(0) } else { hp };
        from.saturating_add(amount).min(most)
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn heal(&mut self, body: &mut Body<L>, by: Healing, amount: Int<L>, lanes: Mask<L>) {
        extra!(body, {
            let (rules, before) = (&self.plan.rules, body.hp());
            let lanes = lanes & body.is_alive() & amount.above(0);
            body.set_hp(lanes, by.leaves(rules, before, amount, body.max_hp));
            self.tell_hp(lanes & body.hp().above(before), body, Change::Heals, body.hp() - before);
            if rules.bleeders.stopped_by_magic {
                self.stop_bleeding(body, lanes);
            }
            self.revive(body, lanes);
        })
    }

    /// The start of a turn. Regeneration heals in the same way.
    #[inline(always)]
    pub(super) fn heal_fast(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let amount = body.who.number(&self.plan.numbers.fast_healing);
        let lanes = lanes & amount.above(0);
        if lanes.any() {
            let hurt = body.hp().below(body.max_hp) & body.is_alive();
            self.tell(lanes & hurt, &body.who, What::HealsFast);
            self.heal(body, Healing::Fast, amount, lanes);
        }
    }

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
            self.put_patient(&body, healer, helped);
        }
    }
}
