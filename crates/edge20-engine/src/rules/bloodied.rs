//! House rule: a creature down to a quarter of its hit points is bloodied, unless it rages or is
//! immune to critical hits. A bloodied caster must concentrate or lose its spell.

use super::prelude::*;
use crate::plan::Plan;
use crate::plan::effects::follows;

#[inline(always)]
pub(super) fn bloodied_at<L: Lanes>(plan: &Plan, max_hp: Int<L>) -> Int<L> {
    max_hp / plan.divisors.bloodied
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    fn is_low(&self, body: &Body<L>) -> Mask<L> {
        body.hp().at_most(self.threshold(Threshold::Bloodied, body))
    }

    /// Whether its wounds leave it bloodied. An action can ask this under any rule set.
    #[inline(always)]
    pub(super) fn is_bloodied(&self, body: &Body<L>) -> Mask<L> {
        self.is_low(body) & !body.has_trait(traits::IMMUNE_TO_CRITICALS) & !self.is_raging(body)
    }

    /// Brings the condition, and any that a `while` gives, into line with the creature's hit points, after they have changed.
    #[inline(always)]
    pub(super) fn check_bloodied(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let (low, bloodied) = (lanes & self.is_low(body), lanes & self.is_bloodied(body));
        // Noted under every rule set, so that comebacks can be compared.
        self.fall_behind(&body.who, low);
        if self.plan.rules.bloodied.enabled {
            let fights_on = bloodied & body.is_conscious();
            let news = body.lacks(bit::BLOODIED) | body.is_not(status::WAS_BLOODIED);
            self.tell(fights_on & news, &body.who, What::Bloodied);
            body.mark(fights_on, status::WAS_BLOODIED);
            body.lose(lanes, bit::BLOODIED);
            body.gain_unless_dead(bloodied, body.is(status::DEAD), bit::BLOODIED);
        }
        self.follow(follows::HP, body, lanes);
    }

    /// Returns the lanes that lose the spell.
    #[inline(always)]
    pub(super) fn loses_concentration(
        &mut self,
        caster: usize,
        spell_level: i16,
        lanes: Mask<L>,
    ) -> Mask<L> {
        let (plan, mut body) = (self.plan, self.body(&Who::one(caster)));
        let lanes = lanes & self.has_any(&body.who, body.conditions(), &plan.conditions.bloodied);
        if !lanes.any() {
            return lanes;
        }
        // The DC already allows for being bloodied, so the check is made without it.
        body.lose(lanes, bit::BLOODIED);
        let tracked = plan.conditions.bloodied.tracked.first().map(|&it| &self.tracked()[it]);
        let fields = tracked.map_or([None; 2], |it| [it.given, it.held]);
        let mut kept = [Int::all(0); 2];
        self.swap_fields(caster, fields, &mut kept);
        let bonus = self.con_shift(&body.who) + plan.fighters[caster].concentration;
        let dc = plan.rules.bloodied.concentration_dc + spell_level;
        let purpose = Purpose::new(Occasion::Turn, Use::Concentration);
        let lost = self.fails_check(&body, bonus, dc, purpose, lanes);
        self.swap_fields(caster, fields, &mut kept);
        lost
    }
}
