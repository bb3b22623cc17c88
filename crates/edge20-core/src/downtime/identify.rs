//! Identifying a magic item with Spellcraft.

use serde::{Deserialize, Serialize};

use super::{Check, NO_SUCH_RULE, caster_level, first_bar};
use crate::odds::within_limit;
use crate::odds::words::percent;
use crate::{Result, Rules};

/// One look at one item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct IdentifyRequest {
    pub spellcraft: i32,
    /// The item's.
    pub caster_level: i32,
    /// The character's conditions.
    pub with: Vec<String>,
    /// The character lacks the feat that makes this kind of item.
    pub no_feat: bool,
    pub prohibited_school: bool,
    pub artifact: bool,
    /// The item is of the Shadow Weave.
    pub shadow_weave: bool,
    /// The character has Shadow Weave Magic.
    pub shadow_weave_feat: bool,
}

/// The chance to identify an item, or the rule that bars it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Identification {
    pub rules: String,
    pub dc: i32,
    /// Spellcraft, after any prohibited school.
    pub bonus: i32,
    /// 0 when barred.
    pub chance: f64,
    pub barred: Option<String>,
    pub verdict: String,
}

/// The chance that Spellcraft identifies an item.
pub fn identify(rules: &Rules, request: &IdentifyRequest) -> Result<Identification> {
    let keys = &rules.keys.identify;
    let level = caster_level(request.caster_level)?;
    let dc = i32::from(keys.dc_base) + level;
    let school = if request.prohibited_school { keys.prohibited_school } else { 0 };
    let bonus = i32::from(within_limit("Spellcraft", request.spellcraft)?) + i32::from(school);
    let check = Check::new(rules, bonus, dc, &request.with)?;
    let barred = first_bar([
        (!keys.enabled, NO_SUCH_RULE),
        (request.artifact, "Spellcraft never identifies an artifact"),
        (request.no_feat, "it takes the feat that makes this kind of item"),
        (
            request.shadow_weave && !request.shadow_weave_feat,
            "a Shadow Weave item takes the Shadow Weave Magic feat",
        ),
    ]);
    let verdict = match &barred {
        Some(rule) => format!("The item cannot be identified: {rule}."),
        None => format!(
            "Spellcraft {bonus:+} identifies a caster level {level} item (DC {dc}) {} of the time.",
            percent(check.chance)
        ),
    };
    let chance = if barred.is_some() { 0.0 } else { check.chance };
    Ok(Identification { rules: rules.name().into(), dc, bonus, chance, barred, verdict })
}
