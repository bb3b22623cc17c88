//! House rule: critical hits and sneak attacks open wounds that bleed each turn.

use super::event::Change;
use super::prelude::*;
use crate::plan::Swing;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// `precise` lanes are critical hits or sneak attacks; one that is both opens one wound.
    #[inline(always)]
    pub(super) fn open_wound(
        &mut self,
        body: &mut Body<L>,
        damage: Int<L>,
        swing: &Swing,
        lanes: Mask<L>,
        precise: Mask<L>,
    ) {
        let rule = &self.plan.rules.bleeders;

        if rule.enabled {
            let wound =
                precise.then((damage / self.plan.divisors.bleeders).clamp(rule.least, rule.most));
            let added = wound + if swing.wounding { rule.wounding } else { 0 };
            self.bleed_at(body, body.bleeding + added, lanes & added.above(0));
        } else if S::EXTRAS && swing.wounding {
            let lanes = lanes & !body.has_trait(traits::IMMUNE_TO_CRITICALS);
            lend!(body, self.sap(body, Int::all(rule.wounding), lanes));
        }
    }

    /// Sets the rate, for a creature that can bleed.
    #[inline(always)]
    pub(super) fn bleed_at(&mut self, body: &mut Body<L>, rate: Int<L>, lanes: Mask<L>) {
        let lanes = lanes
            & body.hp.above(0)
            & body.status.lacks(status::DEAD)
            & !body.has_trait(traits::IMMUNE_TO_CRITICALS);
        let to = rate.min(self.plan.rules.bleeders.cap);
        let (who, by) = (body.who.index, to - body.bleeding);
        self.dice.note(lanes, Event::Changes { who, what: Change::Bleeding, by, to });
        body.bleeding.set(lanes, to);
    }

    /// The end of a turn. A wound opened during the turn does not bleed until the next.
    #[inline(always)]
    pub(super) fn bleed(&mut self, body: &mut Body<L>, rate_at_start: Int<L>, lanes: Mask<L>) {
        let loss = lanes.then((body.bleeding & 0xff).min(rate_at_start));
        let lanes = loss.above(0);
        if lanes.any() {
            self.count(&body.who, creature::BLED, self.extra(self.plan.layout.bled_carries), loss);
            body.hp -= loss;
            self.tell_hp(lanes, body, Change::Bleeds, loss);
            self.settle(body, lanes, lanes & self.is_fatal(body, body.hp), Cause::Bleeding);
        }
    }

    #[inline(always)]
    pub(super) fn stop_bleeding(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        self.tell(lanes & body.bleeding.has(0xff), &body.who, What::StopsBleeding);
        body.bleeding.remove_bits(lanes, 0xff);
    }
}
