//! Choosing whom to attack: the first, the weakest or a random one of the foes in reach who are up.
//! A random target is kept while it can be. Melee reaches the back rank only when nobody in the
//! front is up.
//!
//! Callers mark the `eligible` creatures, and then choose among them.

use std::ops::Range;

use edge20_model::creature::Targeting;

use super::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Marks the foes who are up, and whom the attack can reach.
    #[inline(always)]
    pub(super) fn mark_in_reach(&mut self, actor: usize, ranged: bool) {
        self.mark_those_up(self.foes_of(actor));
        if !ranged {
            self.shield_back_rank(actor);
        }
    }

    #[inline(always)]
    pub(super) fn shield_back_rank(&mut self, actor: usize) {
        let ranks = &self.plan.ranks[1 - self.plan.side_of(actor) as usize];
        if ranks.back.is_empty() {
            return;
        }
        let mut front_holds = Mask::all(false);
        for &foe in &ranks.front {
            front_holds |= self.creature(foe).is_up();
        }
        for &foe in &ranks.back {
            self.eligible[foe] &= !front_holds;
        }
    }

    #[inline(always)]
    pub(super) fn any_eligible(&self, among: Range<usize>) -> Mask<L> {
        let mut any = Mask::all(false);
        for &eligible in &self.eligible[among] {
            any |= eligible;
        }
        any
    }

    #[inline(always)]
    pub(super) fn first_eligible(&self, among: Range<usize>) -> Who<L> {
        let (mut chosen, mut found) = (Int::all(among.end as i16 - 1), Mask::all(false));
        for &eligible in &self.eligible[among.start..among.end - 1] {
            found |= eligible;
            chosen += found.then(-1);
        }
        Who::among(among, chosen)
    }

    /// Fewest hit points, then file order.
    #[inline(always)]
    pub(super) fn weakest_eligible(&self, among: Range<usize>) -> Who<L> {
        let (mut chosen, mut fewest) = (Int::all(among.start as i16), Int::all(i16::MAX));
        let mut index = chosen;
        for (eligible, it) in self.eligible[among.clone()].iter().zip(self.each_of(among.clone())) {
            let hp = eligible.pick(it.hp(), i16::MAX);
            chosen = chosen.max(hp.below(fewest).then(index));
            (fewest, index) = (fewest.min(hp), index + 1);
        }
        Who::among(among, chosen)
    }

    /// Keeps `current` where it is still eligible.
    #[inline(always)]
    fn random_eligible(
        &mut self,
        among: Range<usize>,
        current: Int<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) -> Who<L> {
        let (mut count, mut kept) = (Int::all(0), Mask::all(false));
        let mut index = Int::all(among.start as i16);
        for &eligible in &self.eligible[among.clone()] {
            kept |= eligible & current.is(index);
            (count, index) = (count + eligible.then(1), index + 1);
        }
        let mut chosen = kept.pick(current, among.start as i16);
        if (lanes & !kept).any() {
            let mut left = (!kept).then(self.dice.die(purpose, lanes & !kept, count.max(1)));
            // Steps past each creature that comes before the one rolled.
            for &eligible in &self.eligible[among.start..among.end - 1] {
                left += eligible.then(-1);
                chosen += left.above(0).then(1);
            }
        }
        Who::among(among, chosen)
    }

    /// One of the eligible foes, by the actor's own way of choosing.
    #[inline(always)]
    pub(super) fn choose_foe(
        &mut self,
        actor: usize,
        occasion: Occasion,
        lanes: Mask<L>,
    ) -> Who<L> {
        let foes = self.foes_of(actor);
        match self.plan.fighters[actor].target {
            Targeting::First => self.first_eligible(foes),
            Targeting::Weakest => self.weakest_eligible(foes),
            Targeting::Random => {
                let current = self.last_target(actor);
                self.random_eligible(foes, current, Purpose::new(occasion, Use::Target), lanes)
            }
        }
    }

    /// The target of a weapon attack.
    #[inline(always)]
    pub(super) fn target(
        &mut self,
        actor: usize,
        ranged: bool,
        occasion: Occasion,
        lanes: Mask<L>,
    ) -> Who<L> {
        let foes = self.foes_of(actor);
        if foes.len() == 1 {
            return Who::one(foes.start);
        }
        self.mark_in_reach(actor, ranged);
        self.choose_foe(actor, occasion, lanes)
    }
}
