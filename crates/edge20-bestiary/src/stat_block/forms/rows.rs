//! Pasted text as rows of cells. A table's row is one row, however it is marked up.

use super::columns::Ruler;
use super::html;
use super::labels::{bare_label, labelled};
use super::markup::visible;

/// The most cells in a row; any more stay in the last.
pub(super) const MOST_CELLS: usize = 300;

/// A longer line is no part of a stat block, and its start is enough to quote it by.
pub(super) const LONGEST_LINE: usize = 1 << 20;

pub(super) struct Row {
    pub line: usize,
    /// Never empty.
    pub cells: Vec<String>,
    /// Whether a blank line or a rule stands above it.
    pub apart: bool,
}

pub(super) fn rows(text: &str) -> impl Iterator<Item = Row> {
    let mut lines = html::lines(text).peekable();
    let (mut in_wiki_table, mut apart) = (false, true);
    let mut ruler = Ruler::default();
    std::iter::from_fn(move || {
        loop {
            let (line, mut raw) = lines.next()?;
            if raw.len() > LONGEST_LINE {
                raw = format!("({})", &raw[..raw.floor_char_boundary(100)]);
            }
            let text = raw.trim_matches(' ');
            let mut cells = Vec::new();
            if is_wiki_mark(text) {
                in_wiki_table =
                    text.starts_with("{|") || (in_wiki_table && !text.starts_with("|}"));
                continue;
            } else if text.starts_with("```")
                || !text.contains(char::is_alphanumeric) && !["-", "–", "—"].contains(&text)
            {
                ruler.take_rule(&raw);
                apart = true;
                continue;
            } else if in_wiki_table && text.starts_with(['|', '!']) {
                cells.extend(wiki_cells(text));
                let in_row = |(_, next): &(usize, String)| {
                    next.trim_start().starts_with(['|', '!']) && !is_wiki_mark(next.trim_start())
                };
                while cells.len() < MOST_CELLS
                    && let Some((_, next)) = lines.next_if(in_row)
                {
                    cells.extend(wiki_cells(next.trim()));
                }
            } else if let Some(mut columns) = ruler.columns(&raw) {
                while lines.next_if(|(_, next)| ruler.wraps_into(&mut columns, next)).is_some() {}
                cells.extend(columns.iter().map(|(_, cell)| visible(cell)));
            } else {
                let text = text.trim_start_matches(['#', '>', '=', '•']).trim_end_matches('=');
                cells.extend(text.splitn(MOST_CELLS, '\t').map(visible));
            }
            if let Some(cells) = tidied(cells) {
                return Some(Row { line, cells, apart: std::mem::take(&mut apart) });
            }
        }
    })
}

fn is_wiki_mark(text: &str) -> bool {
    text.starts_with(['{', '|'])
        && ["{|", "|-", "|}", "|+"].iter().any(|mark| text.starts_with(mark))
}

fn wiki_cells(text: &str) -> Vec<String> {
    let cells = text[1..].replace("!!", "||");
    let shown = cells.splitn(MOST_CELLS, "||").map(|cell| match cell.split_once('|') {
        Some((style, shown)) if style.contains('=') => shown,
        _ => cell,
    });
    shown.map(visible).collect()
}

/// Without indentation, bullets and a lone cell's empty neighbours. `None` if nothing shows.
fn tidied(mut cells: Vec<String>) -> Option<Vec<String>> {
    let indent = cells.iter().position(|cell| !cell.is_empty())?;
    let is_labelled = |text: &str| labelled(text).is_some() || bare_label(text).is_some();
    // An empty corner above a sheet's names is a cell.
    if indent > 0 && labelled(&cells[indent]).is_some() {
        cells.drain(..indent);
    }
    if cells[0].strip_prefix("- ").is_some_and(is_labelled) {
        cells[0].drain(..2);
    }
    // An empty cell after a label is its value.
    if cells.len() > 1 && bare_label(&cells[0]).is_none() {
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
    }
    Some(cells)
}
