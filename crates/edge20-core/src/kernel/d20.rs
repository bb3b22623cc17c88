//! One d20 roll: the edge ladder, natural 1s and 20s, and falling off the RNG.

use crate::lanes::{Int, Lanes, Line, Mask};
use crate::rules::{Edge, Mode, Natural};

/// Far enough off the die that going further changes nothing, and near enough not to overflow.
const FAR: i16 = 20_000;
const MOST_STEPS: i16 = 500;

/// The edge rules as plain numbers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ladder {
    pub mode: Mode,
    natural: Natural,
    pub on_confirm: bool,
    step: i16,
    /// The range that net edge is held to.
    pub lowest: i16,
    pub highest: i16,
    /// The second die's offset by the size of the edge, eight sizes to a line.
    gain: [Line; 2],
    lose: [Line; 2],
    long: bool,
}

/// What a roll is up against.
#[derive(Clone, Copy)]
pub(crate) struct Challenge<L: Lanes> {
    /// The target number less the bonus, after flat points.
    pub need: Int<L>,
    /// Net edge, from [`Ladder::net`].
    pub edge: Int<L>,
    /// What the second die adds to its face; or, off the ladder, what the steps add to the first.
    pub offset: Int<L>,
    /// Attacks and saves fail on a natural 1 and succeed on a 20; checks do neither.
    pub naturals: bool,
}

/// The die that counts.
#[derive(Clone, Copy)]
pub(crate) struct Kept<L: Lanes> {
    pub natural: Int<L>,
    /// The face with its offset or flat steps: what meets `need`.
    pub total: Int<L>,
    pub success: Mask<L>,
}

impl Ladder {
    pub fn new(edge: &Edge) -> Self {
        let by_size = |offsets: &[i16]| {
            let mut lines = [[0; 8]; 2];
            lines.as_flattened_mut()[1..=offsets.len()].copy_from_slice(offsets);
            lines
        };
        let (lowest, highest) = match edge.mode {
            Mode::Off => (0, 0),
            Mode::Flat if !edge.cap_flat => (-MOST_STEPS, MOST_STEPS),
            Mode::Flat | Mode::Ladder => (-(edge.lose.len() as i16), edge.gain.len() as i16),
        };
        Self {
            mode: edge.mode,
            natural: edge.natural,
            on_confirm: edge.on_confirm,
            step: edge.step,
            lowest,
            highest,
            gain: by_size(&edge.gain),
            lose: by_size(&edge.lose),
            long: highest.max(-lowest) > 7,
        }
    }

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
        let size = edge.max(Int::all(0) - edge);
        let (key, gaining) = (size.key(), edge.above(0));
        let offset = gaining.pick(key.look_up(&self.gain[0]), key.look_up(&self.lose[0]));
        if !self.long {
            return offset;
        }
        size.above(7)
            .pick(gaining.pick(key.look_up(&self.gain[1]), key.look_up(&self.lose[1])), offset)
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
            Natural::Adjusted => challenge.alone(total.clamp(1, 20), total),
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
        let Challenge { need, edge, offset, .. } = *challenge;
        let shift = match self.mode {
            Mode::Ladder => edge.above(0).pick(offset.max(0), offset.min(0)),
            _ => offset,
        };
        need.at_most(shift + 1) | need.above(shift + 20)
    }
}

impl<L: Lanes> Challenge<L> {
    #[inline(always)]
    pub fn new(ladder: &Ladder, need: Int<L>, steps: Int<L>, naturals: bool) -> Self {
        let edge = ladder.net(steps);
        Self { need: need.clamp(-FAR, FAR), edge, offset: ladder.offset(edge), naturals }
    }

    #[inline(always)]
    fn alone(&self, natural: Int<L>, total: Int<L>) -> Kept<L> {
        let mut success = total.at_least(self.need);
        if self.naturals {
            success = success & natural.above(1) | natural.is(20);
        }
        Kept { natural, total, success }
    }

    /// Success first, then a natural 20 over the rest over a natural 1, then the total.
    #[inline(always)]
    fn rank(&self, face: Int<L>, total: Int<L>) -> Int<L> {
        let success = self.alone(face, total).success;
        success.then(1024) + face.is(20).then(256) - face.is(1).then(256) + total
    }
}
