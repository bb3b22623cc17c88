//! Writing results to the terminal and to files.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::Mutex;

use comfy_table::{CellAlignment, LineStyle, Table, TableStyle};
use edge20_core::{Error, Estimate, Result};
use indicatif::{ProgressBar, WeakProgressBar};
use serde::Serialize;

static BAR: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Has the next result wipe this bar, so that the two never share a line.
pub fn clear_before_printing(bar: &ProgressBar) {
    if let Ok(mut shown) = BAR.lock() {
        *shown = Some(bar.downgrade());
    }
}

/// Prints to stdout, ending the line. A reader that has gone away is no error.
pub fn print(text: impl Display) -> Result<()> {
    if let Some(bar) = BAR.lock().ok().and_then(|mut shown| shown.take()?.upgrade()) {
        bar.finish_and_clear();
    }
    let text = text.to_string();
    let mut stdout = io::stdout().lock();
    let written = writeln!(stdout, "{}", text.strip_suffix('\n').unwrap_or(&text));
    match written.and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn print_json(answer: &impl Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(answer).map_err(|error| Error::new(error.to_string()))?)
}

/// Prints a remark to stderr.
pub fn note(text: impl Display) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{text}");
}

/// A table, with columns of figures set to the right.
pub fn table(
    header: impl IntoIterator<Item = impl Display>,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Display>>,
) -> String {
    let rows: Vec<Vec<String>> = rows
        .into_iter()
        .map(|row| row.into_iter().map(|cell| cell.to_string()).collect())
        .collect();
    let is_figure = |cell: &String| !cell.starts_with(char::is_alphabetic);
    let mut table = Table::new();
    table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─').junction('─')));
    table.set_header(header).add_rows(rows.clone());
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((u16::from(index > 0), 0));
        if rows.iter().filter_map(|row| row.get(index)).all(is_figure) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// A chance as `62.50%`. One that is merely close to never or always does not print as either.
pub fn percent(chance: f64) -> String {
    let gap = chance.abs().min((1.0 - chance).abs()) * 100.0;
    let decimals = if gap > 1e-10 && gap < 0.01 { 1.0 - gap.log10().floor() } else { 2.0 };
    format!("{:.*}%", decimals as usize, chance * 100.0)
}

/// A sampled chance with the half-width of its interval: `62.50% ±0.09`.
pub fn chance(estimate: Estimate) -> String {
    format!("{} ±{:.2}", percent(estimate.value), (estimate.high - estimate.low) * 50.0)
}

/// A sampled mean with the half-width of its interval: `3.42 ±0.01`.
pub fn mean(estimate: Estimate) -> String {
    format!("{:.2} ±{:.2}", estimate.value, (estimate.high - estimate.low) / 2.0)
}

/// Writes a file whole or not at all, making its folder if need be.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> io::Result<()> {
        // Through a link, it is the file linked to that is replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let old = std::fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return std::fs::write(&target, contents);
        }
        let folder =
            target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut draft =
            tempfile::Builder::new().make_in(folder, |at| std::fs::File::create_new(at))?;
        draft.write_all(contents.as_ref())?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Error::new(format!("cannot write {}: {error}", path.display())))
}
