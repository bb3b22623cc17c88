//! The forms that stat blocks come in. Each reader cuts its text into blocks of labelled fields.

mod markup;
mod pasted;
mod segments;
mod sheet;
mod template;

use super::block::Block;
use crate::input::Error;

/// A creature's fields, or its line and why they could not be told apart.
pub(super) type Cut = Result<Block, (usize, Error)>;

pub(super) fn blocks(text: &str) -> Vec<Cut> {
    let templates = template::blocks(text);
    if !templates.is_empty() {
        return templates;
    }
    sheet::blocks(text)
        .unwrap_or_else(|| pasted::blocks(sheet::as_columns(text).as_deref().unwrap_or(text)))
}
