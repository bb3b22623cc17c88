//! Spreadsheets: a row for each creature under a header, or a column for each.

use csv::{ReaderBuilder, StringRecord};
use edge20_model::input::Error;

use super::Cut;
use super::markup::visible;
use crate::stat_block::block::{Block, Field};

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// Titles and notes may stand above the header, within this many rows.
const HEADER_WITHIN: usize = 50;

struct Row {
    line: usize,
    cells: StringRecord,
    /// Whether a quote that was never closed ran into the rows below.
    runs_on: bool,
}

/// The rows of a sheet. After one that runs on, reading resumes at the next line.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).buffer_capacity(1024);
    let open = move |text| builder.from_reader(str::as_bytes(text));
    let (mut reader, mut rest, mut read, mut line) = (open(text), text, 0, 1);
    std::iter::from_fn(move || {
        let mut cells = StringRecord::new();
        reader.read_record(&mut cells).ok().filter(|&found| found)?;
        let end = reader.position().byte() as usize;
        let raw = rest.get(read..end)?;
        let own = raw.trim_start_matches('\n');
        line += raw.len() - own.len();
        let runs_on = own.trim_end().contains('\n') && !is_well_quoted(own, delimiter);
        let row = Row { line, cells, runs_on };
        if runs_on {
            rest = rest[end - own.len()..].split_once('\n')?.1;
            (reader, read, line) = (open(rest), 0, line + 1);
        } else {
            (read, line) = (end, line + own.matches('\n').count());
        }
        Some(row)
    })
}

/// Whether every quoted cell closes, and right before a delimiter.
fn is_well_quoted(row: &str, delimiter: u8) -> bool {
    let pieces: Vec<_> = row.split('"').collect();
    let closes =
        |after: &&str| after.is_empty() || after.starts_with([char::from(delimiter), '\n']);
    pieces.len() % 2 == 1 && pieces.iter().skip(2).step_by(2).all(closes)
}

fn header(cells: &StringRecord) -> Option<Vec<Option<Field>>> {
    let is_label = |cell: &str| cell.len() < 60 && !cell.contains(|c: char| c.is_ascii_digit());
    let field = |cell| Field::headed(&visible(cell)).filter(|_| is_label(cell));
    let mut fields: Vec<_> = cells.iter().map(field).collect();
    let has = |field| fields.contains(&Some(field));
    if ![Field::Ac, Field::HitDice, Field::HitPoints].into_iter().any(has)
        || fields.iter().flatten().count() < 3
    {
        return None;
    }
    if !has(Field::Name) {
        let unknown = |&at: &usize| fields[at].is_none() && cells[at].contains(char::is_alphabetic);
        let at = (0..fields.len()).find(unknown).or(fields[0].is_none().then_some(0));
        at.into_iter().for_each(|at| fields[at] = Some(Field::Name));
    }
    Some(fields)
}

/// `None` if the text has no header row.
pub(super) fn blocks(text: &str) -> Option<Vec<Cut>> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let mut rows = rows(text, delimiter);
        let mut top = rows.by_ref().take(HEADER_WITHIN);
        let (fields, head) = top.find_map(|row| Some((header(&row.cells)?, row.cells)))?;
        let filled = |row: &Row| row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric));
        let creatures = rows.filter(|row| filled(row) && row.cells != head);
        Some(
            creatures
                .map(|row| block(&row, &fields, &head).map_err(|error| (row.line, error)))
                .collect(),
        )
    })
}

fn block(row: &Row, fields: &[Option<Field>], head: &StringRecord) -> Result<Block, Error> {
    if row.runs_on {
        return Err(Error::new("a quote opens in this row and never closes"));
    }
    if row.cells.iter().skip(fields.len()).any(|cell| !cell.trim().is_empty()) {
        let (cells, columns) = (row.cells.len(), fields.len());
        return Err(Error::new(format!("this row has {cells} cells, and the header {columns}"))
            .with_fix("put quotes round any cell that holds a comma"));
    }
    let mut block = Block::at(row.line);
    for ((field, label), cell) in fields.iter().zip(head).zip(&row.cells) {
        if let Some(field) = *field {
            // Spreadsheets guard a leading sign with an apostrophe or an equals sign.
            block.add(field, visible(cell).trim_start_matches(['\'', '=']), row.line);
        } else if cell.contains(char::is_alphanumeric) && label.contains(char::is_alphabetic) {
            block.add(Field::Unread, &format!("the column {}", visible(label)), row.line);
        }
    }
    Ok(block)
}

/// A sheet with labels down its first column, as the tab-separated text that a paste gives.
pub(super) fn as_columns(text: &str) -> Option<String> {
    let labelled = |row: &Row| {
        row.cells.len() > 1 && Field::labelled(&row.cells[0]).is_some_and(Field::is_number)
    };
    let fits =
        |delimiter: &u8| rows(text, *delimiter).take(HEADER_WITHIN).filter(labelled).count() >= 2;
    let (mut out, mut line) = (String::new(), 1);
    for row in rows(text, [b',', b';'].into_iter().find(fits)?) {
        out += &"\n".repeat(row.line.saturating_sub(line));
        out += &row.cells.iter().collect::<Vec<_>>().join("\t").replace('\n', " ");
        line = row.line;
    }
    Some(out)
}
