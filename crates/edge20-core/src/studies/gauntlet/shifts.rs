//! The gauntlet summed up: by challenge rating, and by who is moved most.

use serde::Serialize;

use super::{Gauntlet, Matchup};
use crate::Estimate;
use crate::odds::words::{counted, trimmed};
use crate::studies::words::is_sure;

const RANKED: usize = 5;

/// The means over the creatures of one challenge rating.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RatingShift {
    /// None for the creatures that have no rating.
    pub challenge_rating: Option<f64>,
    pub creatures: usize,
    pub base: Estimate,
    pub variant: Estimate,
    pub difference: Estimate,
    /// How many of them have nothing ignored or unread, and the difference over those alone.
    pub fully_modelled: usize,
    pub fully_modelled_difference: Option<Estimate>,
}

/// The creatures against which the variant moves the metric most, largest first. Only those
/// whose interval leaves out 0 are listed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ranking {
    /// Those against which the metric is higher under the variant.
    pub rises: Vec<Matchup>,
    /// Those against which it is lower.
    pub falls: Vec<Matchup>,
}

/// `1/2`, `3`.
pub fn rating_name(rating: f64) -> String {
    match rating > 0.0 && rating < 1.0 && (rating * (1.0 / rating).round() - 1.0).abs() < 0.02 {
        true => format!("1/{}", (1.0 / rating).round()),
        false => trimmed(rating, 2),
    }
}

/// All creatures meet the same dice, so their errors may lean one way together. The mean of their
/// bounds allows for that.
fn mean<'a>(figures: impl Iterator<Item = &'a Estimate>) -> Option<Estimate> {
    let figures: Vec<_> = figures.collect();
    let mean =
        |of: fn(&&Estimate) -> f64| figures.iter().map(of).sum::<f64>() / figures.len() as f64;
    (!figures.is_empty()).then(|| Estimate {
        value: mean(|it| it.value),
        low: mean(|it| it.low),
        high: mean(|it| it.high),
    })
}

pub(super) fn by_rating(creatures: &[Matchup]) -> Vec<RatingShift> {
    let hundredths =
        |it: &Matchup| it.challenge_rating.map_or(i64::MAX, |cr| (cr * 100.0).round() as i64);
    let mut sorted: Vec<_> = creatures.iter().collect();
    sorted.sort_by_key(|it| hundredths(it));
    let shift = |alike: &[&Matchup]| {
        let over_all =
            |of: fn(&Matchup) -> &Estimate| mean(alike.iter().map(|it| of(it))).unwrap_or_default();
        let whole = alike.iter().filter(|it| it.is_fully_modelled());
        RatingShift {
            challenge_rating: alike[0].challenge_rating,
            creatures: alike.len(),
            base: over_all(|it| &it.base),
            variant: over_all(|it| &it.variant),
            difference: over_all(|it| &it.difference),
            fully_modelled: whole.clone().count(),
            fully_modelled_difference: mean(whole.map(|it| &it.difference)),
        }
    };
    sorted.chunk_by(|a, b| hundredths(a) == hundredths(b)).map(shift).collect()
}

impl Ranking {
    pub(super) fn of<'a>(creatures: impl Iterator<Item = &'a Matchup>) -> Self {
        let mut moved: Vec<_> = creatures.filter(|it| is_sure(it.difference)).collect();
        moved.sort_by(|a, b| b.difference.value.abs().total_cmp(&a.difference.value.abs()));
        let most = |rises: bool| {
            let moved = moved.iter().filter(|it| (it.difference.value > 0.0) == rises);
            moved.take(RANKED).map(|&it| it.clone()).collect()
        };
        Self { rises: most(true), falls: most(false) }
    }
}

pub(super) fn verdict(gauntlet: &Gauntlet) -> String {
    let Gauntlet { rules: [base, variant], metric, creatures, fully_modelled, .. } = gauntlet;
    let shift = |it: Estimate| match gauntlet.is_chance {
        true => it.times(100.0).written(2).signed().in_a_sentence(" points"),
        false => it.written(3).signed().in_a_sentence(""),
    };
    let mut verdict = format!(
        "From {base} to {variant}, {metric} moves by {} on average over {}, {} of them fully modelled.",
        shift(mean(creatures.iter().map(|it| &it.difference)).unwrap_or_default()),
        counted(creatures.len() as f64, "creature"),
        creatures.iter().filter(|it| it.is_fully_modelled()).count(),
    );
    let rated = gauntlet.by_rating.iter().filter(|it| is_sure(it.difference));
    let most = rated.max_by(|a, b| a.difference.value.abs().total_cmp(&b.difference.value.abs()));
    if let Some((most, rating)) = most.and_then(|it| Some((it, it.challenge_rating?))) {
        let (rating, shift) = (rating_name(rating), shift(most.difference));
        verdict += &format!(" It moves most at challenge rating {rating}: {shift}.");
    }
    for (ranked, way) in [(&fully_modelled.rises, "rises"), (&fully_modelled.falls, "falls")] {
        if let Some(Matchup { name, difference, .. }) = ranked.first() {
            let shift = shift(*difference);
            verdict += &format!(" Of the fully modelled, it {way} most against {name}: {shift}.");
        }
    }
    verdict
}
