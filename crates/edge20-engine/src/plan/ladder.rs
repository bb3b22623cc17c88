//! The edge ladder as plain numbers.

use edge20_model::rules::{Edge, Mode, Natural};

use crate::lanes::{Int, Lanes, Line};

const MOST_STEPS: i16 = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    pub mode: Mode,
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
