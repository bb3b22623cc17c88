//! Special attacks and qualities: those that are modelled, those that have no bearing on a
//! fight, and the rest, which are ignored and said to be.

use edge20_model::creature::CreatureKeys;
use edge20_model::creature::abilities::{Immunity, Kind, Points};
use edge20_model::notation::{Dice, Energy};

use super::block::split_outside_brackets;
use super::figures::leading;

/// How the qualities that change no fight of ours begin.
const HARMLESS: &str = "darkvision|low-light|lowlight|low light|superior low|scent|keen s|\
    blindsense|blindsight|tremorsense|lifesense|see in darkness|telepathy|tongues|speak with|\
    hold breath|amphibious|water breathing|water dependent|aquatic|freshwater|light sensitivity|\
    trap sense|trapfinding|rock throwing|rock catching|earth glide|improved tracking|sprint|\
    mindless|superior two|oversize|augmented critical|poison use|detect |listen|spot|perception|\
    vermin traits|dwarf traits|elf traits|elven traits|gnome traits|halfling traits|flight|\
    camouflage|mimicry|tree dependent|woodland stride|trackless step|stonecunning|freeze|\
    fast movement|double damage against objects|unearthly grace|guarded thoughts";

/// What nothing in a fight of ours inflicts.
const NEVER_INFLICTED: &str = "sleep|petrification|disease|charm|polymorph|transformation|\
    compulsion|energy drain|ability drain|magic sleep|death effects";

/// Further words that carry on a list of immunities, rather than start another quality.
const ALSO_IMMUNE: &str = "paralysis|fear|mind-affecting|ability damage|fatigue|magic|\
    weapon damage|nonlethal|precision|sneak attack";

/// Phrases that start a quality even where the comma before them was lost.
const STARTERS: [&str; 5] =
    ["spell resistance", "damage reduction", "immunity to", "vulnerability to", "resistance to"];

#[derive(Default)]
pub(super) struct Leftovers {
    pub ignored: Vec<String>,
    pub harmless: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Immunities,
    Resistances,
}

/// `fire, cold` under the label `Immune`, in the words of a Special Qualities line.
pub(super) fn under_label(kind: &str, text: &str) -> String {
    let (own, more) = text.split_once(';').unwrap_or((text, ""));
    let own = own.strip_prefix("to ").unwrap_or(own);
    let item = |item: &str| match item.strip_prefix("and ").unwrap_or(item) {
        // Later books file evasion under Resist, and the type's traits under Immune.
        item if ["evasion", "dodge", "traits"].iter().any(|end| item.ends_with(end)) => item.into(),
        item => format!("{kind} {item}"),
    };
    let items = match kind {
        "immunity to" | "resistance to" => split_outside_brackets(own, &[',']),
        _ => vec![own],
    };
    items.into_iter().map(item).chain([more.into()]).collect::<Vec<_>>().join("; ")
}

fn begins(text: &str, list: &str) -> bool {
    list.split('|').any(|start| text.starts_with(start))
}

fn after_any<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
    starts.iter().find_map(|start| text.strip_prefix(start)).map(str::trim)
}

/// Sets the keys for whatever is modelled.
pub(super) fn read(text: &str, keys: &mut CreatureKeys) -> Leftovers {
    let mut text = text.to_lowercase();
    for starter in STARTERS {
        let parts: Vec<_> = text.split(starter).collect();
        let mended = parts.iter().map(|part| match part.trim_end().ends_with(char::is_numeric) {
            true if part.ends_with(' ') => format!("{part}, "),
            _ => (*part).to_owned(),
        });
        text = mended.collect::<Vec<_>>().join(starter);
    }
    let mut left = Leftovers::default();
    for clause in split_outside_brackets(&text, &[';']) {
        let mut list = None;
        for item in split_outside_brackets(clause, &[',']) {
            let item = ["(ex)", "(su)", "(sp)"]
                .iter()
                .fold(item.to_owned(), |item, tag| item.replace(tag, ""));
            list = left.take(item.trim(), list, keys);
        }
    }
    left
}

impl Leftovers {
    /// Takes one item, and says which list the next one may be carrying on.
    fn take(&mut self, item: &str, open: Option<List>, keys: &mut CreatureKeys) -> Option<List> {
        let next = item.strip_prefix("and ");
        let first = next.unwrap_or(item).split(" and ").next().unwrap_or(item);
        let carries_on = open.filter(|list| match list {
            _ if next.is_some() => true,
            List::Immunities => {
                immunity(first).is_some()
                    || begins(first, NEVER_INFLICTED)
                    || ALSO_IMMUNE.split('|').any(|word| first.trim_end_matches(" effects") == word)
            }
            List::Resistances => resistance(first).is_some(),
        });
        let immunities =
            after_any(item, &["immunity to ", "immune to ", "immunities to ", "immune "]).or_else(
                || {
                    item.strip_suffix(" immunity")
                        .filter(|kinds| immunity(kinds.split(' ').next().unwrap_or("")).is_some())
                },
            );
        let resistances = after_any(
            item,
            &["resistance to ", "resistant to ", "resistances to ", "resist ", "resistance "],
        )
        .or_else(|| {
            (item.contains(" resistance ")
                && Energy::named(item.split(' ').next().unwrap_or("")).is_some())
            .then_some(item)
        });
        let (list, members) = match (immunities, resistances, carries_on) {
            (Some(members), ..) => (List::Immunities, members),
            (_, Some(members), _) => (List::Resistances, members),
            (.., Some(list)) => (list, next.unwrap_or(item)),
            _ => {
                self.single(next.unwrap_or(item), keys);
                return None;
            }
        };
        // In `cold and fire 10`, one figure serves both.
        let shared = members.rsplit(' ').next().unwrap_or("");
        for member in members.split(" and ") {
            let resisted =
                || resistance(member).or_else(|| resistance(&format!("{member} {shared}")));
            match (list, immunity(member), resisted()) {
                (List::Immunities, Some(kind), _) => keys.immune.get_or_insert_default().push(kind),
                (List::Immunities, ..) if begins(member, NEVER_INFLICTED) => {
                    self.harmless.push(format!("immunity to {member}"))
                }
                (List::Immunities, ..) => self.ignored.push(format!("immunity to {member}")),
                (List::Resistances, _, Some((kind, points))) => {
                    keys.resist.get_or_insert_default().insert(kind, points);
                }
                (List::Resistances, ..) => self.ignored.push(format!("resistance to {member}")),
            }
        }
        (next.is_none() && !members.contains(" and ")).then_some(list)
    }

    fn single(&mut self, item: &str, keys: &mut CreatureKeys) {
        if ["-", "none", ""].contains(&item) || modelled(item, keys).is_some() {
            return;
        }
        let harmless = begins(item, HARMLESS)
            || item.ends_with("empathy")
            || item.ends_with("turn resistance");
        let item =
            item.replace("sr ", if item.starts_with("sr ") { "spell resistance " } else { "sr " });
        if harmless { &mut self.harmless } else { &mut self.ignored }.push(item);
    }
}

fn immunity(word: &str) -> Option<Immunity> {
    Some(match (word, Energy::named(word.trim_end_matches(" damage"))) {
        (_, Some(energy)) => Immunity::ENERGY.into_iter().find(|(_, kind)| *kind == energy)?.0,
        ("poison" | "poisons", _) => Immunity::Poison,
        ("stun" | "stunning", _) => Immunity::Stun,
        ("critical hits" | "criticals" | "crits", _) => Immunity::Criticals,
        ("flanking", _) => Immunity::Flanking,
        _ => return None,
    })
}

/// `fire 10`, or `fire resistance 10`.
fn resistance(text: &str) -> Option<(Energy, Points)> {
    let (kind, points) = text.trim_end_matches('.').rsplit_once(' ')?;
    let points = points.parse().ok().filter(|points| (0..=1000).contains(points))?;
    Some((Energy::named(kind.trim_end_matches(" resistance"))?, Points(points)))
}

/// `Some` if the whole of `item` is modelled. A rider such as `(in water)` is not.
fn modelled(item: &str, keys: &mut CreatureKeys) -> Option<()> {
    let item = item.trim_end_matches('.');
    let dice = |text: &str| {
        let inside = text.trim_matches(['(', ')']).rsplit(", ").next()?;
        inside.parse::<Dice>().ok().filter(|dice| dice.count > 0)
    };
    if let Some(text) = after_any(item, &["damage reduction", "dr "])
        .filter(|text| !text.contains('(') && keys.dr.is_none())
    {
        keys.dr = Some(text.parse().ok()?);
    } else if let Some(text) = after_any(item, &["fast healing"]) {
        let (rate, _) =
            leading(text).filter(|(rate, rest)| (0..=1000).contains(rate) && rest.is_empty())?;
        keys.fast_healing = Some(rate as i16);
    } else if let Some(text) = after_any(item, &["regeneration", "regenerate"]) {
        keys.regeneration = Some(text.parse().ok()?);
    } else if let Some(text) =
        after_any(item, &["sneak attack"]).or_else(|| item.strip_suffix(" sneak attack"))
    {
        keys.sneak = Some(dice(text)?);
    } else if let Some(text) = after_any(item, &["rend"]) {
        keys.rend = Some(dice(text)?);
    } else if let Some(name) = item
        .strip_suffix(" traits")
        .or_else(|| item.strip_suffix(" immunities"))
        .or(["undead", "construct"].contains(&item).then_some(item))
    {
        let kind =
            Kind::within(name).filter(|kind| !kind.swarm && !kind.immunities().is_empty())?;
        let own = keys.kind.get_or_insert(kind);
        if own.name != kind.name {
            keys.immune.get_or_insert_default().extend(kind.immunities());
        }
    } else {
        match item.split(" (").next()? {
            "evasion" => keys.evasion = Some(true),
            "improved evasion" => keys.improved_evasion = Some(true),
            "uncanny dodge" => keys.uncanny_dodge = Some(true),
            "improved uncanny dodge" => {
                keys.uncanny_dodge = Some(true);
                keys.immune.get_or_insert_default().push(Immunity::Flanking);
            }
            "all-around vision" => keys.immune.get_or_insert_default().push(Immunity::Flanking),
            _ => return None,
        }
    }
    Some(())
}
