//! Numbers that follow from a creature's maximum hit points. Each rule has its own formula; unless
//! Constitution can change in the fight, it is worked out once, here, and then looked up.

use super::prelude::*;
use crate::lanes::One;
use crate::machine::Thresholds;
use crate::plan::{Plan, Table};

#[derive(Clone, Copy)]
pub(super) enum Threshold {
    /// The most hit points at which it is dead.
    Dead,
    /// The most hit points at which it is bloodied.
    Bloodied,
    /// The most damage that cannot stun it.
    Stun,
    /// The hit points that it wakes with.
    Wakes,
}

impl Threshold {
    #[inline(always)]
    fn of<L: Lanes>(self, plan: &Plan, who: &Who<L>, max_hp: Int<L>, nature: Int<L>) -> Int<L> {
        match self {
            Self::Dead => super::dying::dead_at(plan, who, max_hp, nature),
            Self::Bloodied => super::bloodied::bloodied_at(plan, max_hp),
            Self::Stun => super::stun::stunned_above(plan, max_hp, nature),
            Self::Wakes => super::dying::wakes_with(plan, max_hp),
        }
    }
}

fn tables(plan: &Plan) -> Thresholds {
    let numbers = &plan.numbers;
    [Threshold::Dead, Threshold::Bloodied, Threshold::Stun, Threshold::Wakes].map(|threshold| {
        let mut table = Table::default();
        for creature in 0..plan.fighters.len() {
            let [max_hp, nature] =
                [&numbers.hp, &numbers.traits].map(|of| Int::all(of.as_flattened()[creature]));
            table.as_flattened_mut()[creature] =
                threshold.of::<One>(plan, &Who::one(creature), max_hp, nature).first();
        }
        table
    })
}

impl<'a, L: Lanes, R: Roller<L>, S: Shape> Fight<'a, L, R, S> {
    #[inline(always)]
    pub fn new(plan: &'a Plan, dice: R) -> Self {
        Self::with_thresholds(plan, dice, tables(plan))
    }

    #[inline(always)]
    pub(super) fn threshold(&self, threshold: Threshold, body: &Body<L>) -> Int<L> {
        match self.con_change() {
            Some(_) => threshold.of(self.plan, &body.who, body.max_hp, body.traits),
            None => body.who.number(&self.thresholds[threshold as usize]),
        }
    }
}
