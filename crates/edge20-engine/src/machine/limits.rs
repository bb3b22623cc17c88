//! How often an effect has passed: in the fight, in this round, and for each receiver.

use super::prelude::*;
use crate::plan::PlannedEffect;

/// The bits that count a round's times. The round stands above them.
const TIMES: u32 = 5;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    fn times_this_round(&self, bearer: &Who<L>, record: Field) -> Int<L> {
        (self.get(bearer, record) - (self.round().max(0) << TIMES)).max(0)
    }

    #[inline(always)]
    pub fn has_uses(&self, effect: &PlannedEffect, bearer: &Who<L>) -> Mask<L> {
        let mut has = Mask::all(true);
        if let Some(left) = effect.uses {
            has &= self.get(bearer, left).above(0);
        }
        if let Some((most, record)) = effect.per_round {
            has &= self.times_this_round(bearer, record).below(most);
        }
        has
    }

    #[inline(always)]
    pub fn spend_use(&mut self, effect: &PlannedEffect, bearer: &Who<L>, lanes: Mask<L>) {
        if let Some(left) = effect.uses {
            self.set(bearer, left, lanes, self.get(bearer, left) - 1);
        }
        if let Some((_, record)) = effect.per_round {
            let times = self.times_this_round(bearer, record) + 1;
            self.set(bearer, record, lanes, self.round().max(0) << TIMES | times);
        }
    }

    /// Whether a `once_each` effect has passed for these two already.
    #[inline(always)]
    pub fn has_passed(&self, effect: &PlannedEffect, [bearer, receiver]: [&Who<L>; 2]) -> Mask<L> {
        let mut found = Int::all(0);
        for (record, bits) in &effect.once_each {
            found |= self.get(bearer, *record) & receiver.number(bits);
        }
        !found.is(0)
    }

    #[inline(always)]
    pub fn note_passing(
        &mut self,
        effect: &PlannedEffect,
        [bearer, receiver]: [&Who<L>; 2],
        lanes: Mask<L>,
    ) {
        for (record, bits) in &effect.once_each {
            self.set(bearer, *record, lanes, self.get(bearer, *record) | receiver.number(bits));
        }
    }
}
