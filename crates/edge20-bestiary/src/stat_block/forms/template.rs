//! Wiki templates: `{{3.5e Monster Classic |monster=Ogre |hd=4d8+11 |hp=29 ...}}`.

use std::collections::BTreeMap;

use edge20_model::input::fold;

use super::Cut;
use super::markup::visible;
use crate::stat_block::block::{Block, Field};

/// The templates' creatures, and the text around them with its lines where they were.
pub(super) fn blocks(text: &str) -> (Vec<Cut>, String) {
    let starts =
        text.match_indices("{{").map(|(at, _)| at).filter(|&at| opens_monster(&text[at + 2..]));
    let starts: Vec<_> = starts.chain([text.len()]).collect();
    let (mut all, mut line, mut counted) = (Vec::new(), 1, 0);
    let mut rest = text[..starts[0]].to_owned();
    // Each ends where the next begins at the latest, so a lost `}}` spoils only its own.
    for pair in starts.windows(2) {
        let before = &text[counted..pair[0]];
        (line, counted) = (line + before.matches('\n').count(), pair[0]);
        let heading = before
            .lines()
            .rev()
            .find(|line| line.starts_with('=') && line.trim_end().ends_with('='));
        let call = &text[pair[0] + 2..pair[1]];
        let (parameters, length) = parameters(call);
        rest.extend(call[..length].matches('\n').chain([call[length..].trim_start_matches('}')]));
        for mut block in creatures(&parameters, line) {
            block.add(Field::Name, &visible(heading.unwrap_or("").trim_matches(['=', ' '])), line);
            all.push(Ok(block));
        }
    }
    (all, rest)
}

fn opens_monster(call: &str) -> bool {
    let name: String = call.chars().take(60).take_while(|c| !"|{}".contains(*c)).collect();
    let name = fold(&name);
    ["monster", "creature", "statblock", "npc"].iter().any(|word| name.contains(word))
}

/// One template may hold several creatures: `hp`, `hp2`, `hp3`.
fn creatures(parameters: &[&str], mut line: usize) -> impl Iterator<Item = Block> {
    let mut blocks = BTreeMap::new();
    for parameter in parameters {
        if let Some((name, value)) = parameter.split_once('=') {
            let name = name.trim();
            let label = name.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = name[label.len()..].parse().unwrap_or(1_u32);
            if let Some(field) = Field::headed(label) {
                let block = blocks.entry(number).or_insert_with(|| Block::at(line));
                block.add(field, &visible(value), line);
                // These templates leave out an attack that the creature lacks.
                block.add(Field::Attack, "", line);
            }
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
            [b'|', ..] if depth == 0 => {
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
