//! A table as the page lays it out.

use edge20_core::ask::Outline;
use schemars::JsonSchema;
use serde::Serialize;

/// Rows of text, each as long as the header.
#[derive(Default, Serialize, JsonSchema)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// An answer's first table.
    pub fn of(outline: &Outline) -> Self {
        let first = outline.tables().next().cloned().unwrap_or_default();
        Self { header: first.header, rows: first.rows }
    }
}
