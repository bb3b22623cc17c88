//! Rage: stronger and tougher for some rounds, never bloodied, and fatigued afterwards.

use crate::kernel::prelude::*;
use crate::plan::{Choice, Field, Swing};

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Once a fight, as a free action.
    pub(super) fn rage(
        &mut self,
        actor: usize,
        choice: &Choice,
        rounds: i16,
        lanes: Mask<L>,
    ) -> Mask<L> {
        vectorised!({
            let (plan, mut body) = (self.plan, self.body(&Who::one(actor)));
            let lanes =
                lanes & body.status.lacks(status::RAGING) & body.conditions.lacks(plan.after_rage);
            let (Some(left), true) = (plan.layout.rage_rounds, lanes.any()) else { return lanes };
            self.pay(actor, choice, None, lanes);
            self.cell(left.of(actor)).set(lanes, rounds);
            body.status.add_bits(lanes, status::RAGING);
            body.conditions.remove_bits(lanes, bit::BLOODIED);
            self.change_con(&mut body, Int::all(plan.rules.rage.constitution), lanes);
            self.put(&body);
            lanes
        })
    }

    /// The turn in which it began is its first round.
    #[inline(always)]
    pub(in crate::kernel) fn run_down_rage(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let (plan, who) = (self.plan, body.who);
        let raging = lanes & (body.status & (status::RAGING | status::DEAD)).is(status::RAGING);
        let (Some(field), true) = (plan.layout.rage_rounds, raging.any()) else { return };
        let left = self.get(&who, field) - 1;
        self.set(&who, field, raging, left);
        let ends = raging & left.is(0);
        if ends.any() {
            self.tell(ends, &who, What::RageEnds);
            body.status.remove_bits(ends, status::RAGING);
            body.conditions.add_bits(ends, plan.after_rage);
            self.change_con(body, Int::all(-plan.rules.rage.constitution), ends);
            self.check_bloodied(body, ends);
        }
    }

    #[inline(always)]
    pub(in crate::kernel) fn rage_ac(&self, target: &Who<L>) -> Int<L> {
        if self.plan.layout.rage_rounds.is_none() {
            return Int::all(0);
        }
        self.get(target, Field::own(creature::STATUS))
            .has(status::RAGING)
            .then(self.plan.rules.rage.ac)
    }

    /// What rage and Power Attack add to a melee weapon's attack and damage.
    #[inline(always)]
    pub(in crate::kernel) fn fury(&self, attacker: usize, swing: &Swing) -> [Int<L>; 2] {
        if swing.ranged || !swing.is_weapon {
            return [Int::all(0); 2];
        }
        let raging = self.lines[attacker][creature::STATUS].has(status::RAGING);
        let strength = self.plan.rules.rage.strength / 2;
        let trade = match self.plan.fighters[attacker].trade {
            Some(cell) => self.lines.as_flattened()[cell.0],
            None => Int::all(0),
        };
        let on_damage = match swing.two_handed {
            true => raging.then(strength * 3 / 2) + trade * 2,
            false => raging.then(strength) + trade,
        };
        [raging.then(strength) - trade, on_damage]
    }
}
