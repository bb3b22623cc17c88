//! A stat block cut into labelled fields, whatever form it came in.

use std::collections::BTreeMap;

pub(super) use super::field::Field;

/// One creature's fields, each with its line.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub line: usize,
    fields: BTreeMap<Field, (String, usize)>,
}

impl Block {
    pub fn at(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Lists add up; of anything else the first value stands.
    pub fn add(&mut self, field: Field, text: &str, line: usize) {
        let text = text.trim_matches([' ', ',', ';', ':']);
        let blank =
            matches!(&*text.to_lowercase(), "" | "-" | "--" | "none" | "n/a" | "null" | "nil");
        let (field, text) = match field {
            Field::Other => return,
            // A dash for Constitution is a value: the creature has none.
            Field::Con if text.starts_with('-') => (field, text.into()),
            _ if blank => (field, String::new()),
            Field::Special(_) if matches!(&*text.to_lowercase(), "0" | "no" | "false") => return,
            Field::Special(kind @ ("spells" | "spell-like abilities")) => {
                (Field::Specials, kind.into())
            }
            Field::Special(kind) => (Field::Specials, super::specials::under_label(kind, text)),
            _ => (field, text.into()),
        };
        let joint = match field {
            Field::Specials | Field::Unread => Some("; "),
            Field::Abilities | Field::Subtypes => Some(", "),
            Field::Melee | Field::Ranged => Some(" or "),
            _ => None,
        };
        match (self.fields.get_mut(&field), joint) {
            (Some((old, _)), Some(joint)) if !old.is_empty() && !text.is_empty() => {
                old.extend([joint, &text]);
            }
            (Some((old, _)), _) if !old.is_empty() => {}
            _ => drop(self.fields.insert(field, (text, line))),
        }
    }

    /// Whether the block has this label, even with nothing after it.
    pub fn has(&self, field: Field) -> bool {
        self.fields.contains_key(&field)
    }

    /// Empty for a field that is missing or blank.
    pub fn text(&self, field: Field) -> &str {
        self.fields.get(&field).map_or("", |(text, _)| text)
    }

    pub fn longer_than(&self, bytes: usize) -> Option<Field> {
        self.fields.iter().find(|(_, (text, _))| text.len() > bytes).map(|(field, _)| *field)
    }

    pub fn line_of(&self, field: Field) -> usize {
        self.fields.get(&field).map_or(self.line, |(_, line)| *line)
    }
}

/// How many more brackets open than close.
pub(super) fn open_brackets(text: &str) -> isize {
    text.matches('(').count() as isize - text.matches(')').count() as isize
}

/// Splits at any of `marks` that stands outside brackets.
pub(super) fn split_outside_brackets<'a>(text: &'a str, marks: &[char]) -> Vec<&'a str> {
    // A bracket that never closes would swallow the rest.
    let balanced = open_brackets(text) <= 0;
    let mut depth = 0_usize;
    let splits = |c: char| {
        match c {
            '(' if balanced => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && marks.contains(&c)
    };
    text.split(splits).map(str::trim).filter(|part| !part.is_empty()).collect()
}
