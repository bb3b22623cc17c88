//! An attack, a save or a check: exact beside sampled.

use super::figures::percent;
use super::line;
use crate::Estimate;
use crate::ask::records::Row;
use crate::ask::{Outline, Part, Table};
use crate::odds::{Account, AttackFigures, AttackOdds, RollOdds};

/// A figure of a roll.
struct Figure {
    key: &'static str,
    title: &'static str,
    exact: f64,
    sampled: Option<Estimate>,
}

fn attack_figures(odds: &AttackOdds) -> Vec<Figure> {
    fn listed<T: Copy>(it: AttackFigures<T>) -> [T; 6] {
        [it.hit, it.critical, it.double_critical, it.fumble, it.falls_prone, it.damage]
    }
    let names = [
        ("hit", "Hit"),
        ("critical", "Critical hit"),
        ("double_critical", "Double critical"),
        ("fumble", "Critical miss"),
        ("falls_prone", "Falls prone"),
        ("damage", "Damage per attack"),
    ];
    let (exact, sampled) = (listed(odds.exact), odds.sampled.map(listed));
    let figure = |(at, (key, title))| Figure {
        key,
        title,
        exact: exact[at],
        sampled: sampled.map(|all| all[at]),
    };
    names.into_iter().enumerate().map(figure).collect()
}

fn success(odds: &RollOdds) -> Figure {
    let sampled = odds.sampled.map(|it| it.success);
    Figure { key: "success", title: "Success", exact: odds.exact.success, sampled }
}

pub fn attack_outline(odds: &AttackOdds) -> Outline {
    let mut figures = attack_figures(odds);
    figures.retain(|it| it.exact > 0.0 || it.key == "hit");
    let asked = format!("{}, under {}", odds.attack, odds.rules);
    let headline = format!("{asked}, hits {} of the time.", percent(odds.exact.hit));
    accounted(&headline, asked, odds.need, &odds.account, table(&figures, odds.trials))
}

pub fn roll_outline(odds: &RollOdds) -> Outline {
    let asked = format!("{}, under {}", odds.roll, odds.rules);
    let headline = format!("{asked}, succeeds {} of the time.", percent(odds.exact.success));
    accounted(&headline, asked, odds.need, &odds.account, table(&[success(odds)], odds.trials))
}

/// What was rolled and why, the figures, and then the notes.
fn accounted(headline: &str, asked: String, need: i32, account: &Account, table: Table) -> Outline {
    let Account { edge, points, dice, notes, .. } = account;
    let reasons = vec![
        format!("Edge:   {edge}"),
        format!("Points: {points}"),
        format!("Needs:  {need} or more on {dice}"),
    ];
    Outline::new(headline)
        .with(Part::Heading(vec![asked]))
        .with(Part::Text(reasons))
        .table(table)
        .noting(notes.clone())
}

fn table(figures: &[Figure], trials: u64) -> Table {
    let row = |it: &Figure| {
        // Four decimals, so that the rarest results still show.
        let text = |value: f64| match it.key {
            "damage" => format!("{value:.3}"),
            _ => format!("{:.4}%", value * 100.0),
        };
        let sampled =
            it.sampled.map(|it| [text(it.value), format!("{} to {}", text(it.low), text(it.high))]);
        line(it.title, [text(it.exact)].into_iter().chain(sampled.into_iter().flatten()))
    };
    let header = ["", "Exact", "Sampled", &format!("95% interval of {trials} trials")];
    Table::new(&header[..if trials > 0 { 4 } else { 2 }], figures.iter().map(row))
}

fn exact_cells(figures: &[Figure]) -> Row {
    figures.iter().fold(Row::default(), |row, it| row.number(it.key, it.exact))
}

fn sampled_cells(figures: &[Figure], trials: u64, seed: u64) -> Row {
    let add = |row: Row, it: &Figure| row.estimate(&format!("sampled_{}", it.key), it.sampled);
    match trials {
        0 => Row::default(),
        _ => figures.iter().fold(Row::default(), add).sampled(trials, seed),
    }
}

pub fn attack_rows(odds: &AttackOdds) -> Vec<Row> {
    let figures = attack_figures(odds);
    let row = Row::of_rules(&odds.rules)
        .whole("edge", odds.edge)
        .then(exact_cells(&figures))
        .whole("need", odds.need)
        .flag("sneak_attack", odds.sneak_attack)
        .text("attack", &*odds.attack)
        .texts("notes", &odds.account.notes);
    vec![row.then(sampled_cells(&figures, odds.trials, odds.seed))]
}

pub fn roll_rows(odds: &RollOdds) -> Vec<Row> {
    let figures = [success(odds)];
    let row = Row::of_rules(&odds.rules)
        .whole("edge", odds.edge)
        .then(exact_cells(&figures))
        .whole("need", odds.need)
        .text("roll", &*odds.roll)
        .texts("notes", &odds.account.notes);
    vec![row.then(sampled_cells(&figures, odds.trials, odds.seed))]
}
