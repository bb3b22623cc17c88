//! Finding a condition or an item by the name that someone typed.

use std::collections::BTreeMap;

use super::{Condition, Item, Rules};
use crate::input::{Error, Result, fold, unknown};

/// Other names that the books give our conditions, folded.
const ALSO_CALLED: [(&str, &str); 8] = [
    ("flatfooted", "denied-dex"),
    ("denieddexterity", "denied-dex"),
    ("fightingdefensively", "defensive"),
    ("blind", "blinded"),
    ("concealed", "concealment"),
    ("totallyconcealed", "total-concealment"),
    ("flank", "flanking"),
    ("aim", "aiming"),
];

pub(super) fn usual_name(typed: &str) -> &str {
    let folded = fold(typed);
    ALSO_CALLED.iter().find(|(other, _)| *other == folded).map_or(typed, |(_, usual)| usual)
}

pub(super) fn find<'a, T>(all: &'a BTreeMap<String, T>, typed: &str) -> Option<(&'a str, &'a T)> {
    let spelt = |name: &str| {
        let name = fold(name);
        all.iter().find(|(known, _)| fold(known) == name)
    };
    let found =
        all.get_key_value(typed).or_else(|| spelt(typed)).or_else(|| spelt(usual_name(typed)));
    found.map(|(name, entry)| (name.as_str(), entry))
}

impl Rules {
    /// A condition and its exact name. `Flat-Footed` finds `denied-dex`.
    #[doc(hidden)]
    pub fn condition(&self, name: &str) -> Result<(&str, &Condition)> {
        find(&self.keys.conditions, name).ok_or_else(|| {
            let unplayed =
                self.stack.root.get("conditions").and_then(|all| all.get(usual_name(name)));
            match unplayed {
                Some(_) => Error::new(format!(
                    "the condition `{name}` belongs to a house rule that `{}` does not play",
                    self.name
                ))
                .with_fix("add the layer `house` to the rules"),
                None => unknown("condition", name, self.keys.conditions.keys().map(String::as_str)),
            }
        })
    }

    /// An item or feat, enabled or not, and its exact name.
    #[doc(hidden)]
    pub fn item(&self, name: &str) -> Result<(&str, &Item)> {
        let items = &self.keys.items;
        find(items, name)
            .or_else(|| find(items, name.strip_suffix('s')?))
            .ok_or_else(|| unknown("item", name, items.keys().map(String::as_str)))
    }
}
