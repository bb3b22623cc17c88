//! Attacks on the fallen: finishing them off, and the coup de grace.

use crate::kernel::hit::Blow;
use crate::kernel::prelude::*;
use crate::kernel::turn::Actions;
use crate::plan::{Choice, Swing};
use crate::rules::FateUse;
use crate::scenario::SaveKind;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Marks the living foes in reach that have one of these condition bits.
    #[inline(always)]
    fn mark_victims(&mut self, actor: usize, swing: &Swing, conditions: i16) -> Mask<L> {
        for foe in self.plan.foes_of(actor) {
            let line = &self.lines[foe];
            self.eligible[foe] = line[creature::CONDITIONS].has(conditions)
                & line[creature::STATUS].lacks(status::DEAD);
        }
        if !swing.ranged {
            self.shield_back_rank(actor);
        }
        self.any_eligible(self.plan.foes_of(actor))
    }

    /// The first fallen foe in the `finishing` lanes that have one, else the `usual` target.
    pub(in crate::kernel) fn fallen_first(
        &mut self,
        actor: usize,
        swing: &Swing,
        usual: Who<L>,
        finishing: Mask<L>,
    ) -> Who<L> {
        vectorised!({
            let finishing = finishing & self.mark_victims(actor, swing, bit::UNCONSCIOUS);
            let foes = self.plan.foes_of(actor);
            Who::among(foes.clone(), finishing.pick(self.first_eligible(foes).index, usual.index))
        })
    }

    pub(super) fn finish_off(
        &mut self,
        actor: usize,
        choice: &Choice,
        actions: Actions<L>,
    ) -> Mask<L> {
        vectorised!({
            let swings = &self.plan.fighters[actor].routine;
            let Some(first) = swings.first() else { return Mask::all(false) };
            let lanes = self.can_swing(actor, first, actions.one)
                & self.mark_victims(actor, first, bit::UNCONSCIOUS);
            self.pay(actor, choice, None, lanes);
            self.routine(actor, swings, actions.only(lanes), lanes)
        })
    }

    /// Both actions: a critical hit on a helpless foe, who then saves or dies.
    pub(super) fn coup_de_grace(
        &mut self,
        actor: usize,
        choice: &Choice,
        lanes: Mask<L>,
    ) -> Mask<L> {
        vectorised!({
            let (plan, foes) = (self.plan, self.plan.foes_of(actor));
            let Some(swing) = plan.fighters[actor].routine.first() else { return Mask::all(false) };
            self.mark_victims(actor, swing, plan.conditions.helpless);
            for foe in foes.clone() {
                let immune = self.has_trait(&Who::one(foe), traits::IMMUNE_TO_CRITICALS);
                self.eligible[foe] &= !immune;
            }
            let lanes = self.can_swing(actor, swing, lanes)
                & self.sides_have_met()
                & self.any_eligible(foes.clone());
            let victim = self.first_eligible(foes);
            let lanes = lanes & !self.spend_fate(&victim, FateUse::Death, lanes);
            if !lanes.any() {
                return lanes;
            }
            self.pay(actor, choice, Some(victim.index), lanes);
            let strikes = self.provoke(actor, lanes);
            self.engage(actor, &victim, strikes);

            let purpose = Purpose::new(Occasion::Swing(0), Use::CoupDeGrace);
            let blow = Blow {
                critical: strikes,
                sneak: strikes & Mask::all(swing.sneak.is_some()),
                points: self.stance(actor, swing, &victim).damage_points,
                ..Blow::plain(strikes)
            };
            let damage = self.land(actor, swing, &victim, [purpose; 2], &blow);
            let mut body = self.body(&victim);
            let survived = strikes & damage.above(0) & body.status.lacks(status::DEAD);
            let dc = damage.saturating_add(plan.rules.coup_de_grace.dc_base);
            let failed = self.fails_save(&body, SaveKind::Fort, dc, purpose, survived);
            self.kill(&mut body, failed, Cause::CoupDeGrace);
            self.put(&body);
            self.decide(failed);
            lanes
        })
    }
}
