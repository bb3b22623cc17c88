//! Stat blocks, in the forms that books, wikis and spreadsheets give them.

mod attacks;
mod block;
mod field;
mod figures;
mod forms;
mod interpret;
mod specials;

use edge20_model::creature::CreatureKeys;
use edge20_model::input::{Placed, Result, Source};

/// A creature's name, and its keys or what is wrong with them.
pub(crate) type Entry = (String, Result<Placed<CreatureKeys>>);

pub(crate) fn entries(source: &Source) -> Vec<Entry> {
    let entries = forms::blocks(source.text()).into_iter().map(|cut| match cut {
        Ok(block) => (interpret::name(&block), interpret::keys(&block, source)),
        Err((line, error)) => (String::new(), Err(error.at(&source.place_of_line(line)))),
    });
    entries.collect()
}
