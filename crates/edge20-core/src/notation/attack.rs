//! Attacks, as a stat block's Full Attack line gives them.

use super::Dice;

/// One swing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attack {
    /// The weapon in the singular, with its enhancement: `+1 longsword`, `claw`.
    pub name: String,
    pub bonus: i16,
    /// The weapon's dice; the bonus includes the enhancement. A fixed `1` counts as `1d1`.
    pub damage: Dice,
    pub enhancement: i16,
    /// The lowest natural roll that threatens.
    pub threat: i16,
    pub multiplier: i16,
    pub ranged: bool,
    pub touch: bool,
    /// A natural weapon or an unarmed strike: nothing is held, so nothing is dropped.
    pub natural: bool,
    pub two_handed: bool,
    pub wounding: bool,
    /// False for an attack with no damage of its own (`plus paralysis` alone), which the
    /// minimum of 1 does not lift.
    pub deals_damage: bool,
    pub energy: Vec<EnergyDice>,
    /// Lower-case kinds of damage reduction that it passes, besides `magic` by enhancement.
    pub bypasses: Vec<String>,
    /// What the line adds that is not modelled: `poison`, `disease`.
    pub ignored: Vec<String>,
}

/// The swings of one full attack, in order.
pub(crate) type Routine = Vec<Attack>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EnergyDice {
    pub dice: Dice,
    pub kind: Energy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Energy {
    Acid,
    Cold,
    Electricity,
    Fire,
    Sonic,
    /// Force, holy and the like, which nothing resists.
    Untyped,
}
