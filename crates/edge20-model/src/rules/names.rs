//! Finding a condition, an item or a number by the name that someone typed.

use std::collections::BTreeMap;

use super::{Condition, Item, Keys, Rules};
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

pub(crate) fn usual_name(typed: &str) -> &str {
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

impl Keys {
    fn name_and_level<'a>(&self, listed: &'a str) -> (&'a str, &'a str) {
        let is_whole = self.conditions.contains_key(listed);
        listed.rsplit_once(':').filter(|_| !is_whole).unwrap_or((listed, "1"))
    }

    /// As [`Rules::listed_condition`], for one that is known to be sound.
    pub fn listed_condition(&self, listed: &str) -> Option<(&str, &Condition, i16)> {
        let (name, level) = self.name_and_level(listed);
        let (name, condition) = find(&self.conditions, name)?;
        Some((name, condition, level.trim().parse().ok()?))
    }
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

    /// A condition as a list has it, such as `drained:2`: its exact name, and the level asked for.
    #[doc(hidden)]
    pub fn listed_condition(&self, listed: &str) -> Result<(&str, &Condition, i16)> {
        let (name, level) = self.keys.name_and_level(listed);
        let Ok(level @ 1..) = level.trim().parse() else {
            return Err(Error::new(format!("`{}` is not a level", level.trim()))
                .with_fix(format!("give a number from 1, as in {name}:2")));
        };
        self.condition(name).map(|(name, condition)| (name, condition, level))
    }

    /// The exact name of one of the set's own numbers.
    #[doc(hidden)]
    pub fn number(&self, name: &str) -> Result<&str> {
        let numbers = &self.keys.numbers;
        find(numbers, name).map(|(name, _)| name).ok_or_else(|| match numbers.is_empty() {
            true => unknown("number", name, [])
                .with_fix(format!("give it a start under [numbers], as in {name} = 0")),
            false => unknown("number", name, numbers.keys().map(String::as_str)),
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
