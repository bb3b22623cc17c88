//! A user's text, with the name that errors call it by.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::{Error, Place, Result};

/// The text of one file. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Source(Arc<Text>);

#[derive(Debug)]
struct Text {
    name: String,
    text: String,
    /// The number of its first line.
    first: usize,
    lines: OnceLock<Vec<usize>>,
}

const STRIDE: usize = 256;

fn breaks(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

impl Source {
    /// Text with any line endings and no-break spaces. Paths inside it are relative to `name`.
    pub fn new(name: impl Into<String>, text: impl AsRef<str>) -> Self {
        let text = text.as_ref().trim_start_matches('\u{feff}');
        let mut text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text.into() };
        for (typed, plain) in [('\r', "\n"), ('\u{a0}', " ")] {
            text = if text.find(typed).is_some() { text.replace(typed, plain) } else { text };
        }
        Self::from_line(name.into(), text, 1)
    }

    fn from_line(name: String, text: String, first: usize) -> Self {
        Self(Arc::new(Text { name, text, first, lines: OnceLock::new() }))
    }

    /// The line that each `STRIDE` bytes start on. A place for every line could outweigh the text.
    fn lines(&self) -> &[usize] {
        self.0.lines.get_or_init(|| {
            let mut lines = vec![self.0.first];
            for chunk in self.text().as_bytes().chunks(STRIDE) {
                lines.push(lines[lines.len() - 1] + breaks(chunk));
            }
            lines
        })
    }

    /// These whole lines as a file of their own, which keep their numbers.
    #[doc(hidden)]
    pub fn part(&self, bytes: Range<usize>) -> Self {
        let first = self.line_of(bytes.start);
        Self::from_line(self.name().into(), self.text()[bytes].into(), first)
    }

    /// Bytes as an editor saved them: UTF-8, UTF-16 with a byte-order mark, or Windows-1252.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Self {
        let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
        Self::new(name, unmarked.decode(bytes).0)
    }

    /// The file's name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The text, with `\n` for every line ending.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Refuses text that is over `limit` bytes, or is no text at all.
    #[doc(hidden)]
    pub fn check(&self, limit: u64) -> Result<()> {
        if self.text().len() as u64 > limit {
            return Err(Error::too_large(self.name(), limit));
        }
        if self.text().contains('\0') {
            return Err(Error::new("this is not a text file")
                .with_fix("save it as UTF-8 text; from a spreadsheet, as CSV")
                .at(&self.place()));
        }
        Ok(())
    }

    /// The file as a whole.
    #[doc(hidden)]
    pub fn place(&self) -> Place {
        Place { file: Some(self.name().into()), ..Place::default() }
    }

    /// The line, from 1, that holds the byte at `offset`.
    #[doc(hidden)]
    pub fn line_of(&self, offset: usize) -> usize {
        let offset = offset.min(self.text().len());
        let stride = offset / STRIDE;
        self.lines()[stride] + breaks(&self.text().as_bytes()[stride * STRIDE..offset])
    }

    /// The text from the start of a line.
    fn text_from(&self, line: usize) -> &str {
        let strides = self.lines().partition_point(|&own| own < line);
        let Some(stride) = strides.checked_sub(1) else { return self.text() };
        let bytes = self.text().bytes().enumerate().skip(stride * STRIDE);
        let end = bytes.filter(|(_, byte)| *byte == b'\n').nth(line - self.lines()[stride] - 1);
        end.map_or("", |(at, _)| &self.text()[at + 1..])
    }

    #[doc(hidden)]
    pub fn place_of_line(&self, line: usize) -> Place {
        const EXCERPT: usize = 120;
        let shown = self.text_from(line).chars().take_while(|&c| c != '\n').take(EXCERPT);
        let text: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
        let excerpt = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        Place { line: Some(line), excerpt, ..self.place() }
    }
}
