//! Spells and flasks aimed at foes. One is cast only at conscious foes on whom it is not wasted, and
//! at each of them once. It makes a touch attack on each with each of its rays, or else hits them
//! all with one roll of its damage.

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
            for foe in foes.clone() {
                if swing.immune.contains(foe) {
                    self.eligible[foe] = Mask::all(false);
                } else if wasted.unhurt.contains(foe) {
                    let afflicts = self.would_afflict(swing, wasted, foe);
                    self.eligible[foe] &= afflicts;
                }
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
                    self.touch(actor, swing, &target, nth, aimed);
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

    /// Whether the spell has a condition that the foe lacks, and can be given.
    #[inline(always)]
    fn would_afflict(&self, swing: &Swing, wasted: &Wasted, foe: usize) -> Mask<L> {
        let (Some(given), Some(test)) = (&swing.inflicts, &wasted.condition) else {
            return Mask::all(false);
        };
        Who::one(foe).number(&given.immune).is(0) & !self.shows(foe, test)
    }

    /// The touch attacks on a spell's `nth` target. All rays are aimed before the first is rolled.
    #[inline(always)]
    fn touch(&mut self, actor: usize, swing: &Swing, target: &Who<L>, nth: usize, lanes: Mask<L>) {
        for ray in 0..swing.rays {
            let lanes = lanes & self.undecided() & !self.has_status(target, status::DEAD);
            let occasion = Occasion::SpellTarget(nth * swing.rays + ray);
            let hit = self.attack(actor, swing, target, occasion, [lanes, Mask::all(false)]);
            if swing.splash > 0 {
                self.splash(actor, swing, target, hit);
            }
        }
    }
}
