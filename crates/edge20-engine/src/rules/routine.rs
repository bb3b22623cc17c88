//! Attacking with weapons: every swing of the routine with two actions, or the first with one. Each
//! swing chooses its own target. In the opening rounds only the ranged routine reaches anybody.
//!
//! A second claw that hits the same target rends it, once a turn.

use super::prelude::*;
use super::turn::Actions;
use crate::plan::Swing;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// The plain attack. Returns the lanes in which one was made.
    #[inline(always)]
    pub(super) fn fight_on(&mut self, actor: usize, actions: Actions<L>) -> Mask<L> {
        let (fighter, met) = (&self.plan.fighters[actor], self.sides_have_met());
        let mut attacked = Mask::all(false);
        if self.opening_rounds() > 0 {
            attacked = self.routine(actor, fighter.routine_if(false), actions.only(!met), None);
        }
        attacked | self.routine(actor, fighter.routine_if(true), actions.only(met), None)
    }

    /// In the `finishing` lanes, fallen foes come first. Returns the lanes in which it attacked.
    #[inline(always)]
    pub fn routine(
        &mut self,
        actor: usize,
        swings: &[Swing],
        mut actions: Actions<L>,
        finishing: Option<Mask<L>>,
    ) -> Mask<L> {
        common!({
            let (mut attacked, mut rent) = (Mask::all(false), Mask::all(false));
            let mut clawed = Who::<L>::nobody();
            for (nth, swing) in swings.iter().enumerate() {
                let lanes = self.can_swing(actor, swing, actions.one);
                actions = actions.after_a_swing();
                if !lanes.any() {
                    continue;
                }
                let occasion = Occasion::Swing(nth);
                let mut target = self.target(actor, swing.ranged, occasion, lanes);
                if let Some(finishing) = finishing {
                    target = self.fallen_first(actor, swing, target, finishing);
                }
                self.set_last_target(actor, &target, lanes);
                let rends = swing.damage.rend.is_some();
                let rend = if rends { !rent & target.index.is(clawed) } else { Mask::all(false) };
                let hit = self.attack(actor, swing, &target, occasion, [lanes, rend]);
                if rends {
                    clawed.set(hit, target.index);
                    rent |= hit & rend;
                }
                attacked |= lanes;
            }
            attacked
        })
    }

    #[inline(always)]
    pub(super) fn can_swing(&self, actor: usize, swing: &Swing, lanes: Mask<L>) -> Mask<L> {
        let armed = self.creature(actor).is_not(if swing.held { status::DISARMED } else { 0 });
        let lanes = lanes & armed & self.undecided();
        if swing.ranged { lanes } else { lanes & self.sides_have_met() }
    }
}
