//! An outline as plain text.

use comfy_table::{CellAlignment, LineStyle, TableStyle};
use edge20_core::ask::{Layout, Outline, Part, Table};

use crate::terminal::one_line;

/// The length of the longest bar.
const BAR: f64 = 36.0;

pub fn outline(outline: &Outline) -> String {
    let paragraphs = outline.parts.iter().filter_map(|part| {
        Some(match part {
            Part::Heading(all) | Part::Text(all) | Part::Notes(all) => lines(all).join("\n"),
            Part::List(title, items) => {
                lines(items).iter().fold(one_line(title), |list, item| format!("{list}\n* {item}"))
            }
            Part::Verbatim(text) => text.clone(),
            Part::Table(it) => {
                [lines(&it.caption), body(it), lines(&it.footnote)].concat().join("\n")
            }
            _ => return None,
        })
    });
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

fn lines(lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| one_line(line)).collect()
}

fn body(table: &Table) -> Vec<String> {
    let rows = table.rows.iter().map(|row| lines(row));
    match &table.layout {
        Layout::Pairs => rows.map(|row| format!("{:<25}{:>24}", row[0], row[1])).collect(),
        Layout::Bars(sizes) => {
            let tallest = sizes.iter().copied().fold(0.0, f64::max);
            let line = |(row, size): (Vec<String>, &f64)| {
                let bar = "█".repeat((size / tallest * BAR).round() as usize);
                format!("{:>9} {:>7} {bar}", row[0], row[1]).trim_end().into()
            };
            rows.zip(sizes).map(line).collect()
        }
        Layout::Checks => rows
            .map(|row| format!("{}  {} [{}]\n      {}", row[0], row[1], row[2], row[3]))
            .collect(),
        _ => vec![grid(lines(&table.header), &rows.collect::<Vec<_>>())],
    }
}

/// Columns of figures are set to the right.
fn grid(header: Vec<String>, rows: &[Vec<String>]) -> String {
    let mut table = comfy_table::Table::new();
    table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─').junction('─')));
    table.set_header(header).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((u16::from(index > 0), 0));
        if !super::is_words(rows, index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
