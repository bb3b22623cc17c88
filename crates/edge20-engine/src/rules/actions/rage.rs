//! Rage: once a fight, as a free action, a creature grows stronger, tougher and easier to hit. It is
//! never bloodied while it rages. The turn in which it begins is the first of its rounds, and after
//! the last it is fatigued.

use crate::plan::{Choice, Swing};
use crate::rules::prelude::*;
use crate::rules::stance::Attacker;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    pub(super) fn rage(
        &mut self,
        actor: usize,
        choice: &Choice,
        rounds: i16,
        lanes: Mask<L>,
    ) -> Mask<L> {
        extra!({
            let (plan, mut body) = (self.plan, self.body(&Who::one(actor)));
            let Some(left) = self.rage_rounds() else { return lanes };
            let lanes = lanes & self.get(&body.who, left).is(0);
            if !lanes.any() {
                return lanes;
            }
            self.pay(actor, choice, None, lanes);
            self.set(&body.who, left, lanes, rounds);
            body.mark(lanes, status::RAGING);
            body.lose(lanes, bit::BLOODIED);
            self.change_con(&mut body, Int::all(plan.rules.rage.constitution), lanes);
            self.put(&body);
            lanes
        })
    }

    #[inline(always)]
    pub(in crate::rules) fn run_down_rage(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let (plan, who) = (self.plan, body.who);
        let raging = lanes & self.is_raging(body) & body.is_alive();
        let Some(rounds) = self.rage_rounds() else { return };
        if !raging.any() {
            return;
        }
        let left = self.get(&who, rounds) - 1;
        let ends = raging & left.is(0);
        self.set(&who, rounds, raging, ends.pick(-1, left));
        if ends.any() {
            self.tell(ends, &who, What::RageEnds);
            body.unmark(ends, status::RAGING);
            for fatigued in self.tracked().iter().filter(|it| it.name == "fatigued") {
                self.add_levels(body, fatigued, Int::all(1), None, ends);
            }
            self.change_con(body, Int::all(-plan.rules.rage.constitution), ends);
            self.check_bloodied(body, ends);
        }
    }

    #[inline(always)]
    pub(in crate::rules) fn rage_ac(&self, target: &Who<L>) -> Int<L> {
        match self.rage_rounds() {
            Some(_) => self.has_status(target, status::RAGING).then(self.plan.rules.rage.ac),
            None => Int::all(0),
        }
    }

    /// For a melee weapon.
    #[inline(always)]
    pub(in crate::rules) fn add_rage(&self, who: usize, swing: &Swing, to: &mut Attacker<L>) {
        let raging = self.is_raging(self.creature(who));
        let strength = self.plan.rules.rage.strength / 2;
        to.bonus += raging.then(strength);
        to.damage_points += raging.then(if swing.two_handed { strength * 3 / 2 } else { strength });
    }
}
