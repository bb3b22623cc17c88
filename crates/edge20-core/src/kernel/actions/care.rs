//! First aid, healing spells and potions during a fight.

use crate::kernel::prelude::*;
use crate::plan::{Act, Choice};

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Helps the worst off of those who set the action off, if it can do them any good.
    pub(super) fn care(&mut self, actor: usize, choice: &Choice, lanes: Mask<L>) -> Mask<L> {
        vectorised!({
            let side = self.plan.allies_of(actor);
            for ally in side.clone() {
                let line = &self.lines[ally];
                let hurt = line[creature::HP].below(self.max_hp(&Who::one(ally)));
                self.eligible[ally] = line[creature::STATUS].lacks(status::DEAD)
                    & match choice.act {
                        Act::FirstAid => {
                            line[creature::STATUS].has(status::DYING)
                                | line[creature::BLEEDING].has(0xff)
                        }
                        Act::Potion(_) => hurt & Mask::all(ally == actor),
                        _ => hurt,
                    };
            }
            if !matches!(choice.act, Act::Potion(_)) {
                self.keep_who_set_it_off(actor, choice, false);
            }
            let lanes = lanes & self.any_eligible(side.clone());
            if !lanes.any() {
                return lanes;
            }
            let patient = self.weakest_eligible(side);
            let unhindered =
                if matches!(choice.act, Act::Heal(_)) { lanes } else { self.provoke(actor, lanes) };
            let works = self.pay(actor, choice, Some(patient.index), unhindered);
            if let Act::Heal(dice) | Act::Potion(dice) = choice.act {
                let amount =
                    self.dice.roll(Purpose::new(Occasion::Turn, Use::Healing), works, dice);
                self.heal(&patient, amount, self.plan.rules.dying.enabled, works);
            } else {
                self.first_aid(&mut self.body(&Who::one(actor)), &patient, works);
            }
            lanes
        })
    }
}
