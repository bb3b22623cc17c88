//! Hit chance by need and edge.

use std::collections::BTreeSet;

use super::line;
use crate::ask::records::Row;
use crate::ask::{Outline, Table};
use crate::odds::TableRow;
use crate::odds::words::percent;

/// A row for each need and a column for each edge; a cell holds every rule set's chance.
pub fn outline(rows: &[TableRow]) -> Outline {
    // Two sets may share a name, but each one's rows start over.
    let sets: Vec<_> = rows.chunk_by(|a, b| (a.need, a.edge) < (b.need, b.edge)).collect();
    let all = |of: fn(&TableRow) -> i32| rows.iter().map(of).collect::<BTreeSet<_>>();
    let (needs, edges) = (all(|row| row.need), all(|row| row.edge));
    let cell = |need, edge| {
        let chances = sets.iter().map(|rows| {
            let row = rows.iter().find(|row| (row.need, row.edge) == (need, edge));
            row.map_or("–".into(), |row| percent(row.hit).trim_end_matches('%').into())
        });
        chances.collect::<Vec<String>>().join("/")
    };
    let titles = edges.iter().map(|&edge| if edge == 0 { "0".into() } else { format!("{edge:+}") });
    let lines = needs.iter().map(|&need| line(need, edges.iter().map(|&edge| cell(need, edge))));
    let names: Vec<_> = sets.iter().map(|rows| &*rows[0].rules).collect();
    let caption = format!("Percent chance to hit, by need and net edge: {}", names.join(" / "));
    Outline::default().table(Table::new(line("Need", titles), lines).under(caption))
}

pub fn rows(rows: &[TableRow]) -> Vec<Row> {
    let row = |it: &TableRow| {
        Row::of_rules(&it.rules).whole("need", it.need).whole("edge", it.edge).number("hit", it.hit)
    };
    rows.iter().map(row).collect()
}
