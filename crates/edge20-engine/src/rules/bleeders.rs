//! House rule: a critical hit or sneak attack opens a wound, which bleeds a share of its damage at
//! the end of each of the victim's turns. Wounds add up to a cap. A wounding weapon adds to the
//! bleeding with every hit; without the rule it damages Constitution, as in the SRD.
//!
//! What is immune to critical hits does not bleed, and nor does anybody at 0 hit points or fewer.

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
            self.bleed_at(body, body.bleeding() + added, lanes & added.above(0));
        } else if self.con_change().is_some() && swing.wounding {
            let lanes = lanes & !body.has_trait(traits::IMMUNE_TO_CRITICALS);
            self.damage_constitution(body, Int::all(rule.wounding), lanes);
        }
    }

    /// Sets the rate, for a creature that can bleed.
    #[inline(always)]
    pub(super) fn bleed_at(&mut self, body: &mut Body<L>, rate: Int<L>, lanes: Mask<L>) {
        let lanes = lanes
            & body.hp().above(0)
            & body.is_alive()
            & !body.has_trait(traits::IMMUNE_TO_CRITICALS);
        let to = rate.min(self.plan.rules.bleeders.cap);
        let (who, by) = (body.who.index, to - body.bleeding());
        self.dice.note(lanes, Event::Changes { who, what: Change::Bleeding, by, to });
        body.set_bleeding(lanes, to);
    }

    /// The end of a turn. A wound opened during the turn does not bleed until the next.
    #[inline(always)]
    pub(super) fn bleed(&mut self, body: &mut Body<L>, rate_at_start: Int<L>, lanes: Mask<L>) {
        let loss = lanes.then(body.bleeding().min(rate_at_start));
        let lanes = loss.above(0);
        if lanes.any() {
            self.count_bled(&body.who, loss);
            body.lose_hp(lanes, loss);
            self.tell_hp(lanes, body, Change::Bleeds, loss);
            self.settle(body, lanes, lanes & self.is_fatal(body, body.hp()), Cause::Bleeding);
        }
    }

    #[inline(always)]
    pub(super) fn stop_bleeding(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        self.tell(lanes & body.bleeding().above(0), &body.who, What::StopsBleeding);
        body.end_bleeding(lanes);
    }
}
