//! The game's shorthand: dice and attack lines.

mod attack;
mod dice;

pub(crate) use attack::{Attack, Energy, EnergyDice, Routine};
pub(crate) use dice::Dice;
