//! The keys of a rules file.

use std::collections::BTreeMap;

use super::{Condition, Item};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keys {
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
    pub conditions: BTreeMap<String, Condition>,
    pub items: BTreeMap<String, Item>,
}

/// How steps of edge change a d20 roll.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Edge {
    /// "ladder" rolls a second die; "flat" makes each step points on one die; "off" ignores steps.
    pub mode: Mode,
    /// The second die's offset at edge +1, +2 and so on; the higher is kept. The list's length is the cap.
    pub gain: Vec<i16>,
    /// The second die's offset at edge -1, -2 and so on; the lower is kept. The list's length is the cap.
    pub lose: Vec<i16>,
    /// Points that a step is worth in flat mode.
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
    pub points_per_step: i16,
}

/// When sneak attack applies while edge is on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sneak {
    /// Net edge from which it always applies.
    pub always_from: i16,
    /// Net edge at or under which it never applies.
    pub never_from: i16,
}

/// House: a critical hit deals the weapon's highest damage, multiplied.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Critical {
    /// Whether the rule is played.
    pub enabled: bool,
    /// Sneak attack and energy dice on a critical hit: "roll" or "max".
    pub extra_dice: ExtraDice,
}

/// House: a natural 1 that a second roll confirms is a critical miss.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fumble {
    /// Whether the rule is played.
    pub enabled: bool,
    /// A second roll that misses by this much or more drops the weapon.
    pub drop_margin: i16,
    /// Rounds off-balance; 0 ends it as the bearer's next turn begins.
    pub rounds: i16,
    /// Whether off-balance counts while prone.
    pub adds_to_prone: bool,
    /// The Balance DC for a Combat Acrobat to stay up.
    pub balance_dc: i16,
}

/// House: the Fortitude DC of a grievous hit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Injury {
    /// The DC before damage.
    pub dc_base: i16,
    /// Each this many points of damage add 1.
    pub dc_divisor: i16,
}

/// House: two natural 20s kill or maim.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DoubleCritical {
    /// Whether the rule is played.
    pub enabled: bool,
    /// What the attack roll must be: a natural "twenty", or any "threat".
    pub first: FirstRoll,
    /// Faces of the d4 that mean head or torso.
    pub vital_faces: i16,
    /// The bleeding that it sets.
    pub bleed: i16,
    /// Whether a blow to a limb knocks the target prone even when it saves.
    pub prone_on_save: bool,
}

/// Death from massive damage.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Massive {
    /// House: a failed save at the injury DC leaves the target dying instead of dead.
    pub enabled: bool,
    /// The damage of one hit that forces the save.
    pub threshold: i16,
    /// The DC without the house rule.
    pub srd_dc: i16,
    /// House: the hit points that a failed save leaves, at most.
    pub hit_points: i16,
}

/// House: a heavy hit stuns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stun {
    /// Whether the rule is played.
    pub enabled: bool,
    /// A hit forces the save when damage times this reaches maximum hit points.
    pub divisor: i16,
    /// Rounds stunned.
    pub rounds: i16,
}

/// House: critical hits and sneak attacks open wounds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bleeders {
    /// Whether the rule is played.
    pub enabled: bool,
    /// A wound bleeds the hit's damage divided by this.
    pub divisor: i16,
    /// The least that one wound bleeds.
    pub least: i16,
    /// The most that one wound bleeds.
    pub most: i16,
    /// The most that a creature bleeds in all.
    pub cap: i16,
    /// What a wounding weapon adds on each hit; without this rule, its Constitution damage.
    pub wounding: i16,
    /// Whether magical healing stops bleeding.
    pub stopped_by_magic: bool,
}

/// House: a badly hurt creature has the bloodied condition.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bloodied {
    /// Whether the rule is played.
    pub enabled: bool,
    /// Bloodied when hit points times this are at most the maximum.
    pub divisor: i16,
    /// The Concentration DC to cast while bloodied, before the spell's level.
    pub concentration_dc: i16,
}

/// Dropping, dying and waking.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dying {
    /// House: unconscious at 0, a d20 dying roll, and healing that counts up from 0.
    pub enabled: bool,
    /// Dead this far below 0.
    pub dead_at: i16,
    /// Percent chance a round to become stable without the house rule.
    pub srd_stable_chance: i16,
    /// House: the other death threshold is maximum hit points divided by this.
    pub dead_divisor: i16,
    /// House: which of the two thresholds counts: "deeper" or "shallower".
    pub threshold: Threshold,
    /// House: a dying roll up to this loses hit points.
    pub worse_up_to: i16,
    /// Hit points that a failed dying roll loses.
    pub loss: i16,
    /// House: a dying roll of this or more wakes the creature.
    pub wakes_from: i16,
    /// House: rolls in a row between the two that make it stable.
    pub stable_after: i16,
    /// House: it wakes with maximum hit points divided by this.
    pub wake_divisor: i16,
}

/// The Heal check.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FirstAid {
    /// The DC to make a creature stable and stop its bleeding.
    pub dc: i16,
}

/// The turns after a fight is decided.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aftermath {
    /// The most rounds that are played.
    pub rounds: i16,
}

/// House: a full-round aimed shot.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aim {
    /// Whether the rule is played.
    pub enabled: bool,
}

/// The barbarian's rage.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rage {
    /// Added to the Strength score.
    pub strength: i16,
    /// Added to the Constitution score.
    pub constitution: i16,
    /// Added to Will saves.
    pub will: i16,
    /// Added to AC.
    pub ac: i16,
    /// It lasts this many rounds plus the raging Constitution modifier.
    pub rounds: i16,
}

/// A killing blow on the helpless.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CoupDeGrace {
    /// The Fortitude DC, before the damage is added.
    pub dc_base: i16,
}

/// House: fate points.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fate {
    /// Whether the rule is played.
    pub enabled: bool,
    /// The level at which a party member gains its first; each further level adds one.
    pub first_level: i16,
    /// What they are spent on: any of "death", "saves", "checks" and "attacks".
    pub uses: Vec<FateUse>,
    /// What becomes of a hit that would kill: it leaves "zero" hit points, or is a "miss".
    pub lethal: Lethal,
    /// The bonus on an attack rolled again.
    pub reroll_bonus: i16,
}

/// House: casters refill their slots during the day.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Restudy {
    /// Whether the rule is played.
    pub enabled: bool,
    /// Times a day.
    pub per_day: i16,
    /// Hours that it takes.
    pub hours: i16,
}

/// House: Spellcraft identifies an item that one could craft.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Identify {
    /// Whether the rule is played.
    pub enabled: bool,
    /// The DC before the item's caster level.
    pub dc_base: i16,
    /// Added to the check for a prohibited school.
    pub prohibited_school: i16,
}

/// House: casting a spell into a wand or staff.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recharge {
    /// Whether the rule is played.
    pub enabled: bool,
    /// The DC before the item's caster level.
    pub dc_base: i16,
    /// The same, from a spell-like ability.
    pub spell_like_dc_base: i16,
    /// Added to the check in a specialist's own school.
    pub specialist: i16,
    /// Minutes for each try with a spell.
    pub minutes: i16,
    /// The most charges that an item holds.
    pub max_charges: i16,
    /// Gold for a hired charge, times spell level and caster level.
    pub hired_gold: i16,
}

/// Weekly Craft checks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Crafting {
    /// A check failed by this much or more ruins materials.
    pub ruin_margin: i16,
    /// Percent of the cost to make that is ruined.
    pub ruin_percent: i16,
}

/// House: further feats for humans.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Humans {
    /// Whether the rule is played.
    pub enabled: bool,
    /// The levels that give one.
    pub feat_levels: Vec<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Off,
    Ladder,
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Natural {
    KeptDie,
    BestOutcome,
    Adjusted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Convert {
    None,
    Attack,
    AttackAndAc,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExtraDice {
    Roll,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstRoll {
    Twenty,
    Threat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threshold {
    Deeper,
    Shallower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FateUse {
    Death,
    Saves,
    Checks,
    Attacks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lethal {
    Zero,
    Miss,
}
