//! A whole attack line: `2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3); or rock +5 ranged`.

use std::fmt;
use std::str::FromStr;

use winnow::combinator::opt;
use winnow::prelude::*;

use super::clauses::starts_rolled;
use super::entry::{Joint, entry, joint, up_to_joint};
use super::swings::{MOST_SWINGS, too_many};
use super::{Attack, Routine, damage, plain, routine_text};
use crate::input::{Error, Result, written_as_text};

const LONGEST: usize = 4000;
const EXAMPLE: &str = "write it as a stat block does: longsword +8/+3 melee (1d8+4/19-20)";

/// A Full Attack line. `-`, `none` and the empty line have no alternatives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackLine {
    /// The routines joined by "or". None is empty.
    pub alternatives: Vec<Routine>,
    /// Entries without an attack bonus, such as a swarm's damage.
    pub unrolled: Vec<String>,
}

fn unreadable(text: &str) -> Error {
    Error::new(format!("cannot read the attack `{text}`")).with_fix(EXAMPLE)
}

#[derive(Default)]
struct Reader {
    line: AttackLine,
    routine: Routine,
    /// Where the last weapon's swings start in `routine`.
    last_weapon: usize,
    ranged: Option<bool>,
    /// The text that was passed over, and why a typed line may not hold it.
    left: Vec<(String, Error)>,
}

impl Reader {
    fn read(text: &str, ranged: Option<bool>) -> Result<Self> {
        if text.len() > LONGEST {
            return Err(Error::new(format!("an attack line takes at most {LONGEST} characters")));
        }
        let text = plain(text);
        let mut input = text.trim_matches(['.', ',', ';', ' ', '\'', '‘', '’']);
        let mut reader = Self { ranged, ..Self::default() };
        let is_blank = ["", "-", "--", "none", "n/a"].contains(&&*input.to_lowercase());
        let mut before = (!is_blank).then_some(Joint::And);
        let mut alternative = input;
        while let Some(joint) = before {
            alternative = if reader.routine.is_empty() { input } else { alternative };
            before = match reader.weapon(&mut input, joint) {
                Ok(after) => after,
                Err(error) if reader.line.alternatives.is_empty() => return Err(error),
                // A fault in a later alternative need not cost the first.
                Err(error) => {
                    reader.left.push((alternative.into(), error));
                    break;
                }
            };
            if matches!(before, None | Some(Joint::Or)) {
                reader.end_routine();
            }
        }
        Ok(reader)
    }

    fn end_routine(&mut self) {
        let routine = std::mem::take(&mut self.routine);
        self.line.alternatives.extend((!routine.is_empty()).then_some(routine));
    }

    /// Takes one entry and the joint after it, if the line goes on.
    fn weapon(&mut self, input: &mut &str, before: Joint) -> Result<Option<Joint>> {
        let from = *input;
        let (found, written) =
            entry.with_taken().parse_next(input).map_err(|_| unreadable(from))?;
        let written = written.trim();
        self.left.extend(found.aside.map(|aside| (aside.into(), unreadable(from))));
        if !found.bonuses.is_empty() {
            self.add(found.swings(self.ranged)?, before)?;
        } else if before == Joint::And && !self.routine.is_empty() && is_more_damage(written) {
            for swing in &mut self.routine[self.last_weapon..] {
                damage::add_remark(swing, written)?;
            }
        } else if !written.is_empty() {
            self.line.unrolled.push(written.into());
        }
        loop {
            if input.is_empty() {
                return Ok(None);
            }
            if let Ok(Some(after)) = opt(joint).parse_next(input) {
                return Ok(Some(after));
            }
            // Two weapons may have lost the comma between them.
            let next = input.trim_start_matches([' ', '.', '/']);
            if entry.parse_peek(next).is_ok_and(|(_, next)| {
                !next.bonuses.is_empty() && next.damage.is_some() && !next.name.starts_with('(')
            }) {
                *input = next;
                return Ok(Some(Joint::Pause));
            }
            let remark = up_to_joint.parse_next(input).map_err(|_| unreadable(from))?;
            self.left.push((remark.trim().into(), unreadable(from)));
        }
    }

    fn add(&mut self, swings: Vec<Attack>, before: Joint) -> Result<()> {
        // Nobody swings a sword and shoots a bow at once, whatever a comma suggests.
        let changes_reach = self.routine.last().is_some_and(|last| {
            let shot = if last.ranged { last } else { &swings[0] };
            last.ranged != swings[0].ranged && !shot.natural
        });
        if before == Joint::Pause && changes_reach {
            self.end_routine();
        }
        self.last_weapon = self.routine.len();
        self.routine.extend(swings);
        if self.routine.len() > MOST_SWINGS { Err(too_many(self.routine.len())) } else { Ok(()) }
    }
}

/// `1d6 fire`, in `slam +5 (1d8) plus 1d6 fire`.
fn is_more_damage(text: &str) -> bool {
    starts_rolled(text)
        && damage::read(text).is_ok_and(|read| {
            read.swings.iter().all(|swing| !swing.energy.is_empty() && swing.ignored.is_empty())
        })
}

impl FromStr for AttackLine {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Reader { line, left, .. } = Reader::read(text, None)?;
        left.into_iter().next().map_or(Ok(line), |(_, error)| Err(error))
    }
}

impl AttackLine {
    /// A stat block's line, and the parts of it that were not read, which a typed line may not
    /// have. `ranged` is what its label says of its reach.
    pub fn of_stat_block(text: &str, ranged: Option<bool>) -> Result<(Self, Vec<String>)> {
        let Reader { line, left, .. } = Reader::read(text, ranged)?;
        Ok((line, left.into_iter().map(|(text, _)| text).collect()))
    }

    /// The routine that a creature uses: the first that deals damage, or from the back rank the
    /// first such ranged one.
    pub fn routine(&self, back_rank: bool) -> Routine {
        self.routine_that(back_rank, Attack::harms)
    }

    /// As [`Self::routine`], where other swings may `matter` too. If none does, all do.
    pub fn routine_that(&self, back_rank: bool, matters: impl Fn(&Attack) -> bool) -> Routine {
        let none_does = !self.alternatives.iter().flatten().any(&matters);
        let useful = || self.alternatives.iter().filter(|it| none_does || it.iter().any(&matters));
        let shot = useful().find(|routine| back_rank && routine[0].ranged);
        shot.or(useful().next()).cloned().unwrap_or_default()
    }

    /// Refuses an entry that lacks its attack bonus, as a line that someone typed should not.
    pub fn all_rolled(self) -> Result<Self> {
        let needs_no_roll =
            |entry: &str| ["swarm", "troop"].iter().any(|mass| entry.starts_with(mass));
        match self.unrolled.iter().find(|entry| !needs_no_roll(&entry.to_lowercase())) {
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
