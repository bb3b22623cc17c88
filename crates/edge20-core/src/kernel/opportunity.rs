//! Threatening, and what follows from it: flanking and attacks of opportunity.

use super::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Whether the opening rounds are over, so that melee reaches anybody.
    #[inline(always)]
    pub(super) fn sides_have_met(&self) -> Mask<L> {
        match self.plan.opening_rounds {
            opening @ 1.. if S::EXTRAS => self.trial[trial::ROUND].above(opening),
            _ => Mask::all(true),
        }
    }

    /// A creature threatens the one it last attacked, while it could do so again in melee.
    #[inline(always)]
    pub(super) fn threatens(&self, creature: usize, target: Int<L>) -> Mask<L> {
        self.menaces(creature, target) & self.sides_have_met()
    }

    #[inline(always)]
    fn menaces(&self, creature: usize, target: Int<L>) -> Mask<L> {
        let Some(needs_not) = self.plan.fighters[creature].threatens_unless else {
            return Mask::all(false);
        };
        let line = &self.lines[creature];
        let elsewhere = line[creature::LINKS] & 0xff ^ target;
        let unable = line[creature::STATUS] & needs_not
            | line[creature::CONDITIONS] & self.plan.conditions.no_actions;
        (elsewhere | unable).is(0)
    }

    #[inline(always)]
    pub(super) fn flanks(&self, attacker: usize, target: &Who<L>) -> Mask<L> {
        let mut flanks = Mask::all(false);
        for ally in self.allies_of(attacker) {
            if ally != attacker {
                flanks |= self.menaces(ally, target.index);
            }
        }
        flanks & self.sides_have_met() & !self.has_trait(target, traits::IMMUNE_TO_FLANKING)
    }

    /// Each foe that threatens the actor may strike. Returns the lanes in which the action goes on.
    pub(super) fn provoke(&mut self, actor: usize, lanes: Mask<L>) -> Mask<L> {
        vectorised!({
            let (plan, who) = (self.plan, Who::one(actor));
            for foe in self.foes_of(actor) {
                let strikes = lanes
                    & self.is_conscious(actor)
                    & self.threatens(foe, who.index)
                    & self.lines[foe][creature::STATUS].lacks(status::USED_OPPORTUNITY);
                if strikes.any() {
                    self.tell(strikes, &who, What::Provokes);
                    self.lines[foe][creature::STATUS].add_bits(strikes, status::USED_OPPORTUNITY);
                    let first = &plan.fighters[foe].routine[0];
                    self.attack(
                        foe,
                        first,
                        &who,
                        Occasion::Opportunity { foe },
                        [strikes, Mask::all(false)],
                    );
                }
            }
            lanes & self.can_act(actor)
        })
    }
}
