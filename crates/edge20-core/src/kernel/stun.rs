//! House rule: a hit for half a creature's hit points may stun it.

use super::prelude::*;
use crate::plan::Plan;
use crate::scenario::SaveKind;

#[inline(always)]
pub(super) fn unshaken_by<L: Lanes>(plan: &Plan, max_hp: Int<L>, nature: Int<L>) -> Int<L> {
    let steady = nature.has(traits::IMMUNE_TO_STUN) | Mask::all(!plan.rules.stun.enabled);
    steady.pick(i16::MAX, (max_hp - 1) / plan.divisors.stun)
}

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
        let heavy = damage.above(self.threshold(Threshold::Unshaken, body));
        let lanes = lanes & heavy & body.status.lacks(status::DOWN);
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
