//! Items and feats, as data.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::creature::Rider;
use crate::input::yes;
use crate::notation::{Dice, Energy};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    /// When false, a creature that lists it gains nothing by it.
    #[serde(default = "yes")]
    pub enabled: bool,
    /// Added to AC and flat-footed AC, not touch AC.
    #[schemars(range(min = -100, max = 100))]
    pub ac: i16,
    /// Added to attacks with a two-handed weapon.
    #[schemars(range(min = -100, max = 100))]
    pub two_handed_attack: i16,
    /// Added to Balance; without the proficiency, to attacks too. Zero or less.
    #[schemars(range(min = -100, max = 0))]
    pub armour_check: i16,
    /// Percent of arcane spells lost.
    #[schemars(range(min = 0, max = 100))]
    pub spell_failure: i16,
    /// Whether the bearer never drops its weapon.
    pub keeps_weapon: bool,
    /// Whether the bearer's held weapons are wounding.
    pub wounding: bool,
    /// Whether the bearer checks Balance to stay up after the worst critical miss.
    pub keeps_footing: bool,
    /// What it does when thrown: damage, energy, splash and riders.
    pub flask: Option<Flask>,
    /// How it is made: dc, cost and price in gold, and what it needs.
    pub craft: Option<Craft>,
}

/// Thrown as a ranged touch attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Flask {
    /// The damage of a hit.
    pub damage: Dice,
    /// That damage's kind.
    #[serde(default)]
    pub energy: Energy,
    /// Dealt, on a hit, to each creature that threatens the target.
    #[serde(default)]
    #[schemars(range(min = 0, max = 100))]
    pub splash: i16,
    /// What else a hit does.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub riders: Vec<Rider>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Craft {
    /// The DC of the weekly Craft check.
    #[schemars(range(min = 1, max = 100))]
    pub dc: i16,
    /// Gold for the materials.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub cost: f64,
    /// The market price in gold, which sets how much work it is.
    #[schemars(range(min = 0.01, max = 1_000_000))]
    pub price: f64,
    /// An ingredient that it cannot be made without.
    pub needs: Option<String>,
}
