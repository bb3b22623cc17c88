//! House rule: a hit for half a creature's hit points may stun it.

use super::prelude::*;
use crate::scenario::SaveKind;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn stun(
        &mut self,
        body: &mut Body<L>,
        damage: Int<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) {
        let (rule, who) = (&self.plan.rules.stun, body.who);
        if !rule.enabled {
            return;
        }
        let heavy = damage.above((body.max_hp - 1) / self.plan.divisors.stun);
        let lanes = lanes
            & heavy
            & body.status.lacks(status::DOWN)
            & !body.has_trait(traits::IMMUNE_TO_STUN);
        if !lanes.any() {
            return;
        }
        let failed = self.fails_common_save(
            body,
            SaveKind::Fort,
            self.injury_dc(damage),
            purpose.of(Use::Stun),
            lanes,
        );
        if rule.rounds > 0 {
            let ends = (body.timers & 0xff).max(self.turn_ends(&who, rule.rounds));
            body.timers.set(failed, body.timers & !0xff | ends);
        }
        body.conditions.add_bits(failed, bit::STUNNED);
        self.reel(body, failed);
    }

    /// What being stunned does at once, whatever the cause.
    #[inline(always)]
    pub(super) fn reel(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        self.tell(lanes, &body.who, What::Stunned);
        body.status.add_bits(lanes, status::WAS_STUNNED);
        self.drop_weapon(body, lanes);
    }
}
