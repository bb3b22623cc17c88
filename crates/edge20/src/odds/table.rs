//! `edge20 table`.

use std::collections::BTreeSet;

use edge20_core::odds::{self, TableRow};
use edge20_core::{Error, Result};
use edge20_report::escape;

use crate::flags::Flags;
use crate::terminal::{self, print, print_json};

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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Markdown,
    Wiki,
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
        let caption =
            |names: String| format!("Percent chance to hit, by need and net edge: {names}");
        let (names, (header, rows)) = (names.join(" / "), grid(&tables));
        print(match self.format {
            Format::Csv => csv(&tables.concat()).map_err(|error| Error::new(error.to_string()))?,
            Format::Text => format!("{}\n{}", caption(names), terminal::table(header, rows)),
            Format::Markdown => markdown(&caption(escape::markdown(&names)), &header, &rows),
            Format::Wiki => wiki(&caption(escape::wiki(&names)), &header, &rows),
        })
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

fn markdown(caption: &str, header: &[String], rows: &[Vec<String>]) -> String {
    let line = |cells: &[String]| format!("| {} |\n", cells.join(" | "));
    let body: String = rows.iter().map(|row| line(row)).collect();
    format!("{caption}\n\n{}|{}\n{body}", line(header), "--:|".repeat(header.len()))
}

fn wiki(caption: &str, header: &[String], rows: &[Vec<String>]) -> String {
    let body: String = rows.iter().map(|row| format!("|-\n| {}\n", row.join(" || "))).collect();
    let opening = "{| class=\"wikitable\" style=\"text-align:right\"";
    format!("{opening}\n|+ {caption}\n|-\n! {}\n{body}|}}", header.join(" !! "))
}

fn csv(rows: &[TableRow]) -> csv::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for mut row in rows.iter().cloned() {
        row.rules = escape::csv(&row.rules);
        writer.serialize(row)?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into())
}
