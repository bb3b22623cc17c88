//! From a day's sums to its figures and its verdict.

use std::collections::BTreeMap;

use edge20_engine::plan::Plan;
use edge20_engine::plan::effects::WrittenAs;
use edge20_engine::play::day::{Policy, Sums};
use edge20_model::creature::Side;
use serde::Serialize;

use super::{Day, Way};
use crate::fights::caveats;
use crate::odds::words::{counted, percent};
use crate::statistics::{self, ALPHA};
use crate::studies::steps::ignored;
use crate::studies::words::is_sure;
use crate::{DICE_VERSION, Estimate, Rules};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DayResult {
    pub day: String,
    pub party: String,
    pub rules: String,
    pub trials: u64,
    pub seed: u64,
    pub dice_version: u32,
    /// Every fight that may be played, in order.
    pub fights: Vec<String>,
    /// What is done between fights, in words.
    pub between_fights: String,
    pub base: DayFigures,
    pub variants: Vec<DayVariant>,
    pub verdict: String,
    /// What the figures leave out or rest on, a sentence each.
    pub caveats: Vec<String>,
    /// Abilities that are not modelled, by creature.
    pub ignored: BTreeMap<String, Vec<String>>,
}

/// The same shape holds the differences between two ways of playing a day.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DayFigures {
    /// Mean fights won. The day ends at the first that is lost or drawn.
    pub fights_won: Estimate,
    /// Mean fights won with nobody yet dead.
    pub fights_before_a_death: Estimate,
    /// Mean deaths in the party by the day's end.
    pub deaths: Estimate,
    /// The chance of winning every fight.
    pub finishes: Estimate,
    /// The chance that anybody re-studies.
    pub restudies: Estimate,
    /// Mean fate points that the party spends.
    pub fate_spent: Estimate,
    /// The chance of winning at least 1, 2, 3… fights. Empty in a difference.
    pub lasts: Vec<Estimate>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DayVariant {
    /// `no re-study`, `re-study` or `one more fate point`.
    pub label: String,
    pub result: DayFigures,
    /// Variant less base, paired trial by trial.
    pub difference: DayFigures,
}

impl DayFigures {
    fn of(sums: &Sums, trials: u64) -> DayFigures {
        let mean = |at: usize| statistics::mean(sums.own[at], trials, 1.0, ALPHA);
        let chance = |count: u64| statistics::chance(count, trials, ALPHA);
        let at_least = |fights: usize| chance(sums.by_fights[fights..].iter().sum());
        DayFigures {
            fights_won: mean(0),
            fights_before_a_death: mean(1),
            deaths: mean(2),
            finishes: chance(sums.own[3].sum as u64),
            restudies: chance(sums.own[4].sum as u64),
            fate_spent: mean(5),
            lasts: (1..sums.by_fights.len()).map(at_least).collect(),
        }
    }

    fn difference(sums: &Sums, trials: u64) -> DayFigures {
        let [fights_won, fights_before_a_death, deaths, finishes, restudies, fate_spent] =
            sums.differences.map(|moments| statistics::paired_mean(moments, trials, 1.0, ALPHA));
        let [finishes, restudies] = [finishes, restudies].map(|it| it.within(-1.0, 1.0));
        let lasts = Vec::new();
        DayFigures {
            fights_won,
            fights_before_a_death,
            deaths,
            finishes,
            restudies,
            fate_spent,
            lasts,
        }
    }
}

impl DayResult {
    pub(super) fn new(
        day: &Day,
        (rules, plans): (&Rules, &[Plan]),
        played: &[(Way, Sums)],
        trials: u64,
        seed: u64,
    ) -> Self {
        let base = DayFigures::of(&played[0].1, trials);
        let mut verdict = format!(
            "Under {} the party wins {}{}, {:.2} of them before anybody dies.",
            rules.name(),
            base.fights_won.written(2).in_a_sentence(" fights"),
            if day.repeats { String::new() } else { format!(" of {}", day.length) },
            base.fights_before_a_death.value,
        );
        let mut variants = Vec::new();
        for (way, sums) in &played[1..] {
            let (result, difference) =
                (DayFigures::of(sums, trials), DayFigures::difference(sums, trials));
            let (label, thing, sign) = match way {
                Way::NoRestudy => ("no re-study", "Re-study", -1.0),
                Way::Restudy => ("re-study", "Re-study, which these rules lack,", 1.0),
                _ => ("one more fate point", "One more fate point", 1.0),
            };
            verdict += &format!(" {thing} {}", worth(&difference, sign));
            variants.push(DayVariant { label: label.into(), result, difference });
        }
        let tried = |ways: &[Way]| played.iter().any(|(way, _)| ways.contains(way));
        if !tried(&[Way::NoRestudy, Way::Restudy]) {
            verdict += " Nobody casts from spell slots, so re-study changes nothing.";
        }
        if !tried(&[Way::FatePoint]) {
            verdict += " These rules have no fate points.";
        }
        if day.repeats && base.finishes.value >= 0.01 {
            verdict += &format!(
                " On {} of days the party reaches the limit of {}, so it could last longer than this.",
                percent(base.finishes.value),
                counted(day.length as f64, "fight"),
            );
        }
        let restudy = match day.policy {
            Policy::Below { percent } => format!("once under {percent}% of its slots are left"),
            Policy::After { fights } => format!("after fight {fights}"),
        };
        Self {
            day: day.name.clone(),
            party: day.party.clone(),
            rules: rules.name().into(),
            trials,
            seed,
            dice_version: DICE_VERSION,
            fights: day.fights.iter().cycle().take(day.length).map(|it| it.name.clone()).collect(),
            between_fights: format!(
                "Between fights, whoever is under {}% of their hit points is healed while heals and potions last. A caster who may re-study does so {restudy}.",
                day.heal_below,
            ),
            caveats: day_caveats(day, rules.name(), plans, base.fate_spent),
            base,
            variants,
            verdict,
            ignored: day.fights.iter().flat_map(ignored).collect(),
        }
    }
}

fn day_caveats(day: &Day, rules: &str, plans: &[Plan], fate_spent: Estimate) -> Vec<String> {
    let (mut all, fights) = (Vec::new(), day.fights.iter().zip(plans));
    for (fight, plan) in fights.clone() {
        let harmless = caveats::harmless(fight, plan).into_iter();
        caveats::merge(&mut all, harmless.map(|it| format!("Against {}: {it}", fight.name)));
    }
    for (fight, plan) in fights {
        caveats::merge(&mut all, caveats::unplayed(fight, plan, |_| true));
        caveats::merge(&mut all, caveats::unmatched(fight, plan, rules, |_| true));
    }
    let effects = plans.iter().flat_map(|plan| &plan.effects.all);
    if effects.into_iter().any(|it| it.written_as == WrittenAs::Effect)
        || plans.iter().any(|it| !it.effects.held.is_empty())
    {
        all.push(
            "Each fight begins with no condition from the last, and with effects' uses and the rule \
             set's own numbers as they start."
                .into(),
        );
    }
    let fate = caveats::fate(&plans[0], Side::Party, fate_spent, "a day");
    all.extend(fate.map(|spends| format!("On average {spends}.")));
    all
}

/// What a thing adds. `sign` is -1 where the difference is that of taking it away.
fn worth(difference: &DayFigures, sign: f64) -> String {
    let (won, deathless) = (difference.fights_won, difference.fights_before_a_death);
    let fights = |it: Estimate| it.times(sign).written(3).signed().in_a_sentence(" fights");
    if !is_sure(won) && !is_sure(deathless) {
        let bound = (won.high.max(-won.low) * 1000.0).ceil() / 1000.0;
        return format!("makes no difference that these trials show: under {bound:.3} fights.");
    }
    format!("is worth {}, and {} before the first death.", fights(won), fights(deathless))
}
