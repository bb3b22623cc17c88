//! Wiki templates: `{{3.5e Monster Classic |monster=Ogre |hd=4d8+11 |hp=29 ...}}`.

use std::collections::BTreeMap;

use edge20_model::input::fold;

use super::markup::visible;
use super::rows::LONGEST_LINE;
use crate::stat_block::block::{Block, Field, excerpt};

/// Any more stay in the last, which is then too long for a field.
const MOST_PARAMETERS: usize = 10_000;

/// Each monster template: the text before it, its line, and the text from inside its braces to
/// the next one. So a lost `}}` spoils only its own.
fn calls(text: &str) -> impl Iterator<Item = (&str, usize, &str)> {
    let starts = text.match_indices('{').map(|(at, _)| at);
    let mut starts =
        starts.filter(|&at| text[at + 1..].strip_prefix('{').is_some_and(opens_monster)).peekable();
    let (mut line, mut counted) = (1, 0);
    std::iter::from_fn(move || {
        let start = starts.next()?;
        let before = &text[counted..start];
        (line, counted) = (line + before.matches('\n').count(), start);
        Some((before, line, &text[start + 2..*starts.peek().unwrap_or(&text.len())]))
    })
}

pub(super) fn blocks(text: &str) -> impl Iterator<Item = Block> {
    calls(text).flat_map(|(before, line, call)| {
        let heading = before
            .lines()
            .rev()
            .find(|line| line.starts_with('=') && line.trim_end().ends_with('='));
        let heading = excerpt(&visible(heading.unwrap_or("").trim_matches(['=', ' '])));
        creatures(&parameters(call).0, line).map(move |mut block| {
            block.add(Field::Name, &heading, line);
            block
        })
    })
}

/// The text around the templates, with its lines where they were.
pub(super) fn around(text: &str) -> String {
    let mut rest = String::new();
    for (index, (before, _, call)) in calls(text).enumerate() {
        let length = parameters(call).1;
        rest.extend((index == 0).then_some(before));
        rest.extend(call[..length].matches('\n').chain([call[length..].trim_start_matches('}')]));
    }
    rest
}

fn opens_monster(call: &str) -> bool {
    let name: String = call.chars().take(60).take_while(|c| !"|{}".contains(*c)).collect();
    let name = fold(&name);
    ["monster", "creature", "statblock", "npc"].iter().any(|word| name.contains(word))
}

/// One template may hold several creatures: `hp`, `hp2`, `hp3`.
fn creatures(parameters: &[&str], mut line: usize) -> impl Iterator<Item = Block> + use<> {
    let mut blocks = BTreeMap::new();
    for parameter in parameters {
        if let Some((name, value)) = parameter.split_once('=') {
            let (name, value) = (name.trim(), &value[..value.floor_char_boundary(LONGEST_LINE)]);
            let label = name.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = name[label.len()..].parse().unwrap_or(1_u32);
            let block = blocks.entry(number).or_insert_with(|| Block::at(line));
            match Field::headed(label) {
                Some(field) if !matches!(field, Field::Tactics | Field::Prose | Field::Section) => {
                    block.add(field, &visible(value), line);
                }
                _ => block.add_unknown("the parameter", label, &visible(value)),
            }
            // These templates leave out an attack that the creature lacks.
            block.add(Field::Attack, "", line);
        }
        line += parameter.matches('\n').count();
    }
    let numbers = [Field::HitDice, Field::HitPoints, Field::Ac];
    blocks
        .into_values()
        .filter(move |block| numbers.iter().any(|&field| !block.text(field).is_empty()))
}

/// Splits at each `|` outside links and inner templates, up to the closing braces, and
/// says where those are.
fn parameters(call: &str) -> (Vec<&str>, usize) {
    let (bytes, mut parts) = (call.as_bytes(), Vec::new());
    let (mut at, mut start, mut depth) = (0, 0, 0_usize);
    while at < bytes.len() {
        match &bytes[at..] {
            [b'}', b'}', ..] if depth == 0 => break,
            [b'{', b'{', ..] | [b'[', b'[', ..] => (depth, at) = (depth + 1, at + 1),
            [b'}', b'}', ..] | [b']', b']', ..] => (depth, at) = (depth.saturating_sub(1), at + 1),
            [b'|', ..] if depth == 0 && parts.len() < MOST_PARAMETERS => {
                parts.push(&call[start..at]);
                start = at + 1;
            }
            _ => {}
        }
        at += 1;
    }
    parts.push(&call[start..at]);
    (parts, at)
}
