//! Dice that show what they are told to.

use edge20_model::notation::Dice;

use super::challenge::Challenge;
use super::dice::{Purpose, Roller};
use crate::lanes::{Int, Mask, One};

/// Damage dice show only their bonus and are written down, so that a damage rule reveals its
/// fixed part and the dice that it adds.
pub struct Loaded {
    faces: [Int<One>; 2],
    pub percentile: i16,
    pub asked: Vec<Dice>,
}

impl Loaded {
    pub fn for_damage() -> Self {
        Self::showing([Int::all(1); 2])
    }

    pub fn showing(faces: [Int<One>; 2]) -> Self {
        Self { faces, percentile: 1, asked: Vec::new() }
    }
}

impl Roller<One> for Loaded {
    fn begin_turn(&mut self, _: [Int<One>; 3], _: Int<One>, _: Int<One>) {}

    fn faces(&mut self, _: Purpose, _: Mask<One>, _: &Challenge<One>) -> [Int<One>; 2] {
        self.faces
    }

    fn roll(&mut self, _: Purpose, lanes: Mask<One>, dice: Dice) -> Int<One> {
        if lanes.any() {
            self.asked.push(dice);
        }
        Int::all(dice.bonus)
    }

    fn die(&mut self, _: Purpose, _: Mask<One>, _: Int<One>) -> Int<One> {
        Int::all(self.percentile)
    }
}
