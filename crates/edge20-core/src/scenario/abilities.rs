//! The written forms of a creature's type, scores and defences.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Immunities, Reduction, Regeneration};
use crate::input::{Error, Result, unknown, written_as_text};
use crate::notation::{Energy, plain};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct Points(#[schemars(range(min = 0, max = 1000))] pub i16);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Immunity {
    #[serde(alias = "critical hits")]
    Criticals,
    #[serde(alias = "stunning")]
    Stun,
    Flanking,
    Poison,
    Acid,
    Cold,
    Electricity,
    Fire,
    Sonic,
}

impl Immunity {
    pub const ENERGY: [(Self, Energy); 5] = [
        (Self::Acid, Energy::Acid),
        (Self::Cold, Energy::Cold),
        (Self::Electricity, Energy::Electricity),
        (Self::Fire, Energy::Fire),
        (Self::Sonic, Energy::Sonic),
    ];
}

impl Immunities {
    pub fn of(listed: &[Immunity]) -> Self {
        Self {
            criticals: listed.contains(&Immunity::Criticals),
            stun: listed.contains(&Immunity::Stun),
            flanking: listed.contains(&Immunity::Flanking),
            poison: listed.contains(&Immunity::Poison),
            energy: Immunity::ENERGY
                .iter()
                .filter(|(i, _)| listed.contains(i))
                .map(|(_, e)| *e)
                .collect(),
        }
    }
}

/// A creature type, and whether it is a swarm of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Kind {
    pub name: Option<&'static str>,
    pub swarm: bool,
}

impl Kind {
    /// Longer names stand before the names that they hold.
    const ALL: [&str; 15] = [
        "monstrous humanoid",
        "magical beast",
        "aberration",
        "animal",
        "construct",
        "dragon",
        "elemental",
        "fey",
        "giant",
        "humanoid",
        "ooze",
        "outsider",
        "plant",
        "undead",
        "vermin",
    ];

    /// The type in a line such as `Large Undead (Augmented Giant)`, where brackets hold subtypes.
    pub fn within(text: &str) -> Option<Self> {
        let text = plain(text).to_lowercase().replace(['-', '_'], " ");
        let main = format!(" {} ", text.split('(').next().unwrap_or("").replace([',', ';'], " "));
        let name = Self::ALL.into_iter().find(|name| main.contains(&format!(" {name} ")));
        let swarm = text.contains("swarm");
        (name.is_some() || swarm).then_some(Self { name, swarm })
    }

    pub fn immunities(self) -> Vec<Immunity> {
        use Immunity::{Criticals, Flanking, Poison, Stun};
        let mut all = match self.name {
            Some("undead" | "construct" | "plant") => vec![Criticals, Stun, Poison],
            Some("ooze" | "elemental") => vec![Criticals, Stun, Poison, Flanking],
            _ => Vec::new(),
        };
        if self.swarm {
            all.extend([Criticals, Stun, Flanking]);
        }
        all
    }

    pub fn is_lifeless(self) -> bool {
        matches!(self.name, Some("undead" | "construct"))
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::within(text)
            .ok_or_else(|| unknown("type", text, Self::ALL.into_iter().chain(["swarm"])))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.name.into_iter().chain(self.swarm.then_some("swarm")).collect();
        f.write_str(&words.join(" "))
    }
}

written_as_text!(Kind, { "type": "string", "examples": Kind::ALL });

/// An ability score, which the lifeless lack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score(pub Option<i16>);

impl FromStr for Score {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = plain(text).to_lowercase();
        match text.parse() {
            Ok(score @ 1..=200) => Ok(Self(Some(score))),
            _ if ["-", "--", "none", "ø", "n/a"].contains(&&*text) => Ok(Self(None)),
            _ => Err(Error::new(format!("`con` must be from 1 to 200, or \"none\", not `{text}`"))
                .with_fix("give the Constitution score, such as 14, not its modifier")),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map_or("none".into(), |score| score.to_string()))
    }
}

written_as_text!(Score, { "type": ["integer", "string"], "examples": [14, "none"] });

/// A challenge rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating(pub f64);

impl FromStr for Rating {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let glyphs = [
            ("½", "1/2"),
            ("⅓", "1/3"),
            ("¼", "1/4"),
            ("⅙", "1/6"),
            ("⅛", "1/8"),
            ("⅒", "1/10"),
            ("⁄", "/"),
        ];
        let typed = glyphs.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
        let (over, under) = typed.split_once('/').unwrap_or((&typed, "1"));
        match (over.trim().parse::<f64>(), under.trim().parse::<f64>()) {
            (Ok(over), Ok(under)) if (0.0..=1000.0).contains(&(over / under)) => {
                Ok(Self(over / under))
            }
            _ => Err(Error::new(format!("`{text}` is not a challenge rating, such as 3 or 1/2"))),
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (2..=100).find(|&parts| 1.0 / f64::from(parts) == self.0) {
            Some(parts) => write!(f, "1/{parts}"),
            None => write!(f, "{}", self.0),
        }
    }
}

written_as_text!(Rating, { "type": ["number", "string"], "examples": [3, "1/2"] });

/// One kind of weapon, spelt one way: `Cold-Iron` is `cold iron`.
pub(crate) fn weapon_kind(typed: &str) -> String {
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
pub(crate) fn check_kind(kind: &str) -> Result<()> {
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
