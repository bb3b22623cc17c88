//! `edge20 table`.

use std::collections::BTreeSet;

use edge20_core::Result;
use edge20_core::odds::{self, TableRow};

use crate::flags::Flags;
use crate::formats::Format;
use crate::terminal::{print, print_json};

pub const EXAMPLES: &str = "Examples:
  edge20 table
  edge20 table --rules \"edge+edge.gain=[-5,-3,-1,0]\" --beside edge --format wiki";

#[derive(clap::Args)]
pub struct Args {
    /// CSV has one row a figure; the others are grids
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,
    /// Further rules to show (repeatable) [default: flat, unless --rules is given]
    #[arg(long, value_name = "RULES")]
    beside: Vec<String>,
}

impl Args {
    pub fn run(mut self, flags: &Flags) -> Result<()> {
        if flags.spec.is_none() && self.beside.is_empty() {
            self.beside.push("flat".into());
        }
        let mut tables = vec![odds::table(&flags.rules("edge")?)];
        for spec in &self.beside {
            tables.push(odds::table(&flags.load_rules(spec)?));
        }
        if flags.json {
            return print_json(&tables.concat());
        }
        let names: Vec<_> = tables.iter().map(|rows| rows[0].rules.as_str()).collect();
        let caption = format!("Percent chance to hit, by need and net edge: {}", names.join(" / "));
        let (header, rows) = if self.format == Format::Csv { long(&tables) } else { grid(&tables) };
        print(self.format.table(&caption, &header, &rows)?)
    }
}

/// A row for each need and a column for each edge; a cell holds every rule set's chance.
fn grid(tables: &[Vec<TableRow>]) -> (Vec<String>, Vec<Vec<String>>) {
    let all = |of: fn(&TableRow) -> i32| tables.iter().flatten().map(of).collect::<BTreeSet<_>>();
    let (needs, edges) = (all(|row| row.need), all(|row| row.edge));
    let cell = |need, edge| {
        let chances = tables.iter().map(|rows| {
            let row = rows.iter().find(|row| (row.need, row.edge) == (need, edge));
            // Two d20s give whole quarters of a percent.
            row.map_or("–".into(), |row| ((row.hit * 400.0).round() / 4.0).to_string())
        });
        chances.collect::<Vec<String>>().join("/")
    };
    let titles = edges.iter().map(|&edge| if edge == 0 { "0".into() } else { format!("{edge:+}") });
    let row = |need: i32| {
        [need.to_string()].into_iter().chain(edges.iter().map(|&edge| cell(need, edge))).collect()
    };
    (["Need".into()].into_iter().chain(titles).collect(), needs.into_iter().map(row).collect())
}

/// A row for each figure.
fn long(tables: &[Vec<TableRow>]) -> (Vec<String>, Vec<Vec<String>>) {
    let row = |it: &TableRow| {
        vec![it.rules.clone(), it.need.to_string(), it.edge.to_string(), format!("{:?}", it.hit)]
    };
    let header = ["rules", "need", "edge", "hit"].map(String::from);
    (header.into(), tables.iter().flatten().map(row).collect())
}
