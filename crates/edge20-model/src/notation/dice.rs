//! Dice expressions: `2d6+3`, `d8`, `1`.

use std::fmt;
use std::str::FromStr;

use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, not, opt, repeat, terminated};
use winnow::prelude::*;
use winnow::token::one_of;

use super::plain;
use crate::input::{Error, Result, written_as_text};

const MOST_DICE: i64 = 100;
const MOST_SIDES: i64 = 100;
const MOST_BONUS: i64 = 10_000;

/// `count` dice of `sides` sides, plus `bonus`. A plain number has no dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    pub count: i16,
    pub sides: i16,
    pub bonus: i16,
}

impl Dice {
    /// Every die at its highest, without the bonus.
    #[inline]
    pub fn highest_dice(self) -> i32 {
        i32::from(self.count) * i32::from(self.sides)
    }

    #[inline]
    pub fn highest(self) -> i32 {
        self.highest_dice() + i32::from(self.bonus)
    }

    #[inline]
    pub fn mean(self) -> f64 {
        f64::from(self.count) * f64::from(self.sides + 1) / 2.0 + f64::from(self.bonus)
    }
}

/// Dice as they were written, before the limits.
#[derive(Clone, Copy)]
pub(super) struct WrittenDice {
    count: i64,
    sides: Option<i64>,
    bonus: i64,
}

impl WrittenDice {
    pub fn within_limits(self) -> Result<Dice> {
        let Self { count, sides, bonus } = self;
        if sides.is_some() && !(1..=MOST_DICE).contains(&count) {
            return Err(Error::new(format!("a roll takes 1 to {MOST_DICE} dice, not {count}")));
        }
        if let Some(sides) = sides.filter(|sides| !(1..=MOST_SIDES).contains(sides)) {
            return Err(Error::new(format!("a die has 1 to {MOST_SIDES} sides, not {sides}")));
        }
        if bonus.abs() > MOST_BONUS {
            return Err(Error::new(format!("{bonus} is past the limit of {MOST_BONUS} points")));
        }
        Ok(Dice { count: count as i16, sides: sides.unwrap_or(0) as i16, bonus: bonus as i16 })
    }
}

/// Digits. A huge number stays huge, for a limit to refuse.
pub(super) fn number(input: &mut &str) -> winnow::Result<i64> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX).into()).parse_next(input)
}

pub(super) fn signed(input: &mut &str) -> winnow::Result<i64> {
    (one_of(['+', '-']), space0, number)
        .map(|(sign, _, size)| if sign == '-' { -size } else { size })
        .parse_next(input)
}

pub(super) fn dice(input: &mut &str) -> winnow::Result<WrittenDice> {
    let d = || one_of(['d', 'D']);
    let rolled = (opt(terminated(number, space0)), d(), alt((number, '%'.value(100))));
    let (count, sides, first) = alt((
        rolled.map(|(count, _, sides)| (count.unwrap_or(1), Some(sides), 0)),
        terminated(alt((signed, number)), not(d())).map(|points| (0, None, points)),
    ))
    .parse_next(input)?;
    let bonus = repeat(0.., (space0, signed, not(d())))
        .fold(|| first, |sum: i64, (_, term, ())| sum.saturating_add(term))
        .parse_next(input)?;
    Ok(WrittenDice { count, sides, bonus })
}

pub(super) fn not_dice(text: &str) -> Error {
    Error::new(format!("`{text}` is not a dice expression"))
        .with_fix("write dice, sides and any bonus, as in 1d6 or 2d8+3")
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = plain(text);
        // Stat blocks write added dice with a sign: `sneak attack +3d6`.
        let unsigned = plain.strip_prefix('+').unwrap_or(&plain);
        dice.parse(unsigned).map_err(|_| not_dice(text))?.within_limits()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { count: 0, bonus, .. } => write!(f, "{bonus}"),
            Self { count, sides, bonus: 0 } => write!(f, "{count}d{sides}"),
            Self { count, sides, bonus } => write!(f, "{count}d{sides}{bonus:+}"),
        }
    }
}

written_as_text!(Dice, { "type": ["string", "integer"], "examples": ["1d6", "2d8+3"] });
