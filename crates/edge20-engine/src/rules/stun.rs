//! House rule: a hit for half a creature's hit points calls for a Fortitude save, and stuns it on a
//! failure. Whoever is stunned, by this or anything else, drops its weapon.

use edge20_model::creature::SaveKind;

use super::prelude::*;
use crate::plan::Plan;

#[inline(always)]
pub(super) fn stunned_above<L: Lanes>(plan: &Plan, max_hp: Int<L>, nature: Int<L>) -> Int<L> {
    let never = nature.has(traits::IMMUNE_TO_STUN | traits::NO_CONSTITUTION)
        | Mask::all(!plan.rules.stun.enabled);
    never.pick(i16::MAX, (max_hp - 1) / plan.divisors.stun)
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
        let heavy = damage.above(self.threshold(Threshold::Stun, body));
        let lanes = lanes & heavy & body.is_conscious();
        if !lanes.any() {
            return;
        }
        let (rounds, dc) = (self.plan.rules.stun.rounds, self.injury_dc(damage));
        let failed = self.fails_save(body, SaveKind::Fort, dc, purpose.of(Use::Stun), lanes);
        if rounds > 0 {
            body.keep_stunned(failed, self.turn_ends(&body.who, rounds));
        }
        body.gain(failed, bit::STUNNED);
        self.become_stunned(body, failed);
    }

    #[inline(always)]
    pub(super) fn become_stunned(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        self.tell(lanes, &body.who, What::Stunned);
        body.mark(lanes, status::WAS_STUNNED);
        self.drop_weapon(body, lanes);
    }
}
