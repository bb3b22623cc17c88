//! The adventuring day.

use super::figures::{Format, chance, change, mean, points};
use super::line;
use crate::Estimate;
use crate::ask::records::{Row, estimates};
use crate::ask::{Outline, Part, Table};
use crate::studies::{DayFigures, DayResult};

pub fn outline(result: &DayResult) -> Outline {
    let DayResult { day, party, rules, trials, seed, .. } = result;
    let terms = format!("Rules {rules}; {trials} trials, seed {seed}; ± is a 95% interval");
    Outline::new(&result.verdict)
        .with(Part::Heading(vec![format!("{day}: {party}"), terms]))
        .text(&result.verdict)
        .noting(result.caveats.clone())
        .table(summary(result))
        .table(lasts(result))
        .text(&result.between_fights)
}

fn summary(result: &DayResult) -> Table {
    let row = |label: &str, it: &DayFigures, mean: Format, chance: Format| {
        let means = [it.fights_won, it.fights_before_a_death, it.deaths].map(mean);
        line(label, means.into_iter().chain([it.finishes, it.restudies].map(chance)))
    };
    let mut rows = vec![row(&result.rules, &result.base, mean, chance)];
    for variant in &result.variants {
        rows.push(row(&variant.label, &variant.result, mean, chance));
        rows.push(row("  difference", &variant.difference, change, points));
    }
    Table::new(["", "Fights won", "Before a death", "Deaths", "Wins all", "Re-studies"], rows)
}

/// The distribution, as far as any party is likely to get.
fn lasts(result: &DayResult) -> Table {
    let all = [&result.base].into_iter().chain(result.variants.iter().map(|it| &it.result));
    let is_reached = |at: usize| at == 0 || all.clone().any(|it| it.lasts[at - 1].value >= 0.005);
    let reached = result.fights.iter().enumerate().filter(|(at, _)| is_reached(*at));
    let rows = reached.map(|(at, foes)| {
        let chances = all.clone().map(move |it| chance(it.lasts[at]));
        line(at + 1, [format!("against {foes}")].into_iter().chain(chances))
    });
    let labels = result.variants.iter().map(|variant| &*variant.label);
    let header = ["Fight", "", &result.rules].into_iter().chain(labels);
    Table::new(header, rows).under("The chance of having won every fight so far")
}

/// For each way of playing the day: its figures, then the chance that it `lasts` each fight.
pub fn rows(result: &DayResult) -> Vec<Row> {
    let variants = result.variants.iter().map(|it| (&it.label, &it.result, Some(&it.difference)));
    let mut rows = Vec::new();
    for (label, figures, changes) in
        [(&result.rules, &result.base, None)].into_iter().chain(variants)
    {
        let row = |metric: &str, value: Estimate, difference, fight: Option<usize>| {
            Row::default()
                .text("label", &**label)
                .text("rules", &*result.rules)
                .text("metric", metric)
                .estimate("value", Some(value))
                .estimate("difference", difference)
                .whole("fight", fight.map(|at| at + 1))
                .text("foes", fight.map(|at| &*result.fights[at]))
                .text("day", &*result.day)
                .text("party", &*result.party)
                .sampled(result.trials, result.seed)
                .text("verdict", &*result.verdict)
        };
        let changes = changes.map(estimates).unwrap_or_default();
        for (at, (metric, value)) in estimates(figures).into_iter().enumerate() {
            rows.push(row(&metric, value, changes.get(at).map(|change| change.1), None));
        }
        let lasts = figures.lasts.iter().enumerate();
        rows.extend(lasts.map(|(at, &chance)| row("lasts", chance, None, Some(at))));
    }
    rows
}
