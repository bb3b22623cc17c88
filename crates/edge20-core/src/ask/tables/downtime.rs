//! Identifying, recharging, crafting and levels.

use super::line;
use crate::ask::records::Row;
use crate::ask::{Outline, Part, Table};
use crate::downtime::{Crafting, Identification, Level, Levels, Recharging, Spread};

pub fn identify_outline(it: &Identification) -> Outline {
    spending(&it.rules, &it.verdict, &[])
}

pub fn recharge_outline(it: &Recharging) -> Outline {
    let spent = if it.spell_like { "Uses" } else { "Spells" };
    let rows = [(spent, it.spells), ("Minutes", it.minutes), ("Gold", it.gold), ("XP", it.xp)];
    spending(&it.rules, &it.verdict, &rows)
}

pub fn craft_outline(it: &Crafting) -> Outline {
    spending(&it.rules, &it.verdict, &[("Weeks", it.weeks)])
}

fn figures(it: Spread) -> [f64; 5] {
    [it.mean, it.least, it.median, it.ninetieth, it.ninety_ninth]
}

/// The verdict, over a table of whatever is spent.
fn spending(rules: &str, verdict: &str, spent: &[(&str, Option<Spread>)]) -> Outline {
    let rounded = |figure: f64| ((figure * 100.0).round() / 100.0).to_string();
    let rows = spent.iter().filter_map(|&(name, spread)| {
        Some(line(name, figures(spread.filter(|it| it.mean > 0.0)?).map(rounded)))
    });
    let header = ["", "Mean", "Least", "Median", "90% within", "99% within"];
    let table = Table::new(header, rows).under(format!("Rules: {rules}")).under(verdict);
    let part = if table.rows.is_empty() { Part::Text(table.caption) } else { Part::Table(table) };
    Outline::new(verdict).with(part)
}

pub fn levels_outline(it: &Levels) -> Outline {
    let row = |at: &Level| {
        line(at.level, [at.feats, at.human_feats, at.fate_points].map(|count| count.to_string()))
    };
    let header = ["Level", "Feats", "A human's feats", "Fate points"];
    let caption = format!("Under {}, leaving out feats that a class gives:", it.rules);
    Outline::default().table(Table::new(header, it.levels.iter().map(row)).under(caption))
}

/// The mean under `name`, then `name_least` and the rest.
fn spread(row: Row, name: &str, spread: Option<Spread>) -> Row {
    let suffixes = ["", "_least", "_median", "_ninetieth", "_ninety_ninth"];
    suffixes.iter().enumerate().fold(row, |row, (at, suffix)| {
        row.number(&format!("{name}{suffix}"), spread.map(|it| figures(it)[at]))
    })
}

fn check(rules: &str, dc: i32, chance: f64) -> Row {
    Row::of_rules(rules).whole("dc", dc).number("chance", chance)
}

fn judged(row: Row, barred: Option<&str>, verdict: &str) -> Vec<Row> {
    vec![row.text("barred", barred).text("verdict", verdict)]
}

pub fn identify_rows(it: &Identification) -> Vec<Row> {
    let row = check(&it.rules, it.dc, it.chance).whole("bonus", it.bonus);
    judged(row, it.barred.as_deref(), &it.verdict)
}

pub fn recharge_rows(it: &Recharging) -> Vec<Row> {
    let spent = [("spells", it.spells), ("minutes", it.minutes), ("gold", it.gold), ("xp", it.xp)];
    let row = check(&it.rules, it.dc, it.chance).whole("bonus", it.bonus);
    let row = spent.into_iter().fold(row, |row, (name, it)| spread(row, name, it));
    judged(row.number("hired_gold", it.hired_gold), it.barred.as_deref(), &it.verdict)
}

pub fn craft_rows(it: &Crafting) -> Vec<Row> {
    let row = spread(check(&it.rules, it.dc, it.chance).text("item", &*it.item), "weeks", it.weeks)
        .number("gold", it.gold)
        .number("ruin_chance", it.ruin_chance)
        .number("cost", it.cost)
        .number("price", it.price)
        .text("needs", it.needs.as_deref());
    judged(row, it.barred.as_deref(), &it.verdict)
}

pub fn levels_rows(it: &Levels) -> Vec<Row> {
    let row = |at: &Level| {
        Row::of_rules(&it.rules)
            .whole("level", at.level)
            .whole("feats", at.feats)
            .whole("human_feats", at.human_feats)
            .whole("fate_points", at.fate_points)
    };
    it.levels.iter().map(row).collect()
}
