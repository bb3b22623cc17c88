//! A sweep's points.

use super::figures::{chance, change, close_mean, points};
use super::line;
use crate::ask::records::Row;
use crate::ask::{Outline, Part, Table};
use crate::studies::{Point, Sweep};

pub fn outline(sweep: &Sweep) -> Outline {
    let Sweep { scenario, metric, trials, seed, .. } = sweep;
    let table = match (&sweep.axes[..], sweep.rules.len()) {
        ([_, across], 1) if across.values.len() <= 8 => grid(sweep),
        _ => by_rule_set(sweep),
    };
    let rules = sweep.rules.join(" and ");
    let terms = format!("Rules {rules}; {trials} trials a point, seed {seed}; ± is a 95% interval");
    let verdicts: Vec<_> = sweep.solutions.iter().map(|it| &*it.verdict).collect();
    let outline = Outline::new(&verdicts.join("\n"))
        .with(Part::Heading(vec![format!("{scenario}: {metric}"), terms]))
        .noting([&sweep.warnings[..], &sweep.caveats].concat())
        .table(table);
    verdicts.into_iter().fold(outline, Outline::text)
}

/// The name of each figure of a point: the rule sets, then their differences.
fn names(sweep: &Sweep) -> Vec<String> {
    let differences = sweep.rules[1..].iter().map(|it| format!("{it} less {}", sweep.rules[0]));
    sweep.rules.iter().cloned().chain(differences).collect()
}

/// A row for each point.
fn by_rule_set(sweep: &Sweep) -> Table {
    let [level, difference] = if sweep.is_chance { [chance, points] } else { [close_mean, change] };
    let row = |point: &Point| {
        let figures = point.figures.iter().copied().map(level);
        let differences = point.differences.iter().copied().map(difference);
        point.values.iter().cloned().chain(figures).chain(differences).collect()
    };
    let header = sweep.axes.iter().map(|axis| axis.key.clone()).chain(names(sweep));
    Table::new(header, sweep.points.iter().map(row))
}

/// The first key down the side, and the second across.
fn grid(sweep: &Sweep) -> Table {
    let (down, across) = (&sweep.axes[0], &sweep.axes[1]);
    let level = if sweep.is_chance { chance } else { close_mean };
    let row = |(index, value): (usize, &String)| {
        let points = sweep.points[index..].iter().step_by(down.values.len());
        line(value, points.map(|point| level(point.figures[0])))
    };
    let header = line(format!("{} by {}", down.key, across.key), across.values.clone());
    Table::new(header, down.values.iter().enumerate().map(row))
}

/// A row for each figure.
pub fn rows(sweep: &Sweep) -> Vec<Row> {
    let (names, mut rows) = (names(sweep), Vec::new());
    for point in &sweep.points {
        let keys = sweep.axes.iter().zip(&point.values);
        let keys = keys.fold(Row::default(), |row, (axis, value)| row.text(&axis.key, &**value));
        for (name, &figure) in names.iter().zip(point.figures.iter().chain(&point.differences)) {
            let row = keys.clone().text("rules", &**name).text("metric", &*sweep.metric);
            rows.push(row.estimate("value", Some(figure)));
        }
    }
    rows
}
