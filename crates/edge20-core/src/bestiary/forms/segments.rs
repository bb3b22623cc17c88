//! Pasted text as a stream of labelled values, headings and prose.

use super::markup::visible;
use crate::bestiary::block::{Field, split_outside_brackets};
use crate::scenario::abilities::Kind;

/// No field is longer; it bounds the work that a wall of text can cause.
const LONGEST_LINE: usize = 8000;

/// One value for each creature of a table, or a lone value. Without a field it is a heading or
/// prose.
pub(super) struct Segment {
    pub line: usize,
    pub field: Option<Field>,
    pub cells: Vec<String>,
}

pub(super) fn segments(text: &str) -> Vec<Segment> {
    let mut out = Vec::new();
    for (line, cells) in unwrapped(rows(text)) {
        let first = cells[0].as_str();
        let label = Field::headed(first).filter(|_| !first.contains(|c: char| c.is_ascii_digit()));
        match (&cells[1..], label) {
            ([], _) => run_in(first, line, &mut out),
            (values, Some(field)) => {
                out.push(Segment { line, field: Some(field), cells: values.into() })
            }
            _ if labelled(first).is_some() => run_in(&cells.join("; "), line, &mut out),
            (values, None) => {
                let cells = if first.is_empty() { values.into() } else { cells.clone() };
                match &cells[..] {
                    [only] => run_in(only, line, &mut out),
                    _ => {
                        let field = cells.iter().any(|cell| is_type(cell)).then_some(Field::Type);
                        out.push(Segment { line, field, cells });
                    }
                }
            }
        }
    }
    out
}

/// The lines that hold anything, cut into cells. A table row is one line, however it is marked up.
fn rows(text: &str) -> Vec<(usize, Vec<String>)> {
    let mut rows: Vec<(usize, String)> = Vec::new();
    let (mut in_wiki_table, mut in_row) = (false, false);
    for (line, raw) in (1..).zip(text.lines().map(|raw| raw.trim_matches(' '))) {
        if ["{|", "|-", "|}", "|+"].iter().any(|mark| raw.starts_with(mark)) {
            in_wiki_table = raw.starts_with("{|") || (in_wiki_table && !raw.starts_with("|}"));
            in_row = false;
        } else if let Some(cells) = raw.strip_prefix(['|', '!']).filter(|_| in_wiki_table) {
            let cells = cells.replace("!!", "||");
            let shown = cells.split("||").map(|cell| match cell.split_once('|') {
                Some((style, shown)) if style.contains('=') => shown,
                _ => cell,
            });
            let cells = shown.collect::<Vec<_>>().join("\t");
            match rows.last_mut().filter(|_| in_row) {
                Some((_, row)) => row.extend(["\t", &cells]),
                None => rows.push((line, cells)),
            }
            in_row = true;
        } else if let Some(cells) = raw.strip_prefix('|') {
            rows.push((line, cells.replace('|', "\t")));
        } else {
            let raw = raw.trim_start_matches(['#', '>', '=', '•']).trim_end_matches('=');
            rows.push((line, raw.replace("</th>", "\t").replace("</td>", "\t")));
        }
    }
    let cut = rows
        .into_iter()
        .filter(|(_, row)| row.contains(char::is_alphanumeric) || row.contains(['—', '–']));
    let cut = cut.map(|(line, row)| {
        let mut cells: Vec<_> = row.split('\t').map(visible).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(1, |last| last + 1));
        // Indentation and bullets are not cells.
        let indent = cells.iter().take_while(|cell| cell.is_empty()).count();
        if cells.get(indent).is_some_and(|cell| labelled(cell).is_some()) {
            cells.drain(..indent);
        }
        if cells[0].strip_prefix("- ").is_some_and(|item| labelled(item).is_some()) {
            cells[0].drain(..2);
        }
        (line, cells)
    });
    cut.collect()
}

/// Joins the lines that a narrow column, or a label on a line of its own, broke apart.
fn unwrapped(rows: Vec<(usize, Vec<String>)>) -> Vec<(usize, Vec<String>)> {
    let (mut out, mut last_line): (Vec<(usize, Vec<String>)>, _) = (Vec::new(), 0);
    for (line, cells) in rows {
        match (out.last_mut().map(|(_, cells)| &mut cells[..]), &cells[..]) {
            (Some([before]), [after]) if runs_into(before, after, line == last_line + 1) => {
                before.extend([" ", after]);
            }
            _ => out.push((line, cells)),
        }
        last_line = line;
    }
    out
}

fn runs_into(before: &str, after: &str, adjacent: bool) -> bool {
    let last_part = before.rsplit(';').next().unwrap_or(before).trim();
    let last_word = last_part.rsplit(' ').next().unwrap_or("");
    if before.len() > LONGEST_LINE
        || !(before.contains(';')
            || labelled(before).is_some()
            || Field::labelled(before).is_some())
    {
        return false;
    }
    if matches!(last_part, "Full" | "Base" | "Special" | "SV") {
        return true;
    }
    if labelled(after).is_some()
        || Field::labelled(after).is_some()
        || named_rating(after.split(';').next().unwrap_or(after)).is_some()
    {
        return false;
    }
    let awaits_value = Field::labelled(last_part).is_some_and(|field| field != Field::Other)
        && !last_part.contains(|c: char| c.is_ascii_digit() || c == '-');
    let hangs = before.ends_with([',', '/', '+'])
        || ["and", "or", "plus", "to"].contains(&last_word)
        || before.matches('(').count() > before.matches(')').count();
    let ended = labelled(last_part).is_some_and(|(field, _)| {
        matches!(field, Field::Other | Field::ChallengeRating | Field::Name | Field::Feats)
    });
    let goes_on = !after.starts_with(char::is_uppercase)
        && !is_type(after)
        && (!ended || after.contains(';'));
    awaits_value || (adjacent && (hangs || goes_on))
}

/// Cuts `CR 5; HD 6d8+30; hp 57` at each label. A line with one label is the simplest case.
fn run_in(text: &str, line: usize, out: &mut Vec<Segment>) {
    let start = out.len();
    for part in split_outside_brackets(text, &[';']) {
        let mut push =
            |field, text: &str| out.push(Segment { line, field, cells: vec![text.into()] });
        if let Some((field, value)) = labelled(part) {
            let (value, more) = up_to_next_label(field, value);
            push(Some(field), value);
            more.into_iter().for_each(|(field, value)| push(Some(field), value));
        } else if let Some((name, rating)) = named_rating(part) {
            push(None, name);
            push(Some(Field::ChallengeRating), rating);
        } else if is_type(part) {
            push(Some(Field::Type), part);
        } else {
            match out[start..].last_mut() {
                Some(Segment { field: Some(field), cells, .. }) if takes_more(*field) => {
                    cells[0].extend(["; ", part])
                }
                // Later books hang specials on any line: `hp 63 (6 HD); uncanny dodge`.
                Some(Segment { field: Some(field), .. })
                    if field.is_number() && *field != Field::ChallengeRating =>
                {
                    let field = if part.to_lowercase().starts_with("touch") {
                        Field::Ac
                    } else {
                        Field::Specials
                    };
                    match field {
                        Field::Ac => out
                            .last_mut()
                            .into_iter()
                            .for_each(|ac| ac.cells[0].extend([", ", part])),
                        _ => {
                            out.push(Segment { line, field: Some(field), cells: vec![part.into()] })
                        }
                    }
                }
                Some(_) => {}
                None => out.push(Segment { line, field: None, cells: vec![part.into()] }),
            }
        }
    }
}

fn takes_more(field: Field) -> bool {
    use Field::*;
    matches!(
        field,
        Attack | FullAttack | Melee | Ranged | Damage | Specials | Special(_) | RegenerationText
    )
}

/// Short forms use commas where books use semicolons: `hp 29, AC 16, Init -1`.
fn up_to_next_label(field: Field, value: &str) -> (&str, Vec<(Field, &str)>) {
    use Field::*;
    let mut cuts = Vec::new();
    if field.is_number() {
        for (at, _) in value
            .match_indices(", ")
            .filter(|(at, _)| {
                value[..*at].matches('(').count() == value[..*at].matches(')').count()
            })
            .take(40)
        {
            if let Some((
                next @ (ChallengeRating | HitDice | HitPoints | Initiative | Ac | Saves | Fort
                | Attack | FullAttack),
                rest,
            )) = labelled(&value[at + 2..])
            {
                cuts.push((at, next, value.len() - rest.len()));
            }
        }
    }
    let end = |index: usize| cuts.get(index).map_or(value.len(), |cut| cut.0);
    let more = cuts
        .iter()
        .enumerate()
        .map(|(i, &(_, field, from))| (field, value.get(from..end(i + 1)).unwrap_or("")));
    (&value[..end(0)], more.collect())
}

/// The field that `text` starts with, and the value after its label.
fn labelled(text: &str) -> Option<(Field, &str)> {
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
fn named_rating(text: &str) -> Option<(&str, &str)> {
    let (name, rating) = text.rsplit_once("CR ")?;
    let apart = name.ends_with([' ', '(']) && rating.starts_with(char::is_numeric);
    (apart && text.len() < 120 && rating.len() < 16)
        .then(|| (name.trim_end_matches([' ', '(', ':', ',', '-']), rating.trim_end_matches(')')))
}

/// `Large Giant` or `CE Medium undead (evil)`, but not the name `Large Earth Elemental`.
fn is_type(text: &str) -> bool {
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
