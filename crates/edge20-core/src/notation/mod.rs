//! The game's shorthand: dice and attack lines.

mod attack;
mod damage;
mod dice;
mod line;
mod weapons;

pub(crate) use attack::{Attack, Energy, EnergyDice, Routine, routine_text};
pub(crate) use dice::Dice;
pub(crate) use line::AttackLine;

/// Typeset text as it would be typed: one kind of dash, `x` for times, straight quotes, single
/// spaces and no footnote marks.
pub(crate) fn plain(text: &str) -> String {
    let typed = text.chars().filter_map(|c| match c {
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '×' | '✕' => Some('x'),
        '‘' | '’' | '′' => Some('\''),
        '“' | '”' | '"' | '*' | '†' | '‡' | '¹' | '²' | '³' => None,
        '\u{ad}' | '\u{200b}' | '\u{feff}' => None,
        c if c.is_control() => Some(' '),
        c => Some(c),
    });
    typed.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}
