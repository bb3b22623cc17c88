//! House rule: fate points.

use super::attack_roll::AttackRoll;
use super::prelude::*;
use crate::plan::Field;
use crate::rules::FateUse;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Spends a point for `who` where the rules allow this use and somebody has one.
    /// Returns the lanes in which one was spent.
    #[inline(always)]
    pub(super) fn spend_fate(&mut self, who: &Who<L>, wanted: FateUse, lanes: Mask<L>) -> Mask<L> {
        if !S::EXTRAS {
            return Mask::all(false);
        }
        match self.plan.layout.fate {
            Some(points) if lanes.any() && self.plan.rules.fate.uses.contains(&wanted) => {
                self.find_fate(*who, wanted, points, lanes)
            }
            _ => Mask::all(false),
        }
    }

    /// Its own first, else from the living ally with most. Only its leader pays for a cohort.
    #[cold]
    fn find_fate(
        &mut self,
        who: Who<L>,
        wanted: FateUse,
        points: Field,
        lanes: Mask<L>,
    ) -> Mask<L> {
        vectorised!({
            let (plan, mut spent) = (self.plan, Mask::all(false));
            for (needy, fighter) in plan.fighters.iter().enumerate() {
                let lanes = lanes & who.is(needy);
                if !lanes.any() {
                    continue;
                }
                let (mut payer, mut most) = (Int::all(needy as i16), Int::<L>::all(0));
                let allies = self.allies_of(needy);
                for ally in allies.clone() {
                    if fighter.leader.is_none_or(|leader| ally == leader || ally == needy) {
                        let alive = self.lines[ally][creature::STATUS].lacks(status::DEAD);
                        let has = alive.then(*self.cell(points.of(ally)));
                        let claim = if ally == needy { has.above(0).then(i16::MAX) } else { has };
                        payer.set(claim.above(most), ally as i16);
                        most = most.max(claim);
                    }
                }
                let (payer, lanes) = (Who::among(allies, payer), lanes & most.above(0));
                self.set(&payer, points, lanes, self.get(&payer, points) - 1);
                self.tell(lanes, &payer, What::SpendsFate(needy, wanted));
                spent |= lanes;
            }
            spent
        })
    }

    /// Rolls a missed attack again, with a bonus that holds for its confirmation too.
    #[cold]
    pub(super) fn reroll(&mut self, roll: &mut AttackRoll<L>, purpose: Purpose, lanes: Mask<L>) {
        vectorised!({
            roll.challenge.need -= lanes.then(self.plan.rules.fate.reroll_bonus);
            let again =
                self.dice.d20(purpose.of(Use::Reroll), lanes, &self.plan.ladder, &roll.challenge);
            roll.kept.natural.set(lanes, again.natural);
            roll.kept.total.set(lanes, again.total);
            roll.kept.success |= lanes & again.success;
        })
    }
}
