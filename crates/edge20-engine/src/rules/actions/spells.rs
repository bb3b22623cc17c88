//! Spells and flasks aimed at foes. One is cast only at conscious foes on whom it is not wasted, and
//! at each of them once. It makes a touch attack on each, or else hits them all with one roll of its
//! damage.

use crate::plan::{Choice, Swing, Wasted};
use crate::rules::damage::Hit;
use crate::rules::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    pub(super) fn cast(
        &mut self,
        actor: usize,
        choice: &Choice,
        swing: &Swing,
        (targets, wasted): (usize, &Wasted),
        lanes: Mask<L>,
    ) -> Mask<L> {
        extra!({
            let foes = self.plan.foes_of(actor);
            self.mark_in_reach(actor, swing.ranged);
            let stuns = Mask::all(swing.inflicts.as_ref().is_some_and(|given| given.stuns));
            for foe in foes.clone().filter(|&foe| wasted.unhurt.contains(foe)) {
                let immune = stuns & self.has_trait(&Who::one(foe), traits::IMMUNE_TO_STUN);
                let afflicts = match &wasted.condition {
                    Some(test) => !immune & !self.shows(foe, test),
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
                    let hit =
                        self.attack(actor, swing, &target, occasion, [aimed, Mask::all(false)]);
                    if swing.splash > 0 {
                        self.splash(actor, swing, &target, hit);
                    }
                } else {
                    let purposes = [
                        Purpose::new(Occasion::Turn, Use::Damage),
                        Purpose::new(occasion, Use::Save),
                    ];
                    self.take_hit(actor, swing, &target, purposes, &Hit::plain(aimed));
                }
            }
            lanes
        })
    }
}
