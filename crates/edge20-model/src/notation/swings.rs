//! From one weapon of an attack line to its swings.

use winnow::ascii::space0;
use winnow::combinator::{alt, opt, terminated};
use winnow::prelude::*;

use super::clauses::starts_rolled;
use super::critical::take_critical;
use super::dice::number;
use super::entry::{Entry, word};
use super::{Attack, Dice, damage, spelt_number, weapons};
use crate::input::{Error, Result};

pub(super) const MOST_SWINGS: usize = 32;
const MOST_BONUS: i64 = 1000;

pub(super) fn too_many(swings: usize) -> Error {
    Error::new(format!("{swings} attacks in a routine is past the limit of {MOST_SWINGS}"))
}

/// `2`, `two`, `2x`, `x2` or `(2)`.
fn count(word: &str) -> Option<usize> {
    let word = word.trim_matches(['(', ')']);
    let figure = number.parse(word.trim_matches(['x', 'X'])).ok();
    figure.or(spelt_number(word).map(i64::from)).map(|count| count.min(1 << 20) as usize)
}

/// Splits `2 claws` or `claw x2` into 2 and `claw`, with a note on any count that is not certain.
fn count_and_name(name: &str) -> Result<(usize, String, Option<String>)> {
    let name = name.strip_prefix("up to ").or(name.strip_prefix("Up to ")).unwrap_or(name);
    let (first, rest) = name.split_once(' ').unwrap_or((name, ""));
    let (start, last) = name.rsplit_once(' ').unwrap_or(("", ""));
    let (count, weapon, note) = if let Some(count) = count(first) {
        (count, rest.strip_prefix("x ").unwrap_or(rest), None)
    } else if starts_rolled(first) {
        let mean = first.parse::<Dice>()?.mean().max(1.0) as usize;
        (mean, rest, Some(format!("a rolled number of attacks taken as {mean}")))
    } else if let Some(count) = count(last).filter(|_| last.contains(['x', 'X', '('])) {
        (count, start, None)
    } else if let Some((count, start)) = count(last).zip(start.strip_suffix(" x")) {
        (count, start, None)
    } else {
        let unbracketed = name.split('(').next().unwrap_or(name);
        let counts = |word: &str| count(word).is_some() && word.contains(char::is_numeric);
        let doubt = unbracketed.split([' ', '*']).any(counts) || first.split('-').all(counts);
        let note = doubt.then(|| "a number in its name is not taken as a count".into());
        return Ok((1, name.into(), note));
    };
    if count == 0 {
        return Err(Error::new(format!("`{name}` is no attack at all")));
    }
    Ok((count, weapons::singular(weapon), note))
}

impl Entry<'_> {
    /// `ranged` is what the line's label says, for an entry that does not say itself.
    pub(super) fn swings(mut self, ranged: Option<bool>) -> Result<Vec<Attack>> {
        let mut read = damage::read(self.damage.unwrap_or(""))?;
        // Later books lead with the reach: `Melee longsword +8 (1d8+3)`.
        let mut lead = opt(terminated(alt((word("melee"), word("ranged"))), (opt(':'), space0)));
        self.words.extend(lead.parse_next(&mut self.name).ok().flatten());
        self.take_bonuses_from_name();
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

        // More damages than swings: the rest are for some other occasion.
        let used = if count == 1 { self.bonuses.len() } else { count };
        let spare = read.swings.split_off(used.min(read.swings.len()));
        for swing in &mut read.swings {
            if !take_critical(swing, self.stray)?.is_empty() {
                return Err(Error::new(format!("`{}` is not a critical", self.stray)));
            }
            read.remarks.iter().try_for_each(|remark| damage::add_remark(swing, remark))?;
            swing.ignored.extend(spare.iter().map(|other| format!("or {}", other.damage_text())));
            swing.ignored.extend(note.clone().filter(|note| !swing.ignored.contains(note)));
        }

        let says = |word| self.words.contains(&word);
        let by_name = || ranged.unwrap_or_else(|| weapons::is_ranged(&name));
        let ranged = says("ranged") || (!says("melee") && by_name());
        let natural = weapons::is_natural(&name);
        let touch = says("touch") || weapons::is_touch(&name);
        let two_handed = !ranged && !natural && weapons::is_two_handed(&name);
        let mut swings = Vec::new();
        for &bonus in &self.bonuses {
            for hand in 0..count {
                let which = if count == 1 { swings.len() } else { hand };
                let swing = read.swings[which.min(read.swings.len() - 1)].clone();
                swings.push(Attack {
                    name: name.clone(),
                    bonus: bonus as i16,
                    enhancement: weapons::enhancement(&name),
                    ranged,
                    touch,
                    natural,
                    two_handed,
                    wounding: swing.wounding || weapons::is_wounding(&name),
                    ..swing
                });
            }
        }
        Ok(swings)
    }

    /// `longsword +12 +7` has lost a slash, and is no +12 weapon.
    fn take_bonuses_from_name(&mut self) {
        while let Some((name, last)) = self.name.rsplit_once(" +")
            && let Ok(bonus @ 6..) = last.parse::<i64>()
            && bonus - 5 == self.bonuses[0]
        {
            self.bonuses.insert(0, bonus);
            self.name = name;
        }
    }
}
