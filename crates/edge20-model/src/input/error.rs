//! The one error type: where, why, and a likely fix.

use std::fmt;
use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A result whose failure is an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Where in a user's text something was written. Empty for what no file holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Place {
    pub file: Option<String>,
    pub line: Option<usize>,
    /// The text of that line.
    pub excerpt: Option<String>,
}

/// Where a thing was written is no part of what it is, so a model equals its printed copy.
impl PartialEq for Place {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Bad input, or a run that was cancelled.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Problem")]
struct Details {
    #[serde(flatten)]
    place: Place,
    /// Spaces and carets that point into the excerpt.
    mark: Option<String>,
    cause: String,
    fix: Option<String>,
    cancelled: bool,
}

impl Error {
    /// An error with this cause.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            place: Place::default(),
            mark: None,
            cause: cause.into(),
            fix: None,
            cancelled: false,
        }))
    }

    #[doc(hidden)]
    pub fn cancelled() -> Self {
        let mut error = Self::new("the run was cancelled");
        error.0.cancelled = true;
        error
    }

    /// Adds a likely fix.
    #[must_use]
    pub fn with_fix(mut self, fix: impl Into<String>) -> Self {
        self.0.fix = Some(fix.into());
        self
    }

    /// Places the error, unless it has a place already: the innermost one is the most exact.
    #[doc(hidden)]
    pub fn at(mut self, place: &Place) -> Self {
        if self.0.place.file.is_none() && self.0.place.line.is_none() {
            self.0.place = place.clone();
        }
        self
    }

    /// Marks these bytes of a value's `text`: in the error's line if that shows the value, and else
    /// in the value alone.
    pub(crate) fn marking(mut self, text: &str, bytes: Range<usize>) -> Self {
        let [before, length] = [&text[..bytes.start], &text[bytes]].map(|it| it.chars().count());
        let (text, line) = (text.replace(char::is_control, " "), self.0.place.excerpt.take());
        let quoted = |line: &String| {
            let start = ["\"", "'"].iter().find_map(|q| line.find(&format!("{q}{text}{q}")))?;
            Some((line.clone(), line[..=start].chars().count()))
        };
        let (line, start) = line.as_ref().and_then(quoted).unwrap_or((text, 0));
        self.0.mark = Some(" ".repeat(start + before) + &"^".repeat(length.max(1)));
        self.0.place.excerpt = Some(line);
        self
    }

    /// Says what the error is about, such as a key or a creature, ahead of its cause.
    #[doc(hidden)]
    pub fn about(mut self, subject: impl fmt::Display) -> Self {
        self.0.cause = format!("{subject}: {}", self.0.cause);
        self
    }

    /// Whether the caller's progress callback stopped the run.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled
    }
}

pub(super) const BEFORE_FIX: &str = "\n  fix: ";

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { place, mark, cause, fix, .. } = &*self.0;
        match (&place.file, place.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(cause)?;
        for line in place.excerpt.iter().chain(mark) {
            write!(f, "\n  | {line}")?;
        }
        if let Some(fix) = fix {
            write!(f, "{BEFORE_FIX}{fix}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
