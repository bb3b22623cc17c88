//! A user's text, with the name that errors call it by.

use std::sync::Arc;

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::{Error, Place, Result};

/// The text of one file. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Source(Arc<Text>);

#[derive(Debug)]
struct Text {
    name: String,
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    /// Text with any line endings and no-break spaces. Paths inside it are relative to `name`.
    pub fn new(name: impl Into<String>, text: impl AsRef<str>) -> Self {
        let text = text.as_ref().trim_start_matches('\u{feff}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        let later_lines = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(later_lines).collect();
        Self(Arc::new(Text { name: name.into(), text, line_starts }))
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
        self.0.line_starts.partition_point(|&start| start <= offset)
    }

    #[doc(hidden)]
    pub fn place_of_line(&self, line: usize) -> Place {
        const EXCERPT: usize = 120;
        let start = self.0.line_starts.get(line.saturating_sub(1));
        let rest = start.map_or("", |&start| &self.text()[start..]);
        let shown = rest.chars().take_while(|&c| c != '\n').take(EXCERPT);
        let text: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
        let excerpt = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        Place { line: Some(line), excerpt, ..self.place() }
    }
}
