//! The notes that several answers share.

use crate::fights::Fight;

/// A note for each creature with abilities that are not modelled.
pub fn ignored<'a>(creatures: impl Iterator<Item = (&'a String, &'a Vec<String>)>) -> Vec<String> {
    let partial = creatures.filter(|(_, ignored)| !ignored.is_empty());
    partial.map(|(name, ignored)| format!("Ignored for {name}: {}.", ignored.join(", "))).collect()
}

pub fn of_fight(fight: &Fight) -> Vec<String> {
    ignored(fight.figures.creatures.iter().map(|it| (&it.name, &it.ignored)))
}
