//! Threatening, and what follows from it: flanking and attacks of opportunity.

use super::prelude::*;

impl<L: Lanes, R: Roller<L>> Fight<'_, L, R> {
    /// Whether the opening rounds are over, so that melee reaches anybody.
    #[inline(always)]
    pub(super) fn sides_have_met(&self) -> Mask<L> {
        let opening = self.plan.opening_rounds;
        self.trial[trial::ROUND].above(if opening > 0 { opening } else { -1 })
    }

    /// A creature threatens the one it last attacked, while it could do so again in melee.
    #[inline(always)]
    pub(super) fn threatens(&self, creature: usize, target: Int<L>) -> Mask<L> {
        let Some(first) =
            self.plan.fighters[creature].routine.first().filter(|swing| !swing.ranged)
        else {
            return Mask::all(false);
        };
        let line = &self.lines[creature];
        let armed = line[creature::STATUS].lacks(if first.held { status::DISARMED } else { 0 });
        (line[creature::LINKS] & 0xff).is(target)
            & armed
            & self.can_act(creature)
            & self.sides_have_met()
    }

    #[inline(always)]
    pub(super) fn flanks(&self, attacker: usize, target: &Who<L>) -> Mask<L> {
        let (mut flanks, allies) = (Mask::all(false), self.plan.allies_of(attacker));
        if !self.plan.flanking || allies.len() == 1 {
            return flanks;
        }
        for ally in allies {
            if ally != attacker {
                flanks |= self.threatens(ally, target.index);
            }
        }
        flanks & !self.has_trait(target, traits::IMMUNE_TO_FLANKING)
    }

    /// Each foe that threatens the actor may strike. Returns the lanes in which the action goes on.
    pub(super) fn provoke(&mut self, actor: usize, lanes: Mask<L>) -> Mask<L> {
        vectorised!({
            let (plan, who) = (self.plan, Who::one(actor));
            for foe in plan.foes_of(actor) {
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
