//! Items and feats, as data.

use crate::notation::{Dice, Energy};
use crate::scenario::Rider;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Item {
    /// When false, a creature that lists it gains nothing by it.
    pub enabled: bool,
    /// Added to AC and flat-footed AC, not touch AC.
    pub ac: i16,
    /// Added to attacks with a two-handed weapon.
    pub two_handed_attack: i16,
    /// Added to Balance; without the proficiency, to attacks too. Zero or less.
    pub armour_check: i16,
    /// Percent of arcane spells lost.
    pub spell_failure: i16,
    pub keeps_weapon: bool,
    /// The bearer's held weapons are wounding.
    pub wounding: bool,
    /// Lets the bearer check Balance to stay up after the worst critical miss.
    pub keeps_footing: bool,
    pub flask: Option<Flask>,
    pub craft: Option<Craft>,
}

/// Thrown as a ranged touch attack.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flask {
    pub damage: Dice,
    pub energy: Energy,
    /// Dealt, on a hit, to each creature that threatens the target.
    pub splash: i16,
    pub riders: Vec<Rider>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Craft {
    pub dc: i16,
    /// Gold for the materials.
    pub cost: f64,
    pub price: f64,
    pub needs: Option<String>,
}
