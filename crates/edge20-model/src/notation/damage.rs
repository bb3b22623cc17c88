//! What stands in an attack's brackets: `1d8+6/19-20/x3 plus 2d6 cold plus poison`.

use winnow::ascii::{Caseless, space0};
use winnow::combinator::{alt, not, opt, preceded, repeat, terminated};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::dice::{dice, not_dice, number};
use super::{Attack, Dice, Energy, EnergyDice};
use crate::input::{Error, Result};

/// Words after dice that leave them ordinary weapon damage.
const PHYSICAL: [&str; 8] = ["", "slashing", "piercing", "bludgeoning", "s", "p", "b", "each"];

/// Kinds of extra dice that nothing resists.
const UNTYPED: [&str; 11] = [
    "untyped", "force", "holy", "unholy", "divine", "vile", "negative", "positive", "psychic",
    "radiant", "necrotic",
];

/// The brackets, read.
pub(super) struct Brackets {
    /// One for each damage given, as in `1d6+2, 1d6+1` for two hands. Never empty.
    pub swings: Vec<Attack>,
    /// What follows the damage after a comma: in the run-in form, the weapon.
    pub remarks: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<Brackets> {
    let blank = Attack { threat: 20, multiplier: 2, ..Attack::default() };
    let mut brackets = Brackets { swings: Vec::new(), remarks: Vec::new() };
    let mut swing = blank.clone();
    for (index, part) in text.split([',', ';']).map(str::trim).enumerate() {
        let lower = part.to_lowercase();
        let rolls = dice.parse_peek(&lower).ok().filter(|_| part.contains(['d', 'D']));
        let another_hand = rolls.is_some_and(|(rest, _)| rest.is_empty() || rest.starts_with('/'));
        if index > 0 && another_hand {
            brackets.swings.push(std::mem::replace(&mut swing, blank.clone()));
        }
        let goes_on = lower.starts_with("plus ")
            || lower.starts_with("and ")
            || starts_rolled(&lower)
            || critical.parse(&lower).is_ok();
        if index == 0 || another_hand || goes_on {
            for (at, clause) in clauses(part).iter().enumerate() {
                add(&mut swing, clause, at == 0 && (index == 0 || another_hand))?;
            }
        } else if !part.is_empty() {
            brackets.remarks.push(part.into());
        }
    }
    brackets.swings.push(swing);
    Ok(brackets)
}

/// Adds a remark that turned out not to be the weapon's name.
pub(super) fn add_remark(swing: &mut Attack, remark: &str) -> Result<()> {
    clauses(remark).iter().try_for_each(|clause| add(swing, clause, false))
}

pub(super) fn starts_rolled(text: &str) -> bool {
    let rolled: winnow::Result<_> = (opt(number), one_of(['d', 'D']), number).parse_peek(text);
    rolled.is_ok()
}

/// Splits at "plus", "and", and a `+` that adds dice.
fn clauses(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (at, c) in text.char_indices() {
        match c {
            '+' if starts_rolled(text[at + 1..].trim_start()) => spaced.push_str(" plus "),
            c => spaced.push(c),
        }
    }
    let words: Vec<_> = spaced.split_whitespace().collect();
    let joins = |word: &&str| ["plus", "and", "&"].iter().any(|j| word.eq_ignore_ascii_case(j));
    words.split(joins).filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect()
}

enum Critical {
    Threat(i64, i64),
    Multiplier(i64),
}

/// `/19-20/x3`, in either order, and as it is mistyped: `/3`, `x3`, `crit 19-20`.
fn critical(input: &mut &str) -> winnow::Result<Vec<Critical>> {
    let lead = (take_while(0.., [' ', '/']), opt(alt((Caseless("critical"), Caseless("crit")))));
    let part = alt((
        (number, space0, '-', space0, number).map(|(from, _, _, _, to)| Critical::Threat(from, to)),
        preceded((one_of(['x', 'X']), space0), number).map(Critical::Multiplier),
        terminated(number, (not(one_of(['d', 'D'])), opt('x'))).map(|lone| match lone {
            ..=10 => Critical::Multiplier(lone),
            _ => Critical::Threat(lone, 20),
        }),
    ));
    repeat(1.., preceded((lead, space0), part)).parse_next(input)
}

/// Applies the threat range and multiplier that `text` starts with, and returns the rest.
pub(super) fn take_critical<'a>(swing: &mut Attack, mut text: &'a str) -> Result<&'a str> {
    for part in opt(critical).parse_next(&mut text).ok().flatten().unwrap_or_default() {
        match part {
            Critical::Threat(from @ 2..=20, 20) => swing.threat = from as i16,
            Critical::Multiplier(times @ 1..=10) => swing.multiplier = times as i16,
            Critical::Threat(from, to) => {
                return Err(Error::new(format!("{from}-{to} is not a threat range"))
                    .with_fix("a threat range starts at 2 or more and ends at 20, as in 19-20"));
            }
            Critical::Multiplier(times) => {
                return Err(Error::new(format!("a multiplier is x1 to x10, not x{times}")));
            }
        }
    }
    Ok(text.trim())
}

fn add(swing: &mut Attack, clause: &str, is_first: bool) -> Result<()> {
    let lower = clause.to_lowercase();
    if !is_first && lower.parse::<u32>().is_err() && critical.parse(&lower).is_ok() {
        return take_critical(swing, &lower).map(drop);
    }
    let Ok((rest, written)) = dice.parse_peek(&lower) else {
        if lower.starts_with(|c: char| c.is_ascii_digit()) || lower == "d" {
            return Err(not_dice(clause));
        }
        match lower.as_str() {
            "wounding" => swing.wounding = true,
            "-" | "none" => {}
            _ => swing.ignored.push(clause.into()),
        }
        return Ok(());
    };
    let amount = written.within_limits()?;
    if !rest.is_empty() && !rest.starts_with([' ', '/', 'x', '%']) {
        return Err(not_dice(clause));
    }
    // The critical may stand before or after the kind: `1d8/x3 fire`, `1d8 fire/x3`.
    let rest = take_critical(swing, rest)?;
    let (kind, after) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let after = take_critical(swing, after)?;
    if kind.starts_with(['+', '-']) || (kind.is_empty() && !after.is_empty()) {
        return Err(not_dice(clause));
    }
    let (kind, choice) = kind.split_once(" or ").unwrap_or((kind, ""));
    let when = kind.split_once(" on ").filter(|(_, when)| when.contains("crit") && !is_first);
    let (kind, on_critical) = when.map_or((kind, false), |(kind, _)| (kind, true));
    let filler = ["points", "point", "of", "damage", "energy"];
    let kind: Vec<_> = kind.split(' ').filter(|word| !filler.contains(word)).collect();
    let kind = kind.join(" ");
    let energy = Energy::named(&kind).or(UNTYPED.contains(&&*kind).then_some(Energy::Untyped));
    let physical = PHYSICAL.contains(&&*kind);

    match energy {
        _ if !after.is_empty() => swing.ignored.push(clause.into()),
        Some(kind) if on_critical => swing.on_critical.push(EnergyDice { dice: amount, kind }),
        None if on_critical && physical => {
            swing.on_critical.push(EnergyDice { dice: amount, kind: Energy::Untyped });
        }
        Some(kind) => swing.energy.push(EnergyDice { dice: amount, kind }),
        None if is_first && (physical || kind == "nonlethal") => {
            set_damage(swing, amount);
            let mut types = ["slashing", "piercing", "bludgeoning"].into_iter();
            swing.stated_type = types.find(|it| !kind.is_empty() && it.starts_with(&kind));
            swing.ignored.extend((!physical).then_some(kind));
        }
        None if physical => swing.energy.push(EnergyDice { dice: amount, kind: Energy::Untyped }),
        None => {
            swing.ignored.push(clause.into());
            return Ok(());
        }
    }
    if !choice.is_empty() && after.is_empty() {
        swing.ignored.push(format!("or {choice}"));
    }
    Ok(())
}

fn set_damage(swing: &mut Attack, amount: Dice) {
    swing.damage = match amount {
        Dice { count: 0, bonus: ..=0, .. } => return,
        Dice { count: 0, bonus: count @ ..=100, .. } => Dice { count, sides: 1, bonus: 0 },
        Dice { count: 0, bonus, .. } => Dice { count: 1, sides: 1, bonus: bonus - 1 },
        rolled => rolled,
    };
    swing.deals_damage = true;
}
