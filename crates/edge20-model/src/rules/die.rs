//! The die that attacks, saves and checks are rolled on: `1d20`, `3d6`, `3d20 keep middle`.

use std::fmt;
use std::str::FromStr;

use super::{Keys, Multiplier};
use crate::input::{Error, Result, written_as_text};
use crate::notation::Dice;

const MOST_DICE: i16 = 5;
const HIGHEST: i16 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub count: i16,
    pub sides: i16,
    /// Which die is kept, counting up from the lowest as 0. `None` adds them all.
    pub keeps: Option<i16>,
}

impl Die {
    pub const D20: Self = Self { count: 1, sides: 20, keeps: None };

    /// What stands for a natural 1.
    #[inline(always)]
    pub fn lowest(self) -> i16 {
        if self.keeps.is_some() { 1 } else { self.count }
    }

    /// What stands for a natural 20.
    #[inline(always)]
    pub fn highest(self) -> i16 {
        self.lowest() * self.sides
    }

    /// The ways for all its dice to fall.
    pub fn outcomes(self) -> u64 {
        (self.sides as u64).pow(self.count as u32)
    }

    /// Each result from the lowest, with how many of the outcomes give it.
    pub fn results(self) -> Vec<(i16, u64)> {
        let (count, sides) = (self.count as u32, self.sides as u64);
        let ways = match self.keeps {
            None => (0..count).fold(vec![1], |sums, _| with_die(&sums, sides as usize)),
            Some(kept) => {
                // The kept die is at most `face` when more than `kept` of the dice are.
                let at_most = |face: u64| -> u64 {
                    let exactly = |low: u32| {
                        let places = (0..low).fold(1, |ways, n| ways * (count - n) / (n + 1));
                        u64::from(places) * face.pow(low) * (sides - face).pow(count - low)
                    };
                    (kept as u32 + 1..=count).map(exactly).sum()
                };
                (1..=sides).map(|face| at_most(face) - at_most(face - 1)).collect()
            }
        };
        (self.lowest()..).zip(ways).collect()
    }

    /// The lowest result that threatens, for a weapon that threatens from `on_a_d20`: the run of
    /// top results whose chance is nearest, and the narrower on a tie.
    pub fn threat(self, on_a_d20: i16) -> i16 {
        if self == Self::D20 {
            return on_a_d20;
        }
        let (wanted, mut run) = ((21 - on_a_d20) as u64 * self.outcomes(), 0);
        let gaps = self.results().into_iter().rev().map(|(from, ways)| {
            run += ways;
            (from, (20 * run).abs_diff(wanted))
        });
        gaps.min_by_key(|&(_, gap)| gap).map_or(self.highest(), |(from, _)| from)
    }
}

fn with_die(sums: &[u64], sides: usize) -> Vec<u64> {
    let window = |end: usize| sums[end.saturating_sub(sides)..end.min(sums.len())].iter().sum();
    (1..sums.len() + sides).map(window).collect()
}

impl FromStr for Die {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |why: &str| {
            Error::new(format!("`{text}` cannot be the die: {why}"))
                .with_fix("write it as in \"1d20\", \"3d6\" or \"2d20 keep highest\"")
        };
        let lower = text.to_lowercase().replace(',', " ");
        let (dice, kept) =
            lower.split_once("keep").map_or((&*lower, None), |it| (it.0, Some(it.1)));
        let Ok(Dice { count: count @ 1.., sides: sides @ 2.., bonus: 0 }) = dice.parse() else {
            return Err(refuse("it takes dice of 2 to 100 sides, with no bonus"));
        };
        let keeps = match kept.map(|which| which.trim().trim_start_matches("the ")) {
            None => None,
            Some("highest" | "higher" | "best") => Some(count - 1),
            Some("lowest" | "lower" | "worst") => Some(0),
            Some("middle") if count % 2 == 1 => Some(count / 2),
            Some("middle") => return Err(refuse("an even number of dice has no middle")),
            Some(_) => return Err(refuse("one die is kept: the highest, middle or lowest")),
        };
        let die = Self { count, sides, keeps: keeps.filter(|_| count > 1) };
        if count > MOST_DICE || die.highest() > HIGHEST {
            return Err(refuse(&format!(
                "the limit is {MOST_DICE} dice, and results of {HIGHEST}"
            )));
        }
        Ok(die)
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kept = match self.keeps {
            None => "",
            Some(0) => " keep lowest",
            Some(kept) if kept == self.count - 1 => " keep highest",
            Some(_) => " keep middle",
        };
        write!(f, "{}d{}{kept}", self.count, self.sides)
    }
}

written_as_text!(Die, { "type": "string", "examples": ["1d20", "3d6", "2d10", "3d20 keep middle"] });

impl Keys {
    /// The lowest result of the die that threatens, for a weapon as the books write it.
    pub fn threat(&self, on_a_d20: i16, multiplier: i16) -> i16 {
        let widens = self.critical.multiplier == Multiplier::Threat;
        let wider = if widens { (multiplier - 2).max(0) } else { 0 };
        self.die.roll.threat((on_a_d20 - wider).max(on_a_d20.min(2)))
    }

    /// What a critical hit multiplies such a weapon's damage by.
    #[inline]
    pub fn multiplier(&self, written: i16) -> i16 {
        if self.critical.multiplier == Multiplier::Threat { 1 } else { written }
    }
}
