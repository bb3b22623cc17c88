//! Recharging a wand or staff, beside hiring it done.

use edge20_model::rules::Recharge;
use serde::{Deserialize, Serialize};

use super::tries::{Spread, tries};
use super::{Check, NO_SUCH_RULE, caster_level, first_bar};
use crate::odds::words::{counted, percent, trimmed};
use crate::odds::{within, within_limit};
use crate::{Error, Result, Rules};

const MINUTES_A_ROUND: f64 = 0.1;

/// What is being recharged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ItemKind {
    #[default]
    Wand,
    Staff,
    /// A rod, a ring or anything else.
    #[serde(alias = "rod")]
    Other,
}

/// Some charges to add to an item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RechargeRequest {
    pub spellcraft: i32,
    /// The item's, before any gem.
    pub caster_level: i32,
    pub spell_level: i32,
    /// How many to add.
    pub charges: i32,
    /// How many the item holds now.
    pub holds: i32,
    pub item: ItemKind,
    /// The caster's conditions.
    pub with: Vec<String>,
    /// The spell is of a specialist's own school.
    pub specialist: bool,
    /// The charges come from a spell-like ability, which has no components and costs no XP.
    pub spell_like: bool,
    /// Gold for one casting's components.
    pub component_gold: f64,
    /// XP for one casting.
    pub xp: f64,
    pub artifact: bool,
    /// The spell is not one that the item casts.
    pub other_spell: bool,
    /// The staff's spells cost different numbers of charges, and this is not its highest.
    pub lesser_spell: bool,
    /// The spell comes from a scroll or another item.
    pub from_item: bool,
}

/// What recharging takes, or the rule that bars it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Recharging {
    pub rules: String,
    pub dc: i32,
    pub bonus: i32,
    /// Of one try; 0 when barred.
    pub chance: f64,
    pub barred: Option<String>,
    /// Spells, or uses of the ability. This and the next three are `None` if it cannot be done.
    pub spells: Option<Spread>,
    pub minutes: Option<Spread>,
    pub gold: Option<Spread>,
    pub xp: Option<Spread>,
    /// The chance of spending each number of spells, from 0, but for a tail under 1e-12.
    pub chances: Vec<f64>,
    /// The price of hiring it done; `None` if nobody could.
    pub hired_gold: Option<f64>,
    pub verdict: String,
    #[serde(skip)]
    pub(crate) spell_like: bool,
}

impl RechargeRequest {
    /// What bars anyone from recharging this item.
    fn item_bar(&self, keys: &Recharge) -> Option<String> {
        let full = format!("an item holds at most {} charges", keys.max_charges);
        first_bar([
            (!keys.enabled, NO_SUCH_RULE),
            (self.item == ItemKind::Other, "only wands and staves take charges"),
            (self.artifact, "an artifact never takes charges"),
            (self.holds + self.charges > keys.max_charges.into(), &full),
            (self.other_spell, "an item takes only a spell that it casts"),
            (
                self.lesser_spell,
                "a staff whose spells cost different charges takes only its highest",
            ),
        ])
    }

    fn check_limits(&self) -> Result<()> {
        within("the spell level", self.spell_level, 0..=9)?;
        within("the number of charges", self.charges, 1..=1_000)?;
        within("the number of charges held", self.holds, 0..=1_000)?;
        if [self.component_gold, self.xp].iter().any(|cost| !(0.0..=1e9).contains(cost)) {
            return Err(Error::new("a casting's gold and XP must each be from 0 to 1e9"));
        }
        if self.lesser_spell && self.item != ItemKind::Staff {
            return Err(
                Error::new("only a staff has a lesser spell").with_fix("make the item a staff")
            );
        }
        Ok(())
    }
}

/// The spells, time and gold that it takes to add charges to a wand or staff.
pub fn recharge(rules: &Rules, request: &RechargeRequest) -> Result<Recharging> {
    request.check_limits()?;
    let keys = &rules.keys.recharge;
    let level = caster_level(request.caster_level)?;
    let (dc_base, minutes, gold, xp) = match request.spell_like {
        true => (keys.spell_like_dc_base, MINUTES_A_ROUND, 0.0, 0.0),
        false => (keys.dc_base, keys.minutes.into(), request.component_gold, request.xp),
    };
    let dc = i32::from(dc_base) + level;
    let school = if request.specialist { keys.specialist } else { 0 };
    let bonus = i32::from(within_limit("Spellcraft", request.spellcraft)?) + i32::from(school);
    let check = Check::new(rules, bonus, dc, &request.with)?;

    let item_bar = request.item_bar(keys);
    let scroll =
        f64::from(keys.hired_gold) * f64::from(request.spell_level).max(0.5) * f64::from(level);
    let hired_gold = item_bar.is_none().then_some(scroll * f64::from(request.charges));
    let barred =
        item_bar.or(first_bar([(request.from_item, "the spell cannot come from another item")]));
    let chance = if barred.is_some() { 0.0 } else { check.chance };
    let mut wanted = vec![0.0; request.charges as usize];
    wanted.push(1.0);
    let (spells, chances) = (chance > 0.0).then(|| tries(&wanted, chance)).unzip();
    let each = |cost| spells.map(|spells| spells.times(cost));
    let mut answer = Recharging {
        rules: rules.name().into(),
        dc,
        bonus,
        chance,
        barred,
        spells,
        minutes: each(minutes),
        gold: each(gold),
        xp: each(xp),
        chances: chances.unwrap_or_default(),
        hired_gold,
        verdict: String::new(),
        spell_like: request.spell_like,
    };
    answer.verdict = verdict(&answer, request);
    Ok(answer)
}

fn verdict(answer: &Recharging, request: &RechargeRequest) -> String {
    let Recharging { bonus, dc, .. } = answer;
    let mut text = match (&answer.barred, answer.spells.zip(answer.minutes)) {
        (Some(rule), _) => format!("The item cannot be recharged: {rule}."),
        (None, None) => format!("Spellcraft {bonus:+} never meets DC {dc}."),
        (None, Some((spells, minutes))) => format!(
            "Spellcraft {bonus:+} meets DC {dc} {} of the time, so adding {} takes {} and {} on \
             average.{}",
            percent(answer.chance),
            counted(request.charges.into(), "charge"),
            counted(spells.mean, if request.spell_like { "use" } else { "spell" }),
            counted(minutes.mean, "minute"),
            if request.spell_like { " Each use provokes." } else { "" },
        ),
    };
    if let Some(gold) = answer.hired_gold {
        text += &format!(" Hiring it done costs {} gp.", trimmed(gold, 2));
    }
    text
}
