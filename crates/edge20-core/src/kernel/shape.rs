//! Shapes: what is known of a fight before it is compiled.
//!
//! The rules are written once, for any fight, and compiled again for two common kinds, in which
//! the optimiser drops the rules that cannot arise and unrolls the loops over creatures.

use std::ops::{Deref, DerefMut, Range};

use super::prelude::*;
use crate::plan::Plan;
use crate::scenario::Side;

pub(crate) trait Shape {
    /// Whether there may be anything that [`Plan::has_extras`] lists.
    const EXTRAS: bool;
    const ONE_AGAINST_ONE: bool;
    /// Where a fight keeps its lines. A fixed size spares a pointer and most bounds checks.
    type Lines<T: Copy>: DerefMut<Target = [T]>;

    /// At least `count` lines.
    fn lines<T: Copy>(blank: T, count: usize) -> Self::Lines<T>;
}

pub(crate) struct Fixed<T, const N: usize>([T; N]);

impl<T, const N: usize> Deref for Fixed<T, N> {
    type Target = [T];
    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const N: usize> DerefMut for Fixed<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

/// The most creatures on a side of a [`Brawl`]: what one shuffle can look up.
const BRAWLERS: usize = 8;

pub(crate) struct Any;
/// Weapons only.
pub(crate) struct Brawl;
/// Weapons only, one against one.
pub(crate) struct Duel;

impl Shape for Any {
    const EXTRAS: bool = true;
    const ONE_AGAINST_ONE: bool = false;
    type Lines<T: Copy> = Vec<T>;

    fn lines<T: Copy>(blank: T, count: usize) -> Self::Lines<T> {
        vec![blank; count]
    }
}

impl Shape for Brawl {
    const EXTRAS: bool = false;
    const ONE_AGAINST_ONE: bool = false;
    type Lines<T: Copy> = Fixed<T, { 2 * BRAWLERS }>;

    fn lines<T: Copy>(blank: T, _: usize) -> Self::Lines<T> {
        Fixed([blank; _])
    }
}

impl Shape for Duel {
    const EXTRAS: bool = false;
    const ONE_AGAINST_ONE: bool = true;
    type Lines<T: Copy> = Fixed<T, 2>;

    fn lines<T: Copy>(blank: T, _: usize) -> Self::Lines<T> {
        Fixed([blank; _])
    }
}

impl Plan {
    /// Whether it needs any extra cell or any rule beyond plain weapons and plain rounds.
    pub fn has_extras(&self) -> bool {
        self.eventful
            || !self.layout.extras.is_empty()
            || self.surprise.is_some()
            || self.opening_rounds > 0
            || self.fighters.iter().any(|fighter| fighter.footing.is_some())
            || self.party_size.max(self.fighters.len() - self.party_size) > BRAWLERS
    }
}

impl<L: Lanes, R, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn creatures(&self) -> usize {
        if S::ONE_AGAINST_ONE { 2 } else { self.plan.fighters.len() }
    }

    #[inline(always)]
    pub(super) fn lines_in_use(&self) -> usize {
        if S::EXTRAS { self.lines.len() } else { self.creatures() }
    }

    #[inline(always)]
    pub(super) fn party_size(&self) -> usize {
        if S::ONE_AGAINST_ONE { 1 } else { self.plan.party_size }
    }

    #[inline(always)]
    pub(super) fn side(&self, side: Side) -> Range<usize> {
        match side {
            Side::Party => 0..self.party_size(),
            Side::Foes => self.party_size()..self.creatures(),
        }
    }

    #[inline(always)]
    pub(super) fn allies_of(&self, creature: usize) -> Range<usize> {
        if S::ONE_AGAINST_ONE { creature..creature + 1 } else { self.plan.allies_of(creature) }
    }

    #[inline(always)]
    pub(super) fn foes_of(&self, creature: usize) -> Range<usize> {
        if S::ONE_AGAINST_ONE {
            creature ^ 1..(creature ^ 1) + 1
        } else {
            self.plan.foes_of(creature)
        }
    }

    /// A part of the plan that only a fight with extras can have.
    #[inline(always)]
    pub(super) fn extra<T>(&self, part: Option<T>) -> Option<T> {
        if S::EXTRAS { part } else { None }
    }
}
