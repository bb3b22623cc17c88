//! The keys of a rules file.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choices::*;
use super::{Adjust, Condition, Die, Item};
use crate::effect::Effect;
use crate::formula::Formula;
use crate::input::Placed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Keys {
    pub die: TheDie,
    pub edge: Edge,
    pub sneak: Sneak,
    pub critical: Critical,
    pub fumble: Fumble,
    pub injury: Injury,
    pub double_critical: DoubleCritical,
    pub massive: Massive,
    pub stun: Stun,
    pub bleeders: Bleeders,
    pub bloodied: Bloodied,
    pub dying: Dying,
    pub first_aid: FirstAid,
    pub aftermath: Aftermath,
    pub aim: Aim,
    pub rage: Rage,
    pub coup_de_grace: CoupDeGrace,
    pub fate: Fate,
    pub restudy: Restudy,
    pub identify: Identify,
    pub recharge: Recharge,
    pub crafting: Crafting,
    pub humans: Humans,
    /// Conditions by name. One that a later layer names is replaced whole.
    pub conditions: BTreeMap<String, Condition>,
    /// Items and feats by name.
    pub items: BTreeMap<String, Item>,
    /// Numbers of your own that each creature has, with the formula that each starts at.
    #[serde(default)]
    pub numbers: BTreeMap<String, Formula>,
    #[serde(default)]
    pub adjust: Adjust,
    /// Effects by name, in the order that they go. A later layer changes one key by key.
    #[serde(default)]
    pub effects: IndexMap<String, Placed<Effect>>,
}

/// What attacks, saves, checks and initiative are rolled on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TheDie {
    /// Up to 5 dice: "3d6", "2d20 keep highest". Its ends stand for a natural 1 and 20.
    pub roll: Die,
}

/// How steps of edge change a d20 roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Edge {
    /// "ladder" rolls a second die; "flat" makes each step points on one die; "off" ignores steps.
    pub mode: Mode,
    /// The second die's offset at edge +1, +2 and so on; the higher is kept. The list's length is the cap.
    #[schemars(length(max = 15), inner(range(min = -20, max = 20)))]
    pub gain: Vec<i16>,
    /// The second die's offset at edge -1, -2 and so on; the lower is kept. The list's length is the cap.
    #[schemars(length(max = 15), inner(range(min = -20, max = 20)))]
    pub lose: Vec<i16>,
    /// How steps combine: their "sum", or they "cancel" to 0 if one source gains and another loses.
    pub stacking: Stacking,
    /// Points that a step is worth in flat mode.
    #[schemars(range(min = 0, max = 20))]
    pub step: i16,
    /// Whether flat mode holds net edge to the ladder's caps.
    pub cap_flat: bool,
    /// Which roll is the natural one: "kept-die", "best-outcome" or "adjusted".
    pub natural: Natural,
    /// Whether edge applies to the roll that confirms a critical hit or miss.
    pub on_confirm: bool,
    /// Which of a condition's flat points become steps: "none", "attack", "attack-and-ac" or "all".
    pub convert: Convert,
    /// Points that convert to one step, rounded away from zero.
    #[schemars(range(min = 1, max = 100))]
    pub points_per_step: i16,
}

/// When sneak attack applies while edge is on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sneak {
    /// Net edge from which it always applies.
    #[schemars(range(min = -20, max = 20))]
    pub always_from: i16,
    /// Net edge at or under which it never applies.
    #[schemars(range(min = -20, max = 20))]
    pub never_from: i16,
}

/// House: a critical hit deals the weapon's highest damage, multiplied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Critical {
    /// Whether the rule is played.
    pub enabled: bool,
    /// Sneak attack and energy dice on a critical hit: "roll" or "max".
    pub extra_dice: ExtraDice,
    /// With or without the rule: a multiplier multiplies "damage", or instead widens the "threat" range by 1 for each step past x2.
    pub multiplier: Multiplier,
}

/// House: a natural 1 that a second roll confirms is a critical miss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fumble {
    /// Whether the rule is played.
    pub enabled: bool,
    /// A second roll that misses by this much or more drops the weapon.
    #[schemars(range(min = 1, max = 100))]
    pub drop_margin: i16,
    /// Rounds off-balance; 0 ends it as the bearer's next turn begins.
    #[schemars(range(min = 0, max = 100))]
    pub rounds: i16,
    /// Whether off-balance counts while prone.
    pub adds_to_prone: bool,
    /// The Balance DC for a Combat Acrobat to stay up.
    #[schemars(range(min = -100, max = 100))]
    pub balance_dc: i16,
}

/// House: the Fortitude DC of a grievous hit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Injury {
    /// The DC before damage.
    #[schemars(range(min = -100, max = 100))]
    pub dc_base: i16,
    /// Each this many points of damage add 1.
    #[schemars(range(min = 1, max = 100))]
    pub dc_divisor: i16,
}

/// House: two natural 20s kill or maim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DoubleCritical {
    /// Whether the rule is played.
    pub enabled: bool,
    /// What the attack roll must be: a natural "twenty", or any "threat".
    pub first: FirstRoll,
    /// Faces of the d4 that mean head or torso.
    #[schemars(range(min = 0, max = 4))]
    pub vital_faces: i16,
    /// The bleeding that it sets.
    #[schemars(range(min = 0, max = 100))]
    pub bleed: i16,
    /// Whether a blow to a limb knocks the target prone even when it saves.
    pub prone_on_save: bool,
}

/// Death from massive damage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Massive {
    /// House: a failed save at the injury DC leaves the target dying instead of dead.
    pub enabled: bool,
    /// The damage of one hit that forces the save; it may be a formula, such as "con".
    #[schemars(range(min = 1, max = 10000))]
    pub threshold: Formula,
    /// The DC without the house rule.
    #[schemars(range(min = -100, max = 100))]
    pub srd_dc: i16,
    /// House: the hit points that a failed save leaves, at most.
    #[schemars(range(min = -100, max = 100))]
    pub hit_points: i16,
}

/// House: a heavy hit stuns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stun {
    /// Whether the rule is played.
    pub enabled: bool,
    /// A hit forces the save when damage times this reaches maximum hit points.
    #[schemars(range(min = 1, max = 100))]
    pub divisor: i16,
    /// Rounds stunned.
    #[schemars(range(min = 0, max = 100))]
    pub rounds: i16,
}

/// House: critical hits and sneak attacks open wounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bleeders {
    /// Whether the rule is played.
    pub enabled: bool,
    /// A wound bleeds the hit's damage divided by this.
    #[schemars(range(min = 1, max = 100))]
    pub divisor: i16,
    /// The least that one wound bleeds.
    #[schemars(range(min = 0, max = 100))]
    pub least: i16,
    /// The most that one wound bleeds.
    #[schemars(range(min = 0, max = 100))]
    pub most: i16,
    /// The most that a creature bleeds in all.
    #[schemars(range(min = 0, max = 100))]
    pub cap: i16,
    /// What a wounding weapon adds on each hit; without this rule, its Constitution damage.
    #[schemars(range(min = 0, max = 100))]
    pub wounding: i16,
    /// Whether magical healing stops bleeding.
    pub stopped_by_magic: bool,
}

/// House: a badly hurt creature has the bloodied condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bloodied {
    /// Whether the rule is played.
    pub enabled: bool,
    /// Bloodied when hit points times this are at most the maximum.
    #[schemars(range(min = 1, max = 100))]
    pub divisor: i16,
    /// The Concentration DC to cast while bloodied, before the spell's level.
    #[schemars(range(min = -100, max = 100))]
    pub concentration_dc: i16,
}

/// Dropping, dying and waking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dying {
    /// House: unconscious at 0, a d20 dying roll, and healing that counts up from 0.
    pub enabled: bool,
    /// Dead this far below 0; it may be a formula, such as "con".
    #[schemars(range(min = 0, max = 1000))]
    pub dead_at: Formula,
    /// Percent chance a round to become stable without the house rule.
    #[schemars(range(min = 0, max = 100))]
    pub srd_stable_chance: i16,
    /// House: the other death threshold is maximum hit points divided by this.
    #[schemars(range(min = 1, max = 100))]
    pub dead_divisor: i16,
    /// House: which of the two thresholds counts: "deeper" or "shallower".
    pub threshold: Threshold,
    /// House: a dying roll up to this loses hit points.
    #[schemars(range(min = -100, max = 100))]
    pub worse_up_to: i16,
    /// Hit points that a failed dying roll loses.
    #[schemars(range(min = 0, max = 100))]
    pub loss: i16,
    /// House: a dying roll of this or more wakes the creature.
    #[schemars(range(min = -100, max = 100))]
    pub wakes_from: i16,
    /// House: rolls in a row between the two that make it stable.
    #[schemars(range(min = 1, max = 100))]
    pub stable_after: i16,
    /// House: it wakes with maximum hit points divided by this.
    #[schemars(range(min = 1, max = 100))]
    pub wake_divisor: i16,
}

/// The Heal check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FirstAid {
    /// The DC to make a creature stable and stop its bleeding.
    #[schemars(range(min = -100, max = 100))]
    pub dc: i16,
}

/// The turns after a fight is decided.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Aftermath {
    /// The most rounds that are played.
    #[schemars(range(min = 0, max = 100))]
    pub rounds: i16,
}

/// House: a full-round aimed shot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    /// Whether the rule is played.
    pub enabled: bool,
}

/// The barbarian's rage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rage {
    /// Added to the Strength score.
    #[schemars(range(min = 0, max = 100))]
    pub strength: i16,
    /// Added to the Constitution score.
    #[schemars(range(min = 0, max = 100))]
    pub constitution: i16,
    /// Added to Will saves.
    #[schemars(range(min = -100, max = 100))]
    pub will: i16,
    /// Added to AC.
    #[schemars(range(min = -100, max = 100))]
    pub ac: i16,
    /// It lasts this many rounds plus the raging Constitution modifier.
    #[schemars(range(min = 0, max = 100))]
    pub rounds: i16,
}

/// A killing blow on the helpless.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CoupDeGrace {
    /// The Fortitude DC, before the damage is added.
    #[schemars(range(min = -100, max = 100))]
    pub dc_base: i16,
}

/// House: fate points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fate {
    /// Whether the rule is played.
    pub enabled: bool,
    /// The level at which a party member gains its first; each further level adds one.
    #[schemars(range(min = 1, max = 100))]
    pub first_level: i16,
    /// What they are spent on: any of "death", "saves", "checks" and "attacks".
    pub uses: Vec<FateUse>,
    /// What becomes of a hit that would kill: it leaves "zero" hit points, or is a "miss".
    pub lethal: Lethal,
    /// The bonus on an attack rolled again.
    #[schemars(range(min = -100, max = 100))]
    pub reroll_bonus: i16,
}

/// House: casters refill their slots during the day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Restudy {
    /// Whether the rule is played.
    pub enabled: bool,
    /// Times a day.
    #[schemars(range(min = 0, max = 100))]
    pub per_day: i16,
    /// Hours that it takes.
    #[schemars(range(min = 0, max = 24))]
    pub hours: i16,
}

/// House: Spellcraft identifies an item that one could craft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Identify {
    /// Whether the rule is played.
    pub enabled: bool,
    /// The DC before the item's caster level.
    #[schemars(range(min = -100, max = 100))]
    pub dc_base: i16,
    /// Added to the check for a prohibited school.
    #[schemars(range(min = -100, max = 100))]
    pub prohibited_school: i16,
}

/// House: casting a spell into a wand or staff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recharge {
    /// Whether the rule is played.
    pub enabled: bool,
    /// The DC before the item's caster level.
    #[schemars(range(min = -100, max = 100))]
    pub dc_base: i16,
    /// The same, from a spell-like ability.
    #[schemars(range(min = -100, max = 100))]
    pub spell_like_dc_base: i16,
    /// Added to the check in a specialist's own school.
    #[schemars(range(min = -100, max = 100))]
    pub specialist: i16,
    /// Minutes for each try with a spell.
    #[schemars(range(min = 0, max = 1440))]
    pub minutes: i16,
    /// The most charges that an item holds.
    #[schemars(range(min = 1, max = 1000))]
    pub max_charges: i16,
    /// Gold for a hired charge, times spell level and caster level.
    #[schemars(range(min = 0, max = 10000))]
    pub hired_gold: i16,
}

/// Weekly Craft checks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crafting {
    /// A check failed by this much or more ruins materials.
    #[schemars(range(min = 1, max = 100))]
    pub ruin_margin: i16,
    /// Percent of the cost to make that is ruined.
    #[schemars(range(min = 0, max = 100))]
    pub ruin_percent: i16,
}

/// House: further feats for humans.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Humans {
    /// Whether the rule is played.
    pub enabled: bool,
    /// The levels that give one.
    #[schemars(length(max = 100), inner(range(min = 1, max = 100)))]
    pub feat_levels: Vec<i16>,
}
