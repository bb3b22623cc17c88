//! One weapon of an attack line, `2 claws +9 melee (1d6+6)`, and the words between weapons.

use winnow::ascii::{Caseless, digit1, space0, space1};
use winnow::combinator::{
    alt, delimited, eof, not, opt, peek, preceded, repeat, repeat_till, separated, terminated,
};
use winnow::error::ContextError;
use winnow::prelude::*;
use winnow::token::{none_of, one_of, take_while};

use super::dice::{number, signed};

/// One weapon, as written.
pub(super) struct Entry<'a> {
    pub name: &'a str,
    pub bonuses: Vec<i64>,
    pub words: Vec<&'a str>,
    /// A bonus for some other occasion: `(+7 against elves)`.
    pub aside: Option<&'a str>,
    pub damage: Option<&'a str>,
    /// A critical that strayed outside the brackets.
    pub stray: &'a str,
}

/// What stands between two entries.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joint {
    And,
    Or,
    /// A comma or semicolon alone.
    Pause,
}

pub(super) fn word<'a>(word: &'static str) -> impl Parser<&'a str, &'a str, ContextError> {
    terminated(Caseless(word), not(one_of(char::is_alphabetic))).value(word)
}

fn reach<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    let reach = || {
        let melee = alt((word("melee"), word("mêlée"), word("melée"))).value("melee");
        let ranged = alt((word("ranged"), word("range"))).value("ranged");
        let idle = alt((word("each"), word("attack"), word("to hit"), word("incorporeal")));
        alt((melee, ranged, word("touch"), idle, word("primary"), word("secondary")))
    };
    preceded(space0, alt((reach(), delimited('(', reach(), ')')))).parse_next(input)
}

/// The inside of a pair of brackets, which may hold further pairs.
fn brackets<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    let text = || none_of(['(', ')']).void();
    let nested = ('(', repeat::<_, _, (), _, _>(0.., text()), ')').void();
    delimited('(', repeat::<_, _, (), _, _>(0.., alt((text(), nested))).take(), ')')
        .parse_next(input)
}

pub(super) fn joint(input: &mut &str) -> winnow::Result<Joint> {
    let marks = || take_while(0.., [',', ';', ' ']);
    let and = alt((word("and"), word("plus"), "&")).value(Joint::And);
    let or = alt((word("and/or"), word("or"))).value(Joint::Or);
    let spelt = preceded(marks(), alt((or, and)));
    let pause = (space0, one_of([',', ';'])).value(Joint::Pause);
    terminated(alt((spelt, pause)), marks()).parse_next(input)
}

fn ends(input: &mut &str) -> winnow::Result<()> {
    peek(alt((eof.void(), joint.void()))).parse_next(input)
}

/// Whatever stands before the next joint.
pub(super) fn up_to_joint<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    let piece = alt((brackets.void(), none_of(['(', ')', ',', ';']).void()));
    let end = alt((eof.void(), peek((' ', joint)).void(), peek(one_of([',', ';'])).void()));
    repeat_till::<_, _, (), _, _, _, _>(0.., piece, end).take().parse_next(input)
}

/// Damage without its brackets: `bite +5 melee 1d6+3`.
fn bare_damage<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    let damage = (digit1, 'd', digit1, take_while(0.., ('0'..='9', ['+', '-', '/', 'x'])));
    delimited((opt(one_of([',', ':'])), space1), damage.take(), ends).parse_next(input)
}

/// `+11/+6`, where what follows shows that it is not a weapon's enhancement.
fn bonuses(input: &mut &str) -> winnow::Result<Vec<i64>> {
    let first = peek(one_of(['+', '-']));
    let list = separated(1.., alt((signed, number)), (space0, '/', space0));
    let another = (space0, signed, alt((reach.void(), (space0, one_of(['(', '/'])).void(), ends)));
    let damage = (space0, brackets, not(another)).void();
    delimited(first, list, peek(alt((reach.void(), damage, bare_damage.void(), ends))))
        .parse_next(input)
}

pub(super) fn entry<'a>(input: &mut &'a str) -> winnow::Result<Entry<'a>> {
    // The comma in `+1 flaming, keen longsword` parts no weapons.
    let property = (take_while(1.., ('a'..='z', 'A'..='Z', ' ', '-')), ", ", not(joint));
    let properties = ('+', digit1, not(reach), ' ', repeat::<_, _, (), _, _>(1.., property));
    let piece = alt((brackets.void(), none_of(['(', ')', ',', ';']).void()));
    let name_ends = alt((
        peek(bonuses).void(),
        eof.void(),
        peek((' ', joint)).void(),
        peek(one_of([',', ';'])).void(),
    ));
    let name = (opt(properties), repeat_till::<_, _, (), _, _, _, _>(0.., piece, name_ends));
    let name = name.take().parse_next(input)?;
    let bonuses = opt(bonuses).parse_next(input)?.unwrap_or_default();
    let mut words: Vec<_> = repeat(0.., reach).parse_next(input)?;
    let is_bonus = |text: &str| text.starts_with(['+', '-']);
    let aside = delimited(space0, brackets.verify(is_bonus), peek((space0, '(')));
    let aside = opt(aside).parse_next(input)?;
    let bracketed = preceded(take_while(0.., [' ', ',']), brackets);
    let damage = opt(alt((bracketed, bare_damage))).parse_next(input)?;
    let stray = opt(('/', take_while(1.., ('0'..='9', '/', '-', 'x'))).take()).parse_next(input)?;
    words.extend(repeat::<_, _, Vec<_>, _, _>(0.., reach).parse_next(input)?);
    // A footnote's number.
    opt((space0, one_of('1'..='9'), ends)).parse_next(input)?;
    let name = name.trim().trim_end_matches(':');
    Ok(Entry { name, bonuses, words, aside, damage, stray: stray.unwrap_or("") })
}
