//! The written forms of damage reduction and regeneration, and of the weapons that pass them.

use std::fmt;
use std::str::FromStr;

use super::{Reduction, Regeneration};
use crate::input::{Error, Result, unknown, written_as_text};
use crate::notation::{Energy, plain};

/// One kind of weapon, spelt one way: `Cold-Iron` is `cold iron`.
pub(super) fn weapon_kind(typed: &str) -> String {
    let kind = plain(&typed.replace(['-', '_'], " ")).to_lowercase();
    match kind.trim_end_matches(" weapons").trim_end_matches(" weapon") {
        "silvered" | "alchemical silver" => "silver",
        "coldiron" => "cold iron",
        "adamantite" | "adamantium" => "adamantine",
        "magical" => "magic",
        "holy" => "good",
        "unholy" => "evil",
        // Before 3.5, `10/+1`.
        plus if plus.starts_with('+') => "magic",
        kind => kind,
    }
    .into()
}

/// Designers may invent kinds, but one letter away from a usual kind is a slip.
pub(super) fn check_kind(kind: &str) -> Result<()> {
    const USUAL: [&str; 14] = [
        "magic",
        "silver",
        "cold iron",
        "adamantine",
        "bludgeoning",
        "piercing",
        "slashing",
        "good",
        "evil",
        "lawful",
        "chaotic",
        "epic",
        "fire",
        "acid",
    ];
    if USUAL.contains(&kind) {
        return Ok(());
    }
    let slip = |usual: &&str| kind.len() > 4 && strsim::damerau_levenshtein(usual, kind) == 1;
    match USUAL.into_iter().find(slip) {
        Some(usual) => Err(unknown("kind of weapon", kind, [usual])),
        None => Ok(()),
    }
}

/// `10/silver or cold iron and good`: the points, and the lists of which any one will do.
fn points_and_kinds(text: &str, example: &str) -> Result<(i16, Vec<Vec<String>>)> {
    let text = plain(text).to_lowercase();
    let (points, kinds) = text.split_once(['/', '(']).unwrap_or((&text, ""));
    let Ok(points @ 0..=1000) = points.trim().parse() else {
        return Err(Error::new(format!("`{text}` does not start with points from 0 to 1000"))
            .with_fix(format!("write it as {example}")));
    };
    let kinds = kinds.replace(", or ", " or ").replace(", and ", " and ").replace(')', "");
    let comma = if kinds.contains(" and ") && !kinds.contains(" or ") { " and " } else { " or " };
    let kinds = kinds.replace(',', comma).replace('&', " and ");
    let all_of = |list: &str| -> Vec<_> {
        list.split(" and ").map(weapon_kind).filter(|k| !k.is_empty() && k != "none").collect()
    };
    let lists: Vec<_> = kinds.split(" or ").map(all_of).filter(|list| !list.is_empty()).collect();
    lists.iter().flatten().try_for_each(|kind| check_kind(kind))?;
    Ok((points, lists))
}

fn write_kinds(f: &mut fmt::Formatter<'_>, points: i16, lists: &[Vec<String>]) -> fmt::Result {
    let lists: Vec<_> = lists.iter().map(|list| list.join(" and ")).collect();
    write!(f, "{points}{}{}", if lists.is_empty() { "" } else { "/" }, lists.join(" or "))
}

impl FromStr for Reduction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (points, passed_by) = points_and_kinds(text, "dr = 5 or dr = \"10/magic\"")?;
        Ok(Self { points, passed_by })
    }
}

impl fmt::Display for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_kinds(f, self.points, &self.passed_by)
    }
}

written_as_text!(Reduction, { "type": ["integer", "string"], "examples": [5, "10/magic"] });

impl FromStr for Regeneration {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rate, lists) = points_and_kinds(text, "regeneration = \"5/fire or acid\"")?;
        let mut regeneration = Self { rate, lethal_energy: Vec::new(), lethal_weapons: Vec::new() };
        // Each energy kills alone, even where the book says "fire and acid".
        for mut list in lists {
            regeneration.lethal_energy.extend(list.iter().filter_map(|kind| Energy::named(kind)));
            list.retain(|kind| Energy::named(kind).is_none());
            regeneration.lethal_weapons.extend((!list.is_empty()).then_some(list));
        }
        Ok(regeneration)
    }
}

impl fmt::Display for Regeneration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let energy = self.lethal_energy.iter().map(|kind| vec![kind.name().to_owned()]);
        write_kinds(f, self.rate, &energy.chain(self.lethal_weapons.clone()).collect::<Vec<_>>())
    }
}

written_as_text!(Regeneration, { "type": ["integer", "string"], "examples": ["5/fire or acid"] });
