//! A full attack's damage, under rule sets side by side.

use super::figures::percent;
use super::line;
use crate::ask::records::Row;
use crate::ask::{Outline, Table};
use crate::odds::DamageOdds;
use crate::odds::words::listed;

/// About how many rows the table of "at least" chances has.
const ROWS: usize = 12;

pub fn outline(sets: &[DamageOdds]) -> Outline {
    let row = |name: &str, cell: &dyn Fn(&DamageOdds) -> String| line(name, sets.iter().map(cell));
    let section = |title: &str, rows: Vec<_>| Table::new(row(title, &|it| it.rules.clone()), rows);
    let first = &sets[0];

    let swings = first.swings.iter().enumerate();
    let swings = swings.map(|(nth, swing)| row(&swing.attack, &|it| percent(it.swings[nth].hit)));
    let mut summary = vec![
        row("Mean", &|it| format!("{:.2}", it.mean)),
        row("Standard deviation", &|it| format!("{:.2}", it.standard_deviation)),
        row("Median", &|it| it.median.to_string()),
        row("Nine in ten at most", &|it| it.ninetieth.to_string()),
        row("Highest", &|it| it.highest.to_string()),
        row("No damage", &|it| percent(it.chances[0])),
    ];
    summary.extend(first.drops.iter().enumerate().map(|(nth, drop)| {
        row(&format!("Takes off {} hp", drop.hp), &|it| percent(it.drops[nth].chance))
    }));
    let at_least = thresholds(sets).into_iter().map(|amount| {
        row(&amount.to_string(), &|it| tail(it.at_least.get(amount).copied().unwrap_or(0.0)))
    });
    let by_ac = first.by_ac.iter().enumerate();
    let by_ac =
        by_ac.map(|(nth, at)| row(&at.ac.to_string(), &|it| format!("{:.2}", it.by_ac[nth].mean)));
    let means: Vec<_> =
        sets.iter().map(|it| format!("{:.2} under {}", it.mean, it.rules)).collect();
    Outline::new(&format!("Mean damage a round against AC {} is {}.", first.ac, listed(&means)))
        .table(section(&format!("Hits AC {}", first.ac), swings.collect()))
        .table(section("Damage per round", summary))
        .table(section("At least", at_least.collect()))
        .table(section("Mean by AC", by_ac.collect()))
        .noting(notes(sets))
}

/// Round amounts, up to where every rule set's chance is under one in a thousand.
fn thresholds(sets: &[DamageOdds]) -> Vec<usize> {
    let likely = sets.iter().map(|it| it.at_least.partition_point(|&chance| chance >= 0.001) - 1);
    let top = likely.max().unwrap_or(0).max(1);
    let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    let step = steps.into_iter().find(|step| top / step <= ROWS).unwrap_or(1_000);
    let mut amounts = vec![1];
    amounts.extend((step.max(2)..=top).step_by(step));
    amounts
}

fn tail(chance: f64) -> String {
    if chance > 0.0 && chance < 1e-8 { "<0.000001%".into() } else { percent(chance) }
}

/// Each note once, with the name of its rules unless all share it.
fn notes(sets: &[DamageOdds]) -> Vec<String> {
    let shared = |note: &String| sets.iter().all(|it| it.notes.contains(note));
    let mut lines: Vec<String> =
        sets[0].notes.iter().filter(|note| shared(note)).cloned().collect();
    for it in sets {
        let own = it.notes.iter().filter(|note| !shared(note));
        lines.extend(own.map(|note| format!("{}: {note}", it.rules)));
    }
    lines
}

/// A row for each figure. `at` is the swing, amount, hit points or AC that a series runs over.
pub fn rows(odds: &DamageOdds) -> Vec<Row> {
    let row = |metric: &str, at: Option<i32>, value: f64| {
        let row = Row::of_rules(&odds.rules).text("metric", metric).whole("at", at);
        row.number("value", value).whole("ac", odds.ac)
    };
    let mut rows = vec![
        row("mean", None, odds.mean),
        row("standard_deviation", None, odds.standard_deviation),
        row("median", None, odds.median.into()),
        row("ninetieth", None, odds.ninetieth.into()),
        row("highest", None, odds.highest.into()),
    ];
    for (swing, nth) in odds.swings.iter().zip(1..) {
        let figures = [
            ("swing_hit", swing.hit),
            ("swing_critical", swing.critical),
            ("swing_mean", swing.mean),
        ];
        rows.extend(figures.map(|(metric, value)| row(metric, Some(nth), value)));
    }
    rows.extend(odds.drops.iter().map(|it| row("drops", Some(it.hp as i32), it.chance)));
    rows.extend(odds.by_ac.iter().map(|it| row("mean_by_ac", Some(it.ac), it.mean)));
    for (metric, chances) in [("chance", &odds.chances), ("at_least", &odds.at_least)] {
        rows.extend(chances.iter().zip(0..).map(|(&chance, at)| row(metric, Some(at), chance)));
    }
    rows
}
