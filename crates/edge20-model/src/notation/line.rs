//! A whole attack line: `2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3); or rock +5 ranged`.

use std::fmt;
use std::str::FromStr;

use winnow::ascii::{Caseless, digit1, space0};
use winnow::combinator::{
    alt, delimited, eof, not, opt, peek, preceded, repeat, repeat_till, separated, terminated,
};
use winnow::prelude::*;
use winnow::token::{none_of, one_of, take_while};

use super::dice::{number, signed};
use super::{Attack, Dice, Routine, damage, plain, routine_text, weapons};
use crate::input::{Error, Result, written_as_text};

const MOST_SWINGS: usize = 32;
const MOST_BONUS: i64 = 1000;
const LONGEST: usize = 4000;

/// A Full Attack line. `-`, `none` and the empty line have no alternatives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackLine {
    /// The routines joined by "or". None is empty.
    pub alternatives: Vec<Routine>,
    /// Entries without an attack bonus, such as a swarm's damage.
    pub unrolled: Vec<String>,
}

/// One weapon of the line, as written.
struct Entry<'a> {
    name: &'a str,
    bonuses: Vec<i64>,
    words: Vec<&'a str>,
    brackets: Option<&'a str>,
    /// A critical that strayed outside the brackets.
    stray: &'a str,
}

fn word<'a>(word: &'static str) -> impl Parser<&'a str, &'a str, winnow::error::ContextError> {
    terminated(Caseless(word), not(one_of(char::is_alphabetic))).value(word)
}

fn reach<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    let reach = alt((word("melee"), word("ranged"), word("touch"), word("incorporeal")));
    preceded(space0, alt((reach, word("range").value("ranged"), word("each"), word("attack"))))
        .parse_next(input)
}

/// The inside of a pair of brackets, which may hold further pairs.
fn brackets<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    let text = || none_of(['(', ')']).void();
    let nested = ('(', repeat::<_, _, (), _, _>(0.., text()), ')').void();
    delimited('(', repeat::<_, _, (), _, _>(0.., alt((text(), nested))).take(), ')')
        .parse_next(input)
}

/// What stands between two entries.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    And,
    Or,
    /// A comma or semicolon alone.
    Pause,
}

fn joint(input: &mut &str) -> winnow::Result<Joint> {
    let marks = || take_while(0.., [',', ';', ' ']);
    let and = alt((word("and"), word("plus"), "&")).value(Joint::And);
    let spelt = preceded(marks(), alt((word("or").value(Joint::Or), and)));
    let pause = (space0, one_of([',', ';'])).value(Joint::Pause);
    terminated(alt((spelt, pause)), marks()).parse_next(input)
}

fn ends(input: &mut &str) -> winnow::Result<()> {
    peek(alt((eof.void(), joint.void()))).parse_next(input)
}

/// `+11/+6`, where what follows shows that it is not a weapon's enhancement.
fn bonuses(input: &mut &str) -> winnow::Result<Vec<i64>> {
    let first = peek(one_of(['+', '-']));
    let list = separated(1.., alt((signed, number)), (space0, '/', space0));
    let damage = (space0, brackets, not((space0, signed))).void();
    delimited(first, list, peek(alt((reach.void(), damage, ends)))).parse_next(input)
}

fn entry<'a>(input: &mut &'a str) -> winnow::Result<Entry<'a>> {
    let piece = alt((brackets.void(), none_of(['(', ')', ',', ';']).void()));
    let name_ends = alt((
        peek(bonuses).void(),
        eof.void(),
        peek((' ', joint)).void(),
        peek(one_of([',', ';'])).void(),
    ));
    let name =
        repeat_till::<_, _, (), _, _, _, _>(0.., piece, name_ends).take().parse_next(input)?;
    let bonuses = opt(bonuses).parse_next(input)?.unwrap_or_default();
    let mut words: Vec<_> = repeat(0.., reach).parse_next(input)?;
    let brackets = opt(preceded(take_while(0.., [' ', ',']), brackets)).parse_next(input)?;
    let stray = opt(('/', take_while(1.., ('0'..='9', '/', '-', 'x'))).take()).parse_next(input)?;
    words.extend(repeat::<_, _, Vec<_>, _, _>(0.., reach).parse_next(input)?);
    // A footnote's number.
    opt((space0, digit1, ends)).parse_next(input)?;
    Ok(Entry { name: name.trim(), bonuses, words, brackets, stray: stray.unwrap_or("") })
}

/// Splits `2 claws` into 2 and `claw`. A rolled count is its mean, with a note that says so.
fn count_and_name(name: &str) -> Result<(usize, String, Option<String>)> {
    let (first, rest) = name.split_once(' ').unwrap_or((name, ""));
    let (count, note) = if let Some(count) = super::spelt_number(first) {
        (count as usize, None)
    } else if damage::starts_rolled(first) {
        let mean = first.parse::<Dice>()?.mean().max(1.0) as usize;
        (mean, Some(format!("a rolled number of attacks taken as {mean}")))
    } else if let Ok(count) = number.parse(first.trim_end_matches('x')) {
        (count.min(1 << 20) as usize, None)
    } else {
        return Ok((1, name.into(), None));
    };
    if count == 0 {
        return Err(Error::new(format!("`{name}` is no attack at all")));
    }
    Ok((count, weapons::singular(rest), note))
}

fn too_many(swings: usize) -> Error {
    Error::new(format!("{swings} attacks in a routine is past the limit of {MOST_SWINGS}"))
}

impl Entry<'_> {
    fn swings(mut self) -> Result<Vec<Attack>> {
        let mut read = damage::read(self.brackets.unwrap_or(""))?;
        // Later books lead with the reach: `Melee longsword +8 (1d8+3)`.
        let mut lead = opt(terminated(alt((word("melee"), word("ranged"))), (opt(':'), space0)));
        self.words.extend(lead.parse_next(&mut self.name).ok().flatten());
        let run_in = if self.name.is_empty() { read.remarks.pop() } else { None };
        let (count, name, note) = count_and_name(run_in.as_deref().unwrap_or(self.name))?;
        let name = if name.is_empty() { "attack".into() } else { name };

        if let Some(bonus) = self.bonuses.iter().find(|bonus| bonus.abs() > MOST_BONUS) {
            return Err(Error::new(format!("{bonus:+} is past the limit of {MOST_BONUS} to hit")));
        }
        // `2 claws +9/+9` spells its two attacks out; `2 swords +12/+7` has two with each.
        let spelt_out =
            count == self.bonuses.len() && self.bonuses.iter().all(|&b| b == self.bonuses[0]);
        let count = if spelt_out { 1 } else { count };
        if count * self.bonuses.len() > MOST_SWINGS {
            return Err(too_many(count * self.bonuses.len()));
        }

        let says = |word| self.words.contains(&word);
        let ranged = says("ranged") || (!says("melee") && weapons::is_ranged(&name));
        let natural = weapons::is_natural(&name);
        let mut swings = Vec::new();
        for &bonus in &self.bonuses {
            for hand in 0..count {
                let which = if count == 1 { swings.len() } else { hand };
                let mut swing = read.swings[which.min(read.swings.len() - 1)].clone();
                damage::take_critical(&mut swing, self.stray)?;
                for remark in &read.remarks {
                    damage::add_remark(&mut swing, remark)?;
                }
                swing.ignored.extend(note.clone());
                swings.push(Attack {
                    name: name.clone(),
                    bonus: bonus as i16,
                    enhancement: weapons::enhancement(&name),
                    ranged,
                    touch: says("touch") || name.to_lowercase().split(' ').any(|w| w == "touch"),
                    natural,
                    two_handed: !ranged && !natural && weapons::is_two_handed(&name),
                    wounding: swing.wounding || weapons::is_wounding(&name),
                    ..swing
                });
            }
        }
        Ok(swings)
    }
}

impl FromStr for AttackLine {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > LONGEST {
            return Err(Error::new(format!("an attack line takes at most {LONGEST} characters")));
        }
        let text = plain(text);
        let mut input = text.trim_matches(['.', ',', ';', ' ', '\'', '‘', '’']);
        let mut line = Self::default();
        if ["", "-", "--", "none", "n/a"].contains(&&*input.to_lowercase()) {
            return Ok(line);
        }
        let (mut routine, mut before) = (Routine::new(), Joint::And);
        loop {
            let from = input;
            let parsed = (entry.with_taken(), alt((eof.value(None), joint.map(Some))));
            let ((entry, written), after) = { parsed }.parse_next(&mut input).map_err(|_| {
                Error::new(format!("cannot read the attack `{from}`")).with_fix(EXAMPLE)
            })?;
            if !entry.bonuses.is_empty() {
                let swings = entry.swings()?;
                // Nobody swings a sword and shoots a bow at once, whatever a comma suggests.
                let changes_reach = routine.last().is_some_and(|last| {
                    let shot = if last.ranged { last } else { &swings[0] };
                    last.ranged != swings[0].ranged && !shot.natural
                });
                if before == Joint::Pause && changes_reach {
                    line.alternatives.push(std::mem::take(&mut routine));
                }
                routine.extend(swings);
            } else if !written.is_empty() {
                line.unrolled.push(written.trim().into());
            }
            if routine.len() > MOST_SWINGS {
                return Err(too_many(routine.len()));
            }
            if matches!(after, None | Some(Joint::Or)) && !routine.is_empty() {
                line.alternatives.push(std::mem::take(&mut routine));
            }
            let Some(after) = after else { return Ok(line) };
            before = after;
        }
    }
}

const EXAMPLE: &str = "write it as a stat block does: longsword +8/+3 melee (1d8+4/19-20)";

impl AttackLine {
    /// The routine that a creature uses: the first, or from the back rank the first ranged one.
    pub fn routine(&self, back_rank: bool) -> Routine {
        let shot = self.ranged().filter(|_| back_rank);
        shot.or(self.alternatives.first()).cloned().unwrap_or_default()
    }

    pub fn ranged(&self) -> Option<&Routine> {
        self.alternatives.iter().find(|routine| routine[0].ranged)
    }

    /// Refuses an entry that lacks its attack bonus, as a line that someone typed should not.
    pub fn all_rolled(self) -> Result<Self> {
        match self.unrolled.iter().find(|entry| !entry.to_lowercase().starts_with("swarm")) {
            None => Ok(self),
            Some(entry) => {
                Err(Error::new(format!("`{entry}` has no attack bonus")).with_fix(EXAMPLE))
            }
        }
    }
}

impl fmt::Display for AttackLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let routines = self.alternatives.iter().map(|routine| routine_text(routine));
        let all: Vec<_> = routines.chain(self.unrolled.iter().cloned()).collect();
        f.write_str(&if all.is_empty() { "none".into() } else { all.join(" or ") })
    }
}

written_as_text!(AttackLine, {
    "type": "string",
    "examples": ["+1 longsword +10/+5 melee (1d8+6/19-20)"]
});
