//! Telling what a piece of pasted text is by how it starts.

use edge20_model::creature::abilities::Kind;

use edge20_model::creature::abilities::Size;

use crate::stat_block::block::Field;

/// The field of a label that stands alone, with or without its colon.
pub(super) fn bare_label(text: &str) -> Option<Field> {
    let label = text.strip_suffix(':').unwrap_or(text);
    let wordy = |c: char| c.is_alphabetic() || " /()-_.,&".contains(c);
    if label.len() > 48 || !label.chars().all(wordy) || label.ends_with(['-', ',']) {
        return None;
    }
    match Field::headed(label)? {
        Field::Specials if text.eq_ignore_ascii_case("special abilities") => Some(Field::Prose),
        field => Some(field),
    }
}

/// The field and the value of `Label: value`.
pub(super) fn with_colon(text: &str) -> Option<(Field, &str)> {
    let (label, _) = text[..text.floor_char_boundary(48)].split_once(':')?;
    let field = Field::headed(label)
        .filter(|_| !label.contains(|c: char| c.is_ascii_digit() || c == '('))?;
    Some((field, text[label.len() + 1..].trim_start()))
}

/// The field that `text` starts with, and the value after its label.
pub(super) fn labelled(text: &str) -> Option<(Field, &str)> {
    let head = &text[..text.floor_char_boundary(48)];
    let lower = head.to_ascii_lowercase();
    if ["regeneration (ex)", "regeneration (su)"].iter().any(|title| lower.starts_with(title)) {
        return Some((Field::RegenerationText, &text[17..]));
    }
    match with_colon(text) {
        Some((Field::Special("regeneration"), value)) if is_sentence(value) => {
            return Some((Field::RegenerationText, value));
        }
        Some(found) => return Some(found),
        None => {}
    }
    let title = lower.split([':', ',', ';', '.']).next().unwrap_or("");
    if ["spells known", "s prepared"].iter().any(|list| title.contains(list)) {
        return Some((Field::Special("spells"), text));
    }
    if title.contains("spell-like abilities (c") {
        return Some((Field::Special("spell-like abilities"), text));
    }
    // Without a colon, the longest label wins: `Atk Options` over `Atk`.
    let ends: Vec<_> = head.match_indices([' ', '+']).map(|(at, _)| at).take(4).collect();
    ends.into_iter().rev().find_map(|end| {
        let (label, value) = (&text[..end], text[end..].trim_start());
        let wordy = label.ends_with(char::is_alphabetic) && label.starts_with(char::is_alphabetic);
        if !wordy || label.contains(|c: char| c.is_ascii_digit() || c == '(') {
            return None;
        }
        let field = Field::labelled(label)?;
        let figure = value.starts_with(|c: char| c.is_numeric() || "+-".contains(c));
        let capital = label.starts_with(char::is_uppercase);
        let fits = match field {
            Field::Name | Field::Type | Field::Section => false,
            Field::TouchAc | Field::FlatFootedAc => capital && figure,
            Field::Melee | Field::Ranged | Field::Tactics => capital,
            Field::Attack | Field::Damage => {
                value.contains(|c: char| c.is_ascii_digit() || c == '-')
                    && !label.eq_ignore_ascii_case("at")
                    && (capital || figure)
            }
            // Not a template's `HD 4 or fewer`.
            Field::HitDice => figure && !matches!(value.split(' ').nth(1), Some("or" | "to")),
            Field::Abilities => figure || value.starts_with("Str"),
            _ if field.is_number() => figure,
            _ => capital || figure,
        };
        fits.then_some((field, value))
    })
}

/// `Ogre: CR 3`, `OGRE CR 3`, `Ogre (CR 3)` or `Ogre CR 3/MR 1`.
pub(super) fn named_rating(text: &str) -> Option<(&str, &str)> {
    let (name, rating) = (text.len() < 120).then(|| text.rsplit_once("CR"))??;
    let rating = rating.trim_start_matches([' ', ':']);
    let apart =
        name.ends_with([' ', '(']) && rating.starts_with(|c: char| c.is_numeric() || c == '-');
    let rating = if name.ends_with('(') { rating.trim_end_matches(')') } else { rating };
    (apart && rating.len() < 20 && !text.ends_with('.'))
        .then(|| (name.trim_end_matches([' ', '(', ':', ',', '-']), rating))
}

/// `Large Giant` or `CE Medium undead (evil)`, but not the name `Large Earth Elemental`.
pub(super) fn is_type(text: &str) -> bool {
    if text.len() > 160 || text.ends_with('.') {
        return false;
    }
    let lower = text.to_ascii_lowercase();
    let words: Vec<_> = lower.splitn(8, ' ').collect();
    let is_size = |word: &&str| Size::ALL.contains(&word.split(['-', ',']).next().unwrap_or(word));
    words.iter().take(6).position(is_size).is_some_and(|at| {
        let rest = words[at + 1..].join(" ");
        let rest = rest.trim_start_matches("sized ").trim_start_matches("size ");
        // The third edition had two types more.
        let older = ["beast", "shapechanger"].contains(&rest.split(" (").next().unwrap_or(rest));
        let name = Kind::within(rest).and_then(|kind| kind.name);
        older || name.is_some_and(|name| rest.starts_with(name))
    })
}

/// How many of its first words are those that sentences need and lists do not.
fn small_words(text: &str) -> usize {
    let is_small = |word: &&str| {
        matches!(
            *word,
            "a" | "an"
                | "the"
                | "is"
                | "are"
                | "has"
                | "have"
                | "it"
                | "its"
                | "as"
                | "by"
                | "can"
                | "they"
                | "their"
                | "become"
                | "of"
                | "from"
                | "all"
                | "at"
                | "that"
                | "this"
                | "must"
                | "be"
                | "A"
                | "An"
                | "The"
                | "It"
                | "Its"
                | "They"
                | "This"
                | "These"
        )
    };
    text.split(' ').take(60).filter(is_small).count()
}

pub(super) fn ends_sentence(text: &str) -> bool {
    let end = text.trim_end_matches([')', '’', '\'']);
    end.ends_with(['.', '!', '?', ':']) && !end.ends_with(" ft.")
}

/// Whether this is a description's sentence, even if it starts as a label does.
pub(super) fn is_sentence(text: &str) -> bool {
    ends_sentence(text) && small_words(text) > 0
}

/// Whether this is a line of a paragraph that a narrow column has wrapped.
pub(super) fn is_running_text(text: &str) -> bool {
    let words = || text.split(' ').take(60);
    let plain = words().filter(|word| word.starts_with(char::is_lowercase)).count();
    let titled = ["(Ex)", "(Su)", "(Sp)"]
        .iter()
        .any(|mark| text[..text.floor_char_boundary(50)].contains(mark));
    let is_field = labelled(text)
        .is_some_and(|(field, _)| !matches!(field, Field::Tactics | Field::RegenerationText));
    match is_field {
        true => plain >= 6 && small_words(text) >= 2 && !text.contains(['+', ';']),
        false => plain >= 5 && (small_words(text) > 0 || plain >= 7) || titled && plain > 1,
    }
}

pub(super) fn is_name(text: &str) -> bool {
    text.len() <= 100
        && text.contains(char::is_alphanumeric)
        && !text.starts_with('(')
        && !text.ends_with('.')
        && !is_running_text(text)
        && !["):", "(Ex)", "(Su)", "(Sp)"].iter().any(|mark| text.contains(mark))
}

/// Whether this is one of the lines that Pathfinder sets under a name.
pub(super) fn is_byline(text: &str) -> bool {
    ["XP ", "XP:", "Source ", "Source:"].iter().any(|label| text.starts_with(label))
}

/// `Male human fighter 5`, which stands between a name and a type.
pub(super) fn is_class_line(text: &str) -> bool {
    let mut words = text.split(" (").next().unwrap_or(text).rsplit(' ');
    let levelled = words.next().is_some_and(|level| level.parse::<u8>().is_ok())
        && words.next().is_some_and(|class| class.starts_with(char::is_lowercase));
    levelled || text.starts_with("Male ") || text.starts_with("Female ")
}

/// A line of a list of spells: `3/day-fly`, `At will-blur`, `Bloodline fey`.
pub(super) fn is_spell_list(text: &str, apart: bool) -> bool {
    const STARTS: &str = "at will|at-will|constant|d |domain|bloodline|opposition|prohibited|\
        mystery|patron|deity|cantrips|orisons";
    let head = text[..text.floor_char_boundary(12)].to_ascii_lowercase();
    let wrapped = !apart && text.starts_with(|c: char| c.is_lowercase() || c == '(');
    wrapped
        || head.starts_with(char::is_numeric)
        || STARTS.split('|').any(|start| head.starts_with(start))
}
