//! Spells and flasks aimed at foes. One is cast only at foes who are up and on whom it is not wasted, and
//! at each of them once. It makes a touch attack on each with each of its rays, or else hits them
//! all with one roll of its damage.

use crate::plan::{Choice, CreatureSet, Swing};
use crate::rules::damage::Hit;
use crate::rules::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    pub(super) fn cast(
        &mut self,
        actor: usize,
        choice: &Choice,
        swing: &Swing,
        (targets, unhurt): (usize, CreatureSet),
        lanes: Mask<L>,
    ) -> Mask<L> {
        extra!({
            let foes = self.plan.foes_of(actor);
            self.mark_in_reach(actor, swing.ranged);
            for foe in foes.clone() {
                if swing.immune.contains(foe) {
                    self.eligible[foe] = Mask::all(false);
                } else if unhurt.contains(foe) {
                    let changes = match self.results_of(swing) {
                        Some(spell) => self.would_change(&spell.results, foe),
                        None => Mask::all(false),
                    };
                    self.eligible[foe] &= changes;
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
                let aimed = works
                    & self.any_eligible(foes.clone())
                    & self.undecided()
                    & self.can_act(self.creature(actor));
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

    /// The touch attacks on a spell's `nth` target. All rays are aimed before the first is rolled.
    #[inline(always)]
    fn touch(&mut self, actor: usize, swing: &Swing, target: &Who<L>, nth: usize, lanes: Mask<L>) {
        for ray in 0..swing.rays {
            let able = self.undecided() & self.can_act(self.creature(actor));
            let lanes = lanes & able & !self.has_status(target, status::DEAD | status::OUT);
            let occasion = Occasion::SpellTarget(nth * swing.rays + ray);
            let hit = self.attack(actor, swing, target, occasion, [lanes, Mask::all(false)]);
            if swing.splash > 0 {
                self.splash(actor, swing, target, hit);
            }
        }
    }
}
