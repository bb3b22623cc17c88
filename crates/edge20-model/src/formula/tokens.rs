//! A formula's text, cut into numbers, words and signs.

use std::ops::Range;

use winnow::ascii::digit1;
use winnow::combinator::{alt, not, preceded, repeat, terminated};
use winnow::prelude::*;
use winnow::stream::LocatingSlice;
use winnow::token::{any, one_of, take_while};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Digits(&'a str),
    /// The sides in `d6`.
    Die(&'a str),
    Word(&'a str),
    Sign(&'a str),
    End,
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Signs as a word processor or a book writes them.
fn plain(sign: &str) -> &str {
    match sign {
        "−" | "–" => "-",
        "×" => "*",
        "÷" => "/",
        "≤" => "<=",
        "≥" => ">=",
        "≠" => "!=",
        sign => sign,
    }
}

fn token<'a>(input: &mut LocatingSlice<&'a str>) -> winnow::Result<Token<'a>> {
    let sides = terminated(alt((digit1, "%".value("100"))), not(one_of(is_in_word)));
    alt((
        digit1.map(Token::Digits),
        preceded(one_of(['d', 'D']), sides).map(Token::Die),
        take_while(1.., is_in_word).map(Token::Word),
        alt(("<=", ">=", "==", "!=", "&&", "||", any.take())).map(plain).map(Token::Sign),
    ))
    .parse_next(input)
}

/// Each token with its bytes. Any text is some tokens, and the last is the end.
pub(super) fn tokens(text: &str) -> Vec<(Token<'_>, Range<usize>)> {
    let spaced = preceded(take_while(0.., char::is_whitespace), token.with_span());
    let mut all: Vec<_> =
        repeat(0.., spaced).parse_next(&mut LocatingSlice::new(text)).unwrap_or_default();
    all.push((Token::End, text.len()..text.len()));
    all
}
