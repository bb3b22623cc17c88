//! Massive damage: death by the SRD, or the brink of it by the house rule.

use super::event::Change;
use super::prelude::*;
use crate::rules::FateUse;
use crate::scenario::SaveKind;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn massive_damage(
        &mut self,
        body: &mut Body<L>,
        damage: Int<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) {
        let lanes = lanes
            & damage.at_least(self.plan.rules.massive.threshold)
            & body.status.lacks(status::DEAD);
        if lanes.any() {
            lend!(body, self.withstand(body, damage, purpose.of(Use::Massive), lanes));
        }
    }

    fn withstand(&mut self, body: &mut Body<L>, damage: Int<L>, purpose: Purpose, lanes: Mask<L>) {
        vectorised!({
            let (rule, who) = (&self.plan.rules.massive, body.who);
            let lanes = lanes & !body.has_trait(traits::IMMUNE_TO_CRITICALS);
            let dc = if rule.enabled { self.injury_dc(damage) } else { Int::all(rule.srd_dc) };
            let failed = self.fails_save(body, SaveKind::Fort, dc, purpose, lanes);

            let hp = body.hp.min(rule.hit_points);
            let fatal = if rule.enabled { failed & self.is_fatal(body, hp) } else { failed };
            let failed = failed & !self.spend_fate(&who, FateUse::Death, fatal);
            if rule.enabled {
                let lost = body.hp - hp;
                body.hp.set(failed, hp);
                self.tell_hp(failed, body, Change::Loses, lost);
            }
            self.settle(body, failed, failed & fatal, Cause::MassiveDamage);
        })
    }
}
