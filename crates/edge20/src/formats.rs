//! Tables as Markdown, wiki markup and CSV.

use edge20_core::{Error, Result};
use edge20_report::escape;

use crate::terminal;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Markdown,
    Wiki,
}

impl Format {
    /// Text that this format's markup does not act on.
    pub fn inert(self, text: &str) -> String {
        match self {
            Self::Markdown => escape::markdown(text),
            Self::Wiki => escape::wiki(text),
            Self::Csv => escape::csv(text),
            Self::Text => text.into(),
        }
    }

    /// A figure keeps its sign.
    fn cell(self, text: &str) -> String {
        let is_figure = text.chars().all(|c| c.is_ascii_digit() || "+-.%± ".contains(c));
        let is_safe = if self == Self::Csv { text.parse::<f64>().is_ok() } else { is_figure };
        if is_safe { text.into() } else { self.inert(text) }
    }

    /// A table whose cells stay text, whatever they hold. CSV has no caption.
    pub fn table(self, caption: &str, header: &[String], rows: &[Vec<String>]) -> Result<String> {
        let joined = |cells: &[String], with: &str| {
            cells.iter().map(|cell| self.cell(cell)).collect::<Vec<_>>().join(with)
        };
        let one_line = self.inert(&caption.replace('\n', ". "));
        Ok(match self {
            Self::Text => format!("{caption}\n{}", terminal::table(header, rows)),
            Self::Csv => csv(header, rows).map_err(|error| Error::new(error.to_string()))?,
            Self::Markdown => {
                let line = |cells: &[String]| format!("| {} |\n", joined(cells, " | "));
                let is_words = |column: usize| {
                    rows.iter().any(|row| row[column].starts_with(char::is_alphabetic))
                };
                let rule: String = (0..header.len())
                    .map(|at| if is_words(at) { "---|" } else { "--:|" })
                    .collect();
                let body: String = rows.iter().map(|row| line(row)).collect();
                format!("{one_line}\n\n{}|{rule}\n{body}", line(header))
            }
            Self::Wiki => {
                let body: String =
                    rows.iter().map(|row| format!("|-\n| {}\n", joined(row, " || "))).collect();
                let opening = "{| class=\"wikitable\" style=\"text-align:right\"";
                format!("{opening}\n|+ {one_line}\n|-\n! {}\n{body}|}}", joined(header, " !! "))
            }
        })
    }
}

fn csv(header: &[String], rows: &[Vec<String>]) -> csv::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [header].into_iter().chain(rows.iter().map(Vec::as_slice)) {
        writer.write_record(row.iter().map(|cell| Format::Csv.cell(cell)))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into())
}
