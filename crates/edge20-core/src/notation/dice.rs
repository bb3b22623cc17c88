//! Dice expressions: `2d6+3`, `d8`, `1`.

/// `count` dice of `sides` sides, plus `bonus`. A plain number has no dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dice {
    pub count: i16,
    pub sides: i16,
    pub bonus: i16,
}

impl Dice {
    /// Every die at its highest, without the bonus.
    pub fn highest_dice(self) -> i32 {
        i32::from(self.count) * i32::from(self.sides)
    }

    pub fn highest(self) -> i32 {
        self.highest_dice() + i32::from(self.bonus)
    }

    pub fn mean(self) -> f64 {
        f64::from(self.count) * f64::from(self.sides + 1) / 2.0 + f64::from(self.bonus)
    }
}
