//! House rule: a creature down to a quarter of its hit points is bloodied.

use super::prelude::*;
use crate::plan::Plan;

#[inline(always)]
pub(super) fn bloodied_at<L: Lanes>(plan: &Plan, max_hp: Int<L>) -> Int<L> {
    max_hp / plan.divisors.bloodied
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Brings the condition into line with the creature's hit points, after they have changed.
    #[inline(always)]
    pub(super) fn check_bloodied(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let low = lanes & body.hp.at_most(self.threshold(Threshold::Bloodied, body));

        // Who fell behind first is noted under every rule set, so that comebacks can be compared.
        let in_party = body.who.index.below(self.party_size() as i16);
        let first = low & self.trial[trial::RESULT].lacks(result::BEHIND);
        self.trial[trial::RESULT] |=
            first.then(in_party.pick(result::PARTY_BEHIND, result::FOES_BEHIND));

        if self.plan.rules.bloodied.enabled {
            let mut bloodied = low & !body.has_trait(traits::IMMUNE_TO_CRITICALS);
            if S::EXTRAS {
                bloodied &= body.status.lacks(status::RAGING);
            }
            let fights_on = bloodied & body.status.lacks(status::DOWN);
            let news =
                body.conditions.lacks(bit::BLOODIED) | body.status.lacks(status::WAS_BLOODIED);
            self.tell(fights_on & news, &body.who, What::Bloodied);
            body.status.add_bits(fights_on, status::WAS_BLOODIED);
            body.conditions.remove_bits(lanes, bit::BLOODIED);
            body.conditions.add_bits(bloodied, bit::BLOODIED);
        }
    }

    /// A bloodied caster must concentrate. Returns the lanes that lose the spell.
    #[inline(always)]
    pub(super) fn loses_concentration(
        &mut self,
        caster: usize,
        spell_level: i16,
        lanes: Mask<L>,
    ) -> Mask<L> {
        let (plan, mut body) = (self.plan, self.body(&Who::one(caster)));
        let lanes = lanes & body.conditions.has(plan.conditions.bloodied);
        if !lanes.any() {
            return lanes;
        }
        // The DC already allows for being bloodied.
        body.conditions &= !plan.conditions.bloodied;
        let bonus = self.con_shift(&body.who) + plan.fighters[caster].concentration;
        let dc = plan.rules.bloodied.concentration_dc + spell_level;
        self.fails_check(&body, bonus, dc, Purpose::new(Occasion::Turn, Use::Concentration), lanes)
    }
}
