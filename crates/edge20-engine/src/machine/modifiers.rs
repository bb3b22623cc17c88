//! What a creature's conditions are worth, looked up three bits at a time.

use super::prelude::*;
use crate::plan::conditions::{GROUPS, Modifier, bit};

/// A creature's conditions, less those that another of them hides.
#[derive(Clone, Copy)]
pub struct Shown<L: Lanes> {
    pub bits: Int<L>,
    who: Who<L>,
    groups: usize,
}

impl<L: Lanes> Shown<L> {
    /// What the conditions add to each of these numbers.
    #[inline(always)]
    pub fn sums<const N: usize>(&self, modifiers: [&Modifier; N]) -> [Int<L>; N] {
        let mut sums = [Int::all(0); N];
        self.add_group(&mut sums, modifiers, 0);
        self.add_group(&mut sums, modifiers, 1);
        if self.groups > 2 {
            self.add_group(&mut sums, modifiers, 2);
            if self.groups > 3 {
                for group in 3..GROUPS {
                    self.add_group(&mut sums, modifiers, group);
                }
                for (sum, modifier) in sums.iter_mut().zip(modifiers) {
                    *sum += self.who.number(&modifier.lasting);
                }
            }
        }
        sums
    }

    #[inline(always)]
    fn add_group<const N: usize>(
        &self,
        sums: &mut [Int<L>; N],
        modifiers: [&Modifier; N],
        group: usize,
    ) {
        let key = (self.bits >> (3 * group as u32)).key();
        for nth in 0..N {
            sums[nth] += key.look_up(&modifiers[nth].by_bits[group]);
        }
    }

    #[inline(always)]
    pub fn has(&self, conditions: i16) -> Mask<L> {
        self.bits.has(conditions)
    }

    #[inline(always)]
    pub fn highest(&self, modifier: &Modifier) -> Int<L> {
        let mut highest = self.who.number(&modifier.lasting);
        for (group, line) in modifier.by_bits[..self.groups].iter().enumerate() {
            highest = highest.max((self.bits >> (3 * group as u32)).key().look_up(line));
        }
        highest
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub fn shown(&self, who: &Who<L>, bits: Int<L>) -> Shown<L> {
        self.shown_in(self.plan.conditions.groups, who, bits)
    }

    /// An attacker's, with flanking in the lanes given.
    #[inline(always)]
    pub fn shown_attacking(&self, attacker: usize, flanks: Option<Mask<L>>) -> Shown<L> {
        let (mut bits, mut groups) =
            (self.creature(attacker).conditions(), self.plan.conditions.groups);
        if let Some(flanks) = flanks {
            bits.add_bits(flanks, bit::FLANKING);
            groups = groups.max(3);
        }
        self.shown_in(groups, &Who::one(attacker), bits)
    }

    #[inline(always)]
    fn shown_in(&self, groups: usize, who: &Who<L>, bits: Int<L>) -> Shown<L> {
        let hides = &self.plan.conditions.hides;
        let mut hidden = bits.key().look_up(&hides[0]) | (bits >> 3).key().look_up(&hides[1]);
        if self.plan.conditions.later_groups_hide {
            for (group, line) in (2..).zip(&hides[2..]) {
                hidden |= (bits >> (3 * group)).key().look_up(line);
            }
        }
        Shown { bits: bits & (hidden ^ -1), who: *who, groups }
    }
}
