//! Cutting an attack's brackets into parts and clauses. Inner brackets stay whole.

use winnow::combinator::opt;
use winnow::prelude::*;
use winnow::token::one_of;

use super::dice::number;

pub(super) fn starts_rolled(text: &str) -> bool {
    let rolled: winnow::Result<_> = (opt(number), one_of(['d', 'D']), number).parse_peek(text);
    rolled.is_ok()
}

/// Each character that stands outside brackets, with its place. An opening bracket is one.
fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0_usize;
    text.char_indices().filter(move |&(_, c)| {
        let outside = depth == 0;
        depth = (depth + usize::from(c == '(' || c == '['))
            .saturating_sub(usize::from(c == ')' || c == ']'));
        outside
    })
}

fn split(text: &str, parts_at: impl Fn(usize, char) -> bool) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, c) in outside_brackets(text).filter(|&(at, c)| parts_at(at, c)) {
        pieces.push(text[start..at].trim());
        start = at + c.len_utf8();
    }
    pieces.push(text[start..].trim());
    pieces
}

/// Splits at commas, and between the two ends of a double weapon: `1d8+4/1d8+2`.
pub(super) fn parts(text: &str) -> Vec<&str> {
    let is_end = |text: &str| {
        starts_rolled(text) && !text.contains(|c: char| c.is_alphabetic() && !"dDx".contains(c))
    };
    split(text, |at, c| match c {
        '/' => is_end(&text[..at]) && starts_rolled(&text[at + 1..]),
        // Not inside `1,000`.
        ',' => !text[at + 1..].starts_with('0'),
        c => c == ';',
    })
}

/// Splits at "plus", "and", and a `+` that is not the dice's own bonus.
pub(super) fn clauses(text: &str) -> Vec<String> {
    let adds = |at: usize| {
        let (before, after) = (&text[..at], text[at + 1..].trim_start());
        let kind = after.trim_start_matches(|c: char| c.is_ascii_digit());
        // In `1d8+3+1 fire`, only the last point is fire.
        let own_kind = kind.strip_prefix(' ').is_some_and(|kind| {
            kind.starts_with(char::is_alphabetic) && !kind.starts_with("plus ")
        });
        let last_word = before.trim_end().rsplit(' ').next().unwrap_or("");
        starts_rolled(after)
            || (starts_rolled(text) && after.starts_with(char::is_alphabetic))
            || (own_kind && last_word.contains(['+', '-', '/']))
    };
    let joins = |word: &&str| {
        word.is_empty() || ["plus", "and", "&"].iter().any(|joint| word.eq_ignore_ascii_case(joint))
    };
    let mut clauses = Vec::new();
    for added in split(text, |at, c| c == '+' && adds(at)) {
        let words = split(added, |_, c| c == ' ');
        let found = words.split(joins).filter(|words| !words.is_empty());
        clauses.extend(found.map(|words| words.join(" ")));
    }
    clauses
}
