//! A d20 roll. With edge, a second die is rolled at an offset and the better is kept; against it,
//! the worse. Attacks and saves fail on a natural 1 and succeed on a 20.
//!
//! A rule set may roll another die, whose lowest and highest results are then the natural 1 and 20.
//! It may also have any gain and any loss on one roll cancel to no edge.

use edge20_model::rules::{Mode, Natural};

use super::prelude::*;
use crate::plan::Ladder;
use crate::plan::conditions::lean;

/// Far enough off the die that going further changes nothing, and near enough not to overflow.
const FAR: i16 = 20_000;

/// The steps that count, given the ways that their sources lean; no way, unless edge cancels.
#[inline(always)]
pub fn uncancelled<L: Lanes>(steps: Int<L>, leans: Int<L>) -> Int<L> {
    (!leans.is(lean::GAINS | lean::LOSES)).then(steps)
}

impl Ladder {
    /// Net edge: all steps summed first, then held to the ladder.
    #[inline(always)]
    pub fn net<L: Lanes>(&self, steps: Int<L>) -> Int<L> {
        steps.clamp(self.lowest, self.highest)
    }

    #[inline(always)]
    fn offset<L: Lanes>(&self, edge: Int<L>) -> Int<L> {
        if self.mode != Mode::Ladder {
            return edge * self.step;
        }
        self.second_die(edge)
    }

    /// Makes the roll, and tells the log.
    #[inline(always)]
    pub fn roll<L: Lanes>(
        &self,
        dice: &mut impl Roller<L>,
        purpose: Purpose,
        lanes: Mask<L>,
        challenge: &Challenge<L>,
    ) -> Kept<L> {
        let faces = dice.faces(purpose, lanes, challenge);
        let kept = self.judge(challenge, faces);
        let used_for = purpose.used_for;
        dice.note(lanes, Event::D20 { used_for, challenge: *challenge, faces, kept });
        kept
    }

    /// Judges a roll from its two faces. The second matters only on the ladder, with edge.
    #[inline(always)]
    pub fn judge<L: Lanes>(&self, challenge: &Challenge<L>, faces: [Int<L>; 2]) -> Kept<L> {
        let ([first, second], edge) = (faces, challenge.edge);
        if self.mode != Mode::Ladder {
            return challenge.alone(first, first + challenge.offset);
        }
        let adjusted = second + challenge.offset;
        let (first_rank, second_rank) = match self.natural {
            Natural::BestOutcome if challenge.naturals => {
                (challenge.rank(first, first), challenge.rank(second, adjusted))
            }
            _ => (first, adjusted),
        };
        let keep_second = edge.above(0) & second_rank.above(first_rank)
            | edge.below(0) & second_rank.below(first_rank);
        let total = keep_second.pick(adjusted, first);
        match self.natural {
            Natural::Adjusted => {
                challenge.alone(total.clamp(challenge.die.lowest(), challenge.die.highest()), total)
            }
            _ => challenge.alone(keep_second.pick(second, first), total),
        }
    }

    /// The challenge for the roll that confirms a critical hit or miss.
    #[inline(always)]
    pub fn confirmation<L: Lanes>(&self, attack: &Challenge<L>) -> Challenge<L> {
        if self.on_confirm {
            *attack
        } else {
            Challenge { edge: Int::all(0), offset: Int::all(0), ..*attack }
        }
    }

    /// Whether, natural 1s and 20s aside, the roll always succeeds or always fails.
    #[inline(always)]
    pub fn off_the_rng<L: Lanes>(&self, challenge: &Challenge<L>) -> Mask<L> {
        let Challenge { die, need, edge, offset, .. } = *challenge;
        let shift = match self.mode {
            Mode::Ladder => edge.above(0).pick(offset.max(0), offset.min(0)),
            _ => offset,
        };
        need.at_most(shift + die.lowest()) | need.above(shift + die.highest())
    }
}

impl<L: Lanes> Challenge<L> {
    #[inline(always)]
    pub fn new(ladder: &Ladder, need: Int<L>, steps: Int<L>, naturals: bool) -> Self {
        let edge = ladder.net(steps);
        Self {
            die: ladder.die,
            need: need.clamp(-FAR, FAR),
            edge,
            offset: ladder.offset(edge),
            naturals,
        }
    }

    #[inline(always)]
    fn alone(&self, natural: Int<L>, total: Int<L>) -> Kept<L> {
        let mut success = total.at_least(self.need);
        if self.naturals {
            success = success & natural.above(self.die.lowest()) | natural.is(self.die.highest());
        }
        Kept { natural, total, success }
    }

    /// Success first, then a natural 20 over the rest over a natural 1, then the total.
    #[inline(always)]
    fn rank(&self, face: Int<L>, total: Int<L>) -> Int<L> {
        let success = self.alone(face, total).success;
        let (lowest, highest) = (face.is(self.die.lowest()), face.is(self.die.highest()));
        success.then(1024) + highest.then(256) - lowest.then(256) + total
    }
}
