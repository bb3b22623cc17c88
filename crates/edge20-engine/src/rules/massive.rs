//! Massive damage: a single hit that reaches the threshold calls for a Fortitude save. Failing it is
//! death by the SRD; by the house rule the DC grows with the damage, and failing brings the victim
//! to the brink. The SRD spares what is destroyed at 0 hit points, and the house rule what is immune
//! to critical hits.

use edge20_model::creature::SaveKind;
use edge20_model::rules::FateUse;

use super::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn massive_damage(
        &mut self,
        body: &mut Body<L>,
        damage: Int<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) {
        let rule = &self.plan.rules.massive;
        let lanes = lanes
            & damage.at_least(body.who.number(&self.plan.numbers.massive_from))
            & body.is_alive();
        if !lanes.any() {
            return;
        }
        apart!(body, {
            let spared =
                if rule.enabled { traits::IMMUNE_TO_CRITICALS } else { traits::DIES_AT_ZERO };
            let lanes = lanes & !body.has_trait(spared | traits::NO_CONSTITUTION);
            let dc = if rule.enabled { self.injury_dc(damage) } else { Int::all(rule.srd_dc) };
            let failed = self.fails_save(body, SaveKind::Fort, dc, purpose.of(Use::Massive), lanes);

            let hp = body.hp().min(rule.hit_points);
            let fatal = if rule.enabled { failed & self.is_fatal(body, hp) } else { failed };
            let failed = failed & !self.spend_fate(&body.who, FateUse::Death, fatal);
            if rule.enabled {
                let lost = body.hp() - hp;
                body.set_hp(failed, hp);
                self.tell_hp(failed, body, Change::Loses, lost);
            }
            self.settle(body, failed, failed & fatal, Cause::MassiveDamage);
        })
    }
}
