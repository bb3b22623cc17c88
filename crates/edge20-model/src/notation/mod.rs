//! The game's shorthand: dice and attack lines.

mod attack;
mod damage;
mod dice;
mod line;
mod properties;
#[cfg(test)]
mod tests;
mod weapons;

pub use attack::{Attack, Energy, EnergyDice, Routine, routine_text};
pub use dice::Dice;
pub use line::AttackLine;
pub use weapons::singular;

/// Typeset text as it would be typed: one kind of dash, `x` for times, single spaces, and no
/// double quotes or footnote marks.
pub fn plain(text: &str) -> String {
    let typed = text.chars().filter_map(|c| match c {
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        // The last two are what a word processor's Symbol font leaves of the sign.
        '×' | '✕' | '\u{f0b4}' | '\u{f0d7}' => Some('x'),
        '“' | '”' | '"' | '*' | '†' | '‡' | '¹' | '²' | '³' => None,
        '\u{ad}' | '\u{200b}' | '\u{feff}' => None,
        c if c.is_control() => Some(' '),
        c => Some(c),
    });
    typed.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `three` as 3, up to twelve.
pub fn spelt_number(word: &str) -> Option<i16> {
    let mut words =
        (1..).zip("one two three four five six seven eight nine ten eleven twelve".split(' '));
    words.find(|(_, spelt)| word.eq_ignore_ascii_case(spelt)).map(|(number, _)| number)
}
