//! Spells and flasks aimed at foes.

use crate::kernel::hit::Blow;
use crate::kernel::prelude::*;
use crate::plan::{Choice, MOST_CREATURES, Swing, Wasted};

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Casts at up to `targets` conscious foes, leaving out those on whom it is `wasted`.
    pub(super) fn cast(
        &mut self,
        actor: usize,
        choice: &Choice,
        swing: &Swing,
        (targets, wasted): (usize, &Wasted),
        lanes: Mask<L>,
    ) -> Mask<L> {
        vectorised!({
            let foes = self.plan.foes_of(actor);
            self.mark_in_reach(actor, swing.ranged);
            let stuns = Mask::all(swing.inflicts.as_ref().is_some_and(|given| given.stuns));
            for foe in foes.clone().filter(|foe| wasted.unhurt >> foe & 1 != 0) {
                let immune = stuns & self.has_trait(&Who::one(foe), traits::IMMUNE_TO_STUN);
                let afflicts = match &wasted.condition {
                    Some(sign) => !immune & !self.shows(foe, sign),
                    None => Mask::all(false),
                };
                self.eligible[foe] &= afflicts;
            }
            if targets == 1 {
                self.keep_who_set_it_off(actor, choice, true);
            }
            let lanes = lanes
                & self.any_eligible(foes.clone())
                & (self.sides_have_met() | Mask::all(swing.ranged));
            if !lanes.any() {
                return lanes;
            }
            let works = self.pay(actor, choice, None, lanes);
            for nth in 0..targets.min(foes.len()) {
                let aimed = works & self.any_eligible(foes.clone()) & self.undecided();
                if !aimed.any() {
                    break;
                }
                let occasion = Occasion::SpellTarget(nth);
                let target = self.choose_foe(actor, occasion, aimed);
                for foe in foes.clone() {
                    self.eligible[foe] &= !target.is(foe);
                }
                if swing.bonus.is_some() {
                    self.touch(actor, swing, &target, occasion, aimed);
                } else {
                    let purposes = [
                        Purpose::new(Occasion::Turn, Use::Damage),
                        Purpose::new(occasion, Use::Save),
                    ];
                    self.land(actor, swing, &target, purposes, &Blow::plain(aimed));
                }
            }
            lanes
        })
    }

    #[inline(always)]
    fn touch(
        &mut self,
        actor: usize,
        swing: &Swing,
        target: &Who<L>,
        occasion: Occasion,
        lanes: Mask<L>,
    ) {
        let none = Mask::all(false);
        let hit = self.attack(actor, swing, target, occasion, [lanes, none]);
        if swing.splash > 0 {
            let mut bystanders = [none; MOST_CREATURES];
            for (near, ally) in bystanders.iter_mut().zip(self.plan.allies_of(actor)) {
                *near = self.threatens(ally, target.index);
            }
            self.splash(actor, swing, &bystanders, hit);
        }
    }
}
