//! A threat range and a multiplier: `/19-20/x3`.

use std::mem::discriminant;

use winnow::ascii::{Caseless, space0};
use winnow::combinator::{alt, eof, not, opt, peek, preceded, repeat, terminated};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::Attack;
use super::dice::number;
use crate::input::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Threat(i64, i64),
    Multiplier(i64),
}

fn lone(figure: i64) -> Part {
    if figure <= 10 { Part::Multiplier(figure) } else { Part::Threat(figure, 20) }
}

/// The parts in either order, and as they are mistyped: `/3`, `/*3`, `x3`, `crit 19-20`.
fn parts(input: &mut &str) -> winnow::Result<Vec<Part>> {
    let times = |signs: &'static [char]| preceded((one_of(signs), space0), number);
    let word = || (alt((Caseless("critical"), Caseless("crit"))), take_while(0.., [' ', '.', ':']));
    let range = (number, space0, '-', space0, number, opt(preceded(space0, times(&['*']))));
    let clear = alt((
        range.map(|(from, _, _, _, to, times)| {
            (Part::Threat(from, to), times.map(Part::Multiplier))
        }),
        times(&['x', 'X']).map(|times| (Part::Multiplier(times), None)),
        terminated(number, (space0, peek(alt((eof, "/", "x"))), opt(('x', not(number)))))
            .verify(|figure| (2..=20).contains(figure))
            .map(|figure| (lone(figure), None)),
    ));
    // Only a slash or the word shows that `*3` is no product, and `3` no count.
    let marked = alt((
        times(&['*']).map(Part::Multiplier),
        terminated(number, not(one_of(['d', 'D', '*']))).map(lone),
    ));
    let part = alt((
        preceded((take_while(0.., [' ', '/']), opt(word())), clear),
        preceded((space0, alt(('/'.void(), word().void())), space0), marked).map(|it| (it, None)),
    ));
    let parts: Vec<_> = terminated(repeat(1.., part), opt((space0, word()))).parse_next(input)?;
    Ok(parts.into_iter().flat_map(|(part, more)| [Some(part), more]).flatten().collect())
}

/// Whether this is a critical and nothing else. A bare number is not.
pub(super) fn is_critical(text: &str) -> bool {
    text.parse::<u32>().is_err() && parts.parse(text).is_ok()
}

/// Applies the threat range and multiplier that `text` starts with, and returns the rest.
pub(super) fn take_critical<'a>(swing: &mut Attack, mut text: &'a str) -> Result<&'a str> {
    let all = opt(parts).parse_next(&mut text).ok().flatten().unwrap_or_default();
    for (at, &part) in all.iter().enumerate() {
        // A double weapon's other end, or a slip.
        let earlier = all[..at].iter().find(|it| discriminant(*it) == discriminant(&part));
        match part {
            _ if earlier == Some(&part) => {}
            Part::Threat(from, to) if earlier.is_some() => {
                swing.ignored.push(format!("a second threat range ({from}-{to})"));
            }
            Part::Multiplier(times) if earlier.is_some() => {
                swing.ignored.push(format!("a second multiplier (x{times})"));
            }
            Part::Threat(from @ 2..=20, 20) => swing.threat = from as i16,
            Part::Multiplier(times @ 1..=10) => swing.multiplier = times as i16,
            Part::Threat(from, to) => {
                return Err(Error::new(format!("{from}-{to} is not a threat range"))
                    .with_fix("a threat range starts at 2 or more and ends at 20, as in 19-20"));
            }
            Part::Multiplier(times) => {
                return Err(Error::new(format!("a multiplier is x1 to x10, not x{times}")));
            }
        }
    }
    Ok(text.trim())
}
