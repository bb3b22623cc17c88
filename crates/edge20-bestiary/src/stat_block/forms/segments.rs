//! Pasted text as a stream of labelled values, headings and prose.

use super::labels::{is_type, labelled, named_rating};
use super::lines::lines;
use crate::stat_block::block::{Field, open_brackets, split_outside_brackets};

/// One value for each creature of a table, or a lone value. Without a field it is a heading or
/// prose.
pub(super) struct Segment {
    pub line: usize,
    pub field: Option<Field>,
    pub cells: Vec<String>,
}

pub(super) fn segments(text: &str) -> Vec<Segment> {
    let mut out = Vec::new();
    for (line, cells) in lines(text) {
        let first = cells[0].as_str();
        let label = (cells.len() > 1 && !first.contains(|c: char| c.is_ascii_digit()))
            .then(|| Field::headed(first))
            .flatten();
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
        for (at, _) in
            value.match_indices(", ").take(40).filter(|(at, _)| open_brackets(&value[..*at]) == 0)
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
