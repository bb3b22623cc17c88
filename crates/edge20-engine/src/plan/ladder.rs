//! The die and the edge ladder as plain numbers.

use edge20_model::rules::{Die, Keys, Mode, Natural, Stacking};

use crate::lanes::{Int, Lanes, Line};

const MOST_STEPS: i16 = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    pub die: Die,
    pub mode: Mode,
    /// Whether a gain and a loss on one roll leave no edge.
    pub cancels: bool,
    pub(crate) natural: Natural,
    pub on_confirm: bool,
    pub(crate) step: i16,
    /// The range that net edge is held to.
    pub lowest: i16,
    pub highest: i16,
    /// The second die's offset by the size of the edge, eight sizes to a line.
    gain: [Line; 2],
    lose: [Line; 2],
    long: bool,
    /// Each result of the die, and the ways to roll each.
    results: Vec<i16>,
    ways: Vec<u64>,
}

impl Ladder {
    pub fn new(rules: &Keys) -> Self {
        let edge = &rules.edge;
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
        let (results, ways) = rules.die.roll.results().into_iter().unzip();
        Self {
            die: rules.die.roll,
            mode: edge.mode,
            cancels: edge.stacking == Stacking::Cancel && edge.mode != Mode::Off,
            natural: edge.natural,
            on_confirm: edge.on_confirm,
            step: edge.step,
            lowest,
            highest,
            gain: by_size(&edge.gain),
            lose: by_size(&edge.lose),
            long: highest.max(-lowest) > 7,
            results,
            ways,
        }
    }

    #[inline(always)]
    fn each_result(&self) -> impl Iterator<Item = (i16, u64)> {
        self.results.iter().zip(&self.ways).map(|(&result, &ways)| (result, ways))
    }

    /// Every pair of results of the die, with the ways to roll it.
    pub fn pairs(&self) -> impl Iterator<Item = ([i16; 2], f64)> {
        self.each_result().flat_map(|(first, ways)| {
            self.each_result()
                .map(move |(second, more)| ([first, second], ways as f64 * more as f64))
        })
    }

    /// The ways to roll a pair that `holds`. Counted in whole numbers, which vectorise.
    #[inline(always)]
    pub fn ways_that(&self, holds: impl Fn([i16; 2]) -> bool) -> f64 {
        let after = |first: i16| {
            let seconds = self.each_result();
            seconds.map(|(second, ways)| ways * u64::from(holds([first, second]))).sum::<u64>()
        };
        self.each_result().map(|(first, ways)| ways as f64 * after(first) as f64).sum()
    }

    /// The ways to roll any pair.
    pub fn all_pairs(&self) -> f64 {
        (self.die.outcomes() as f64).powi(2)
    }

    /// What the second die adds to its face at this net edge.
    #[inline(always)]
    pub(crate) fn second_die<L: Lanes>(&self, edge: Int<L>) -> Int<L> {
        let size = edge.max(Int::all(0) - edge);
        let (key, gaining) = (size.key(), edge.above(0));
        let offset = gaining.pick(key.look_up(&self.gain[0]), key.look_up(&self.lose[0]));
        if !self.long {
            return offset;
        }
        size.above(7)
            .pick(gaining.pick(key.look_up(&self.gain[1]), key.look_up(&self.lose[1])), offset)
    }
}
