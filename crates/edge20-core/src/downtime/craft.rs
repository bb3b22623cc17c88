//! Crafting an item by weekly Craft checks.

use edge20_model::input::{fold, unknown};
use serde::{Deserialize, Serialize};

use super::tries::{Spread, TAIL, tries};
use super::{Check, first_bar};
use crate::odds::words::{counted, trimmed};
use crate::{Error, Result, Rules};

/// The most that an item's check results may have to add up to, which bounds the work.
const MOST_PROGRESS: f64 = 10_000.0;

/// One item to make.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CraftRequest {
    /// An item of the rule set.
    pub item: String,
    /// The Craft bonus.
    pub craft: i32,
    /// The crafter's conditions.
    pub with: Vec<String>,
    /// The crafter lacks the item's special ingredient, if it has one.
    pub no_ingredient: bool,
}

/// What crafting takes, or the rule that bars it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Crafting {
    pub rules: String,
    pub item: String,
    pub dc: i32,
    /// Gold for the materials, before any are ruined.
    pub cost: f64,
    /// The market price in gold.
    pub price: f64,
    /// The special ingredient.
    pub needs: Option<String>,
    /// That a week makes progress; 0 when barred.
    pub chance: f64,
    /// That a week ruins materials.
    pub ruin_chance: f64,
    pub barred: Option<String>,
    /// Whole weeks; `None` if it cannot be done.
    pub weeks: Option<Spread>,
    /// The chance of finishing in each week, from 0, but for a tail under 1e-11.
    pub chances: Vec<f64>,
    /// The mean spent on materials, ruined ones included.
    pub gold: Option<f64>,
    pub verdict: String,
}

/// The weeks and gold that it takes to craft an item.
pub fn craft(rules: &Rules, request: &CraftRequest) -> Result<Crafting> {
    let keys = &rules.keys;
    let craftable =
        keys.items.iter().filter_map(|(name, item)| Some((name, item, item.craft.as_ref()?)));
    let wanted = request.item.trim();
    let Some((name, item, recipe)) =
        craftable.clone().find(|(name, ..)| fold(name) == fold(wanted))
    else {
        if craftable.clone().next().is_none() {
            return Err(Error::new(format!("{} has no item to craft", rules.name()))
                .with_fix("add the house layer, as in edge+house"));
        }
        return Err(unknown("item to craft", wanted, craftable.map(|(name, ..)| name.as_str())));
    };
    let dc = i32::from(recipe.dc);
    // A successful week earns its result times the DC, against the price in silver.
    let progress = (recipe.price * 10.0 / f64::from(dc)).ceil().max(1.0);
    if dc < 1 || progress > MOST_PROGRESS {
        return Err(Error::new(format!("{name} is outside the limit for crafting"))
            .with_fix("give it a DC of at least 1, and a price of at most 1,000 gp times the DC"));
    }
    let check = Check::new(rules, request.craft, dc, &request.with)?;
    let margins =
        check.ways.iter().map(|way| (i32::from(way.kept.total.first()) - check.need, way));
    let (made, failed): (Vec<_>, Vec<_>) = margins.partition(|(_, way)| way.kept.success.any());
    let ruinous = failed.iter().filter(|(margin, _)| -margin >= keys.crafting.ruin_margin.into());
    let ruin_chance = ruinous.fold(0.0, |sum, (_, way)| sum + way.chance);

    let lacking = format!("it takes {}", recipe.needs.as_deref().unwrap_or_default());
    let barred = first_bar([
        (!item.enabled, "these rules do not have it"),
        (request.no_ingredient && recipe.needs.is_some(), &lacking),
    ]);
    let chance = if barred.is_some() { 0.0 } else { check.chance };
    let results = made.iter().map(|(margin, way)| ((dc + margin) as usize, way.chance / chance));
    let weeks = || tries(&good_weeks(&results.collect::<Vec<_>>(), progress as usize), chance);
    let (weeks, chances) = (chance > 0.0).then(weeks).unzip();
    let ruined = recipe.cost * f64::from(keys.crafting.ruin_percent) / 100.0;
    let gold = weeks.map(|weeks| recipe.cost + weeks.mean * ruin_chance * ruined);

    let bonus = request.craft;
    let verdict = match (&barred, weeks.zip(gold)) {
        (Some(rule), _) => format!("The {name} cannot be crafted: {rule}."),
        (None, None) => format!("Craft {bonus:+} never meets the {name}'s DC of {dc}."),
        (None, Some((weeks, gold))) => format!(
            "Craft {bonus:+} makes one {name} (DC {dc}) in {} for {} gp on average; it sells for \
             {} gp.{}",
            counted(weeks.mean, "week"),
            trimmed(gold, 2),
            trimmed(recipe.price, 2),
            recipe.needs.as_ref().map_or(String::new(), |needs| format!(" It takes {needs}.")),
        ),
    };
    Ok(Crafting {
        rules: rules.name().into(),
        item: name.clone(),
        dc,
        cost: recipe.cost,
        price: recipe.price,
        needs: recipe.needs.clone(),
        chance,
        ruin_chance,
        barred,
        weeks,
        chances: chances.unwrap_or_default(),
        gold,
        verdict,
    })
}

/// The chance that it takes each number of successful checks for their results to reach `goal`.
fn good_weeks(results: &[(usize, f64)], goal: usize) -> Vec<f64> {
    let (mut finished, mut unfinished) = (vec![0.0], vec![0.0; goal]);
    unfinished[0] = 1.0;
    while unfinished.iter().sum::<f64>() > TAIL {
        let mut next = vec![0.0; goal + 1];
        for (done, share) in unfinished.iter().enumerate().filter(|(_, share)| **share > 1e-200) {
            for (result, chance) in results {
                next[goal.min(done + result)] += share * chance;
            }
        }
        finished.extend(next.pop());
        unfinished = next;
    }
    finished
}
