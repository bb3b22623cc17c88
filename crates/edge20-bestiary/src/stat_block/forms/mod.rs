//! The forms that stat blocks come in. Each reader cuts its text into blocks of labelled fields.

mod labels;
mod lines;
mod markup;
mod pasted;
mod segments;
mod sheet;
mod template;

use edge20_model::input::Error;

use super::block::Block;

/// A creature's fields, or its line and why they could not be told apart.
pub(super) type Cut = Result<Block, (usize, Error)>;

pub(super) fn blocks(text: &str) -> Vec<Cut> {
    let (mut all, rest) = template::blocks(text);
    if all.is_empty() {
        let pasted = || pasted::blocks(sheet::as_columns(text).as_deref().unwrap_or(text));
        return sheet::blocks(text).unwrap_or_else(pasted);
    }
    all.extend(pasted::blocks(&rest));
    all.sort_by_key(|cut| cut.as_ref().map_or_else(|(line, _)| *line, |block| block.line));
    all
}
