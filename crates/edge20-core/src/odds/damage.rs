//! The exact damage of one attack or a whole routine.

use edge20_engine::exact::distribution::{Distribution, POOLED_FROM, quantile};
use edge20_engine::exact::{HitDamage, faces};
use edge20_engine::plan::Ladder;
use serde::{Deserialize, Serialize};

use super::matchup::{Matchup, title};
use super::words::percent;
use super::{AttackRequest, within, within_limit};
use crate::{Error, Result, Rules};

const MOST_ACS: i32 = 100;

/// A full attack on a target.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DamageRequest {
    pub attack: AttackRequest,
    /// Counts the first swing alone.
    pub single: bool,
    /// Damage reduction that the attack does not pass.
    pub dr: i32,
    /// Hit point totals whose chance of being taken off is wanted.
    pub hp: Vec<i32>,
    /// The first and last AC for the mean by AC. `None` is five either side of the attack's AC.
    pub acs: Option<[i32; 2]>,
}

/// The exact distribution of a round's damage, misses included.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DamageOdds {
    pub rules: String,
    pub ac: i32,
    pub swings: Vec<SwingDamage>,
    pub mean: f64,
    pub standard_deviation: f64,
    pub median: u32,
    /// Nine rounds in ten deal this much or less.
    pub ninetieth: u32,
    pub highest: u32,
    /// The chance of each amount, from 0. An entry at 10,000 holds all greater amounts too, and
    /// the median and ninetieth stop there.
    pub chances: Vec<f64>,
    /// The chance of each amount or more, from 0.
    pub at_least: Vec<f64>,
    /// The chance to take off each of the hit point totals asked for.
    pub drops: Vec<AtLeast>,
    pub by_ac: Vec<AtAc>,
    /// The chance of a critical miss before the last swing, whose effect on later ones is left out.
    pub early_fumble: f64,
    pub notes: Vec<String>,
}

/// One swing's part in a routine.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SwingDamage {
    pub attack: String,
    pub need: i32,
    pub edge: i32,
    pub hit: f64,
    pub critical: f64,
    pub mean: f64,
}

/// The chance to deal `hp` or more.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AtLeast {
    pub hp: u32,
    pub chance: f64,
}

/// Mean damage per round against one AC.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AtAc {
    pub ac: i32,
    pub mean: f64,
}

impl DamageRequest {
    fn ac_range(&self) -> Result<Vec<AtAc>> {
        let [first, last] = match self.acs {
            Some([first, last]) => {
                [within_limit("an AC", first)?.into(), within_limit("an AC", last)?.into()]
            }
            None => [self.attack.ac - 5, self.attack.ac + 5],
        };
        if !(0..MOST_ACS).contains(&(last - first)) {
            return Err(Error::new(format!(
                "AC {first} to {last} is not a range of 1 to {MOST_ACS}"
            ))
            .with_fix("give the lower AC first, as in 10..30"));
        }
        Ok((first..=last).map(|ac| AtAc { ac, mean: 0.0 }).collect())
    }
}

/// The exact damage of a full attack whose swings do not affect one another.
pub fn damage(rules: &Rules, request: &DamageRequest) -> Result<DamageOdds> {
    let (keys, ladder) = (&rules.keys, Ladder::new(&rules.keys));
    let most_swings = if request.single { 1 } else { usize::MAX };
    let matchup = Matchup::new(rules, &request.attack, most_swings)?;
    if matchup.bare {
        return Err(Error::new("the attack has no damage")
            .with_fix("give an attack line, such as \"longsword +7 melee (1d8+3/19-20)\""));
    }
    let reduction = within("the damage reduction", request.dr, 0..=POOLED_FROM as i16)?;
    let hp = request.hp.iter().map(|&hp| within("a hit point total", hp, 1..=POOLED_FROM as i16));
    let (hp, mut by_ac) = (hp.collect::<Result<Vec<_>>>()?, request.ac_range()?);

    let routine = &matchup.routine[..matchup.routine.len().min(most_swings)];
    let (mut total, mut steady) = (Distribution::nothing(), 1.0);
    let (mut swings, mut notes) = (Vec::new(), Vec::new());
    for (nth, attack) in routine.iter().enumerate() {
        let (swing, account) = matchup.settle(&ladder, nth, reduction);
        let chances = faces::attack(keys, &ladder, &swing, 0);
        let damage = HitDamage::new(keys, &swing)?;
        let own = damage.per_attack(&swing, chances)?;
        total = total.plus(&own);
        for at in by_ac.iter_mut().filter(|_| !matchup.has_setting) {
            at.mean +=
                damage.mean(faces::attack(keys, &ladder, &swing, at.ac - i32::from(matchup.ac)));
        }
        swings.push(SwingDamage {
            attack: title(attack),
            need: swing.challenge.need.first().into(),
            edge: swing.challenge.edge.first().into(),
            hit: chances.hit,
            critical: chances.critical,
            mean: if matchup.has_setting { own.mean } else { damage.mean(chances) },
        });
        if swings.len() < routine.len() {
            steady *= 1.0 - chances.fumble;
        }
        for note in account.notes {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    // Formulas may read the AC, so each is a matchup of its own.
    for at in by_ac.iter_mut().filter(|_| matchup.has_setting) {
        let attack = &request.attack;
        let flat_footed_ac = attack.flat_footed_ac.map(|ac| ac + at.ac - attack.ac);
        let moved = Matchup::new(
            rules,
            &AttackRequest { ac: at.ac, flat_footed_ac, ..attack.clone() },
            most_swings,
        )?;
        for nth in 0..routine.len() {
            let (swing, _) = moved.settle(&ladder, nth, reduction);
            let chances = faces::attack(keys, &ladder, &swing, 0);
            at.mean += HitDamage::new(keys, &swing)?.per_attack(&swing, chances)?.mean;
        }
    }
    notes.extend(assumptions(routine.len(), 1.0 - steady, total.highest));

    let at_least = total.at_least();
    let drop = |hp| AtLeast { hp: hp as u32, chance: *at_least.get(hp as usize).unwrap_or(&0.0) };
    Ok(DamageOdds {
        rules: rules.name().into(),
        ac: request.attack.ac,
        swings,
        mean: total.mean,
        standard_deviation: total.variance.sqrt(),
        median: quantile(&total.chances, 0.5) as u32,
        ninetieth: quantile(&total.chances, 0.9) as u32,
        highest: total.highest as u32,
        drops: hp.into_iter().map(drop).collect(),
        chances: total.chances,
        at_least,
        by_ac,
        early_fumble: 1.0 - steady,
        notes,
    })
}

fn assumptions(swings: usize, early_fumble: f64, highest: usize) -> Vec<String> {
    let mut notes = Vec::new();
    if swings > 1 {
        notes.push("Every swing meets the target as it stood before the first.".into());
    }
    if early_fumble > 0.0 {
        notes.push(format!(
            "A critical miss counts as a plain miss here. In a fight it hampers or cancels the \
             swings that follow; one comes before the last swing in {} of rounds.",
            percent(early_fumble)
        ));
    }
    if highest > POOLED_FROM {
        notes.push(
            "Damage of 10,000 or more counts as 10,000, except in the mean, the standard \
             deviation and the highest."
                .into(),
        );
    }
    notes
}
