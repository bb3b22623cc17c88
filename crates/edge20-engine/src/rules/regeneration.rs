//! Regeneration is fast healing that never restores lethal damage: that of the kinds it names.
//!
//! A creature that regenerates makes no dying rolls. It dies once its lethal damage alone would have
//! killed it, or of an effect that deals no hit point damage. Only the lethal part of a hit can call
//! for a save against death. Other healing restores lethal damage first.

use super::hit::Damage;
use super::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn lethal_so_far(&self, who: &Who<L>) -> Int<L> {
        match self.lethal_damage() {
            Some(so_far) => self.get(who, so_far),
            None => Int::all(0),
        }
    }

    #[inline(always)]
    pub(super) fn set_lethal(&mut self, who: &Who<L>, to: Int<L>, lanes: Mask<L>) {
        if let Some(so_far) = self.lethal_damage() {
            self.set(who, so_far, lanes, to);
        }
    }

    /// Whether this much more lethal damage kills it.
    #[inline(always)]
    pub(super) fn dies_of_lethal(&self, body: &Body<L>, more: Int<L>) -> Mask<L> {
        if self.lethal_damage().is_none() {
            return Mask::all(false);
        }
        let left = body.max_hp - self.lethal_so_far(&body.who).saturating_add(more);
        self.regenerates(body) & left.at_most(self.threshold(Threshold::Dead, body))
    }

    /// The part of a hit that counts towards a save against death.
    #[inline(always)]
    pub(super) fn deadly(&self, body: &Body<L>, damage: Damage<L>) -> Int<L> {
        self.regenerates(body).pick(damage.lethal, damage.amount)
    }
}
