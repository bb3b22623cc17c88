//! The parts of a plan that only some fights have.
//!
//! The rules ask for them here. In a plain shape each is known to be absent, so the optimiser
//! drops the rule that uses it. `plan/contents.rs` says which plans are plain.

use edge20_model::creature::{Save, Side};

use super::prelude::*;
use crate::plan::{Choice, Delayed, Infliction, PlannedRider, Swing, traits};

impl<'a, L: Lanes, R, S: Shape> Fight<'a, L, R, S> {
    #[inline(always)]
    pub(super) fn extra<T: Default>(&self, part: T) -> T {
        if S::EXTRAS { part } else { T::default() }
    }

    #[inline(always)]
    pub fn surprise(&self) -> Option<Side> {
        self.extra(self.plan.surprise)
    }

    #[inline(always)]
    pub fn opening_rounds(&self) -> i16 {
        self.extra(self.plan.opening_rounds)
    }

    #[inline(always)]
    pub fn beyond_weapons(&self) -> bool {
        self.extra(self.contents.beyond_weapons())
    }

    #[inline(always)]
    pub fn has_fast_healing(&self) -> bool {
        self.extra(self.contents.fast_healing)
    }

    #[inline(always)]
    pub fn action_list(&self, creature: usize) -> &'a [Choice] {
        if S::EXTRAS { &self.plan.fighters[creature].choices } else { &[] }
    }

    #[inline(always)]
    pub fn footing(&self, creature: usize) -> Option<i16> {
        if S::EXTRAS { self.plan.fighters[creature].footing } else { None }
    }

    #[inline(always)]
    pub fn trade(&self, creature: usize) -> Option<Cell> {
        if S::EXTRAS { self.plan.fighters[creature].trade } else { None }
    }

    #[inline(always)]
    pub fn con_change(&self) -> Option<Field> {
        self.extra(self.plan.layout.con_change)
    }

    #[inline(always)]
    pub fn rage_rounds(&self) -> Option<Field> {
        self.extra(self.plan.layout.rage_rounds)
    }

    #[inline(always)]
    pub fn fate_points(&self) -> Option<Field> {
        self.extra(self.plan.layout.fate)
    }

    #[inline(always)]
    pub fn lethal_damage(&self) -> Option<Field> {
        self.extra(self.plan.layout.lethal)
    }

    #[inline(always)]
    pub fn delayed(&self) -> &'a [Delayed] {
        self.extra(&self.plan.delayed[..])
    }

    /// Each condition bit that runs out, with its timer.
    #[inline(always)]
    pub fn timed_conditions(&self) -> &'a [(i16, Field)] {
        self.extra(&self.plan.conditions.timed[..])
    }

    #[inline(always)]
    pub fn is_spell(&self, swing: &Swing) -> bool {
        self.extra(!swing.is_weapon)
    }

    #[inline(always)]
    pub fn save_against(&self, swing: &Swing) -> Option<(Save, bool)> {
        self.extra(swing.save)
    }

    #[inline(always)]
    pub fn is_half_energy(&self, swing: &Swing) -> bool {
        self.extra(swing.half_energy)
    }

    #[inline(always)]
    pub fn infliction<'s>(&self, swing: &'s Swing) -> Option<&'s Infliction> {
        self.extra(swing.inflicts.as_ref())
    }

    #[inline(always)]
    pub fn riders<'s>(&self, swing: &'s Swing) -> &'s [PlannedRider] {
        self.extra(&swing.riders[..])
    }

    #[inline(always)]
    pub fn regenerates(&self, body: &Body<L>) -> Mask<L> {
        if S::EXTRAS { body.has_trait(traits::REGENERATES) } else { Mask::all(false) }
    }

    #[inline(always)]
    pub fn is_raging(&self, creature: &impl State<L>) -> Mask<L> {
        if S::EXTRAS { creature.is(status::RAGING) } else { Mask::all(false) }
    }
}
