//! A field's lower-case text as numbers, dice, words and marks.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Number {
        value: i64,
        signed: bool,
    },
    /// `4d8+11`, `1/2 d8`.
    Dice,
    /// Figures that are no plain number: `10+6`, `1.2e3`, `1-`.
    Sum,
    Word(&'a str),
    Mark(char),
}

pub(super) fn tokens(text: &str) -> Vec<(Token<'_>, Range<usize>)> {
    let (mut found, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let (token, after) = match figure(rest) {
            Some(found) => found,
            None if first.is_alphabetic() => word(rest),
            None => (Token::Mark(first), &rest[first.len_utf8()..]),
        };
        found.push((token, text.len() - rest.len()..text.len() - after.len()));
        rest = after.trim_start();
    }
    found
}

fn word(text: &str) -> (Token<'_>, &str) {
    let ends = |&(at, c): &(usize, char)| {
        let joins = "-'’".contains(c) && text[at + c.len_utf8()..].starts_with(char::is_alphabetic);
        !c.is_alphabetic() && !joins
    };
    let (word, rest) = text.split_at(text.char_indices().find(ends).map_or(text.len(), |it| it.0));
    (Token::Word(word), rest)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// What follows one of `marks`, if a digit does.
fn digit_after<'a>(text: &'a str, marks: &str) -> Option<&'a str> {
    text.strip_prefix(|c| marks.contains(c)).filter(|rest| digits(rest) > 0)
}

fn figure(text: &str) -> Option<(Token<'_>, &str)> {
    let signed = text.starts_with(['+', '-']);
    let unsigned = if signed { text[1..].trim_start() } else { text };
    if let Some(rest) = past_dice(unsigned) {
        return Some((Token::Dice, rest));
    }
    let lead = Some(digits(unsigned)).filter(|&lead| lead > 0)?;
    let mut rest = &unsigned[lead..];
    // Thousands: `1,200`, `1.200`, `1 200`, `1'200`.
    while let Some(group) = digit_after(rest, ",. '’").filter(|it| lead < 4 && digits(it) == 3) {
        rest = &group[3..];
    }
    let written = unsigned[..unsigned.len() - rest.len()].replace(|c: char| !c.is_numeric(), "");
    if let Some(zeros) = digit_after(rest, ".").map(|it| it.trim_start_matches('0')) {
        rest = if digits(zeros) == 0 { zeros } else { rest };
    }
    let goes_on = digit_after(rest, ".+-*^xe'’").is_some()
        || ["e+", "e-", "%", "k"].iter().any(|mark| rest.starts_with(mark))
        || ["-", "+"].contains(&rest);
    if goes_on {
        return Some((Token::Sum, &rest[rest.find([' ', ')', ';']).unwrap_or(rest.len())..]));
    }
    let size = written.parse().unwrap_or(i64::from(i32::MAX)).min(i32::MAX.into());
    Some((Token::Number { value: if text.starts_with('-') { -size } else { size }, signed }, rest))
}

fn past_dice(text: &str) -> Option<&str> {
    let count = text.trim_start_matches(|c: char| c.is_ascii_digit() || "/½¼⅛".contains(c));
    let sides = digit_after(count.strip_prefix(' ').unwrap_or(count), "d")?;
    let mut rest = &sides[digits(sides)..];
    while let Some(bonus) = rest.trim_start().strip_prefix(['+', '-']).map(str::trim_start)
        && digits(bonus) > 0
        && !bonus[digits(bonus)..].starts_with('d')
    {
        rest = &bonus[digits(bonus)..];
        rest = digit_after(rest, ",").filter(|it| digits(it) == 3).map_or(rest, |it| &it[3..]);
    }
    Some(rest)
}
