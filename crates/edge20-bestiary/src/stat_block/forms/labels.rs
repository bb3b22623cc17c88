//! Telling what a piece of pasted text is by how it starts.

use edge20_model::creature::abilities::Kind;

use crate::stat_block::block::Field;

/// The field that `text` starts with, and the value after its label.
pub(super) fn labelled(text: &str) -> Option<(Field, &str)> {
    let head = &text[..text.floor_char_boundary(48)];
    let lower = head.to_lowercase();
    if lower.starts_with("regeneration (") && head.contains(':') {
        return Some((Field::RegenerationText, text));
    }
    if ["spells known", "spells prepared"].iter().any(|list| lower.contains(list)) {
        return Some((Field::Special("spells"), text));
    }
    if let Some((label, _)) = head.split_once(':')
        && !label.contains(|c: char| c.is_ascii_digit() || c == '(')
        && let Some(field) = Field::headed(label)
    {
        return Some((field, text[label.len() + 1..].trim_start()));
    }
    // Without a colon, the longest label wins: `Atk Options` over `Atk`.
    let ends: Vec<_> = head.match_indices([' ', '+']).map(|(at, _)| at).take(4).collect();
    ends.into_iter().rev().find_map(|end| {
        let (label, value) = (&text[..end], text[end..].trim_start());
        let wordy = label.ends_with(char::is_alphabetic) && label.starts_with(char::is_alphabetic);
        let field = Field::labelled(label)
            .filter(|_| wordy && !label.contains(|c: char| c.is_ascii_digit()))?;
        let figure = value.starts_with(|c: char| c.is_numeric() || "+-".contains(c));
        let capital = label.starts_with(char::is_uppercase);
        let fits = match field {
            Field::Name | Field::Type => false,
            Field::TouchAc | Field::FlatFootedAc => capital && figure,
            Field::Melee | Field::Ranged => capital,
            Field::Attack | Field::Damage => {
                value.contains(|c: char| c.is_ascii_digit() || c == '-')
                    && !label.eq_ignore_ascii_case("at")
                    && (capital || figure)
            }
            Field::Special(_) => capital || figure,
            Field::Abilities => figure || value.starts_with("Str"),
            _ if field.is_number() => figure,
            _ => capital || figure,
        };
        fits.then_some((field, value))
    })
}

/// `Ogre: CR 3`, `OGRE CR 3` or `Ogre (CR 3)`.
pub(super) fn named_rating(text: &str) -> Option<(&str, &str)> {
    let (name, rating) = text.rsplit_once("CR ")?;
    let apart = name.ends_with([' ', '(']) && rating.starts_with(char::is_numeric);
    (apart && text.len() < 120 && rating.len() < 16)
        .then(|| (name.trim_end_matches([' ', '(', ':', ',', '-']), rating.trim_end_matches(')')))
}

/// `Large Giant` or `CE Medium undead (evil)`, but not the name `Large Earth Elemental`.
pub(super) fn is_type(text: &str) -> bool {
    const SIZES: &str = "fine diminutive tiny small medium large huge gargantuan colossal";
    if text.len() > 120 || text.ends_with('.') {
        return false;
    }
    let lower = text.to_lowercase().replace("-sized", "").replace("-size", "");
    let words: Vec<_> = lower.split(' ').collect();
    let size = words.iter().take(4).position(|word| SIZES.split(' ').any(|size| size == *word));
    size.is_some_and(|at| {
        let rest = words[at + 1..].join(" ");
        Kind::within(&rest).and_then(|kind| kind.name).is_some_and(|name| rest.starts_with(name))
    })
}
