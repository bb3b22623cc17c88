//! An answer laid out for people, in no format yet.

use std::fmt::Display;

/// An answer's parts in reading order. All text is plain: an exporter escapes it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outline {
    /// The finding in a sentence or a few, for an export with no room for the parts. Empty where
    /// a table is the whole answer.
    pub headline: String,
    pub parts: Vec<Part>,
}

/// A paragraph or a table. None is empty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Part {
    /// What was asked, a line at a time.
    Heading(Vec<String>),
    /// The lines of a paragraph.
    Text(Vec<String>),
    /// The items of a list that the first line introduces.
    List(String, Vec<String>),
    /// Text whose lines and indents matter, such as a log or a file.
    Verbatim(String),
    Table(Table),
    /// What the figures leave out or assume. No export drops these.
    Notes(Vec<String>),
    /// Notes on input that was passed over, which a terminal prints apart from the result.
    Skipped(Vec<String>),
}

/// Rows of text, each as long as the header.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// The lines above it, and those below.
    pub caption: Vec<String>,
    pub footnote: Vec<String>,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub layout: Layout,
}

/// How a table reads best as plain text.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Layout {
    #[default]
    Grid,
    /// A name and a figure on each line, with no header.
    Pairs,
    /// Pairs, with a bar of this size for each.
    Bars(Vec<f64>),
    /// A verdict, a name and rules on one line, over the reason.
    Checks,
}

impl Outline {
    /// Every note, once, those on skipped input included.
    pub fn notes(&self) -> Vec<&str> {
        let notes = self.parts.iter().flat_map(|part| match part {
            Part::Notes(notes) | Part::Skipped(notes) => &notes[..],
            _ => &[],
        });
        let mut seen = std::collections::BTreeSet::new();
        notes.map(String::as_str).filter(|note| seen.insert(*note)).collect()
    }

    /// Every table, in order.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.parts.iter().filter_map(|part| match part {
            Part::Table(table) => Some(table),
            _ => None,
        })
    }

    pub(super) fn new(headline: &str) -> Self {
        Self { headline: headline.into(), parts: Vec::new() }
    }

    /// Adds a part, unless it is empty.
    pub(super) fn with(mut self, part: Part) -> Self {
        let is_empty = match &part {
            Part::Heading(lines)
            | Part::Text(lines)
            | Part::List(_, lines)
            | Part::Notes(lines)
            | Part::Skipped(lines) => lines.is_empty(),
            Part::Verbatim(text) => text.is_empty(),
            Part::Table(table) => table.rows.is_empty(),
        };
        self.parts.extend((!is_empty).then_some(part));
        self
    }

    pub(super) fn text(self, paragraph: &str) -> Self {
        if paragraph.is_empty() { self } else { self.with(Part::Text(vec![paragraph.into()])) }
    }

    pub(super) fn verbatim(self, text: &str) -> Self {
        self.with(Part::Verbatim(text.into()))
    }

    pub(super) fn table(self, table: Table) -> Self {
        self.with(Part::Table(table))
    }

    pub(super) fn noting(self, notes: Vec<String>) -> Self {
        self.with(Part::Notes(notes))
    }
}

impl Table {
    pub(super) fn new(
        header: impl IntoIterator<Item = impl Display>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let header = header.into_iter().map(|title| title.to_string()).collect();
        Self { header, rows: rows.into_iter().collect(), ..Self::default() }
    }

    /// Adds a line to the caption.
    pub(super) fn under(mut self, line: impl Into<String>) -> Self {
        self.caption.push(line.into());
        self
    }
}
