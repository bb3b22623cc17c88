//! The game's shorthand: dice and attack lines.

mod attack;
mod clauses;
mod critical;
mod damage;
mod dice;
mod entry;
mod line;
mod properties;
mod swings;
#[cfg(test)]
mod tests;
mod weapons;

pub use attack::{Attack, Energy, EnergyDice, Routine, routine_text};
pub use dice::Dice;
pub use line::AttackLine;
pub use weapons::singular;

/// Typeset text as it would be typed: one kind of dash, `x` for times, single spaces, and no
/// double quotes or footnote marks. A mark between two figures stays, as `*`: it may be a sign,
/// and without it they would read as one.
pub fn plain(text: &str) -> String {
    let mut typed = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let c = match c {
            '!' | '#'..=')' | '+'..='~' => c,
            '\u{2010}'..='\u{2015}' | '−' => '-',
            // The last two are what a word processor's Symbol font leaves of the sign.
            '×' | '✕' | '\u{f0b4}' | '\u{f0d7}' => 'x',
            '“' | '”' | '"' | '*' | '†' | '‡' | '¹' | '²' | '³' => {
                let after = &text[at + c.len_utf8()..];
                // Only an asterisk can be a sign with spaces round it, or after a slash.
                let signs = |before: &str| {
                    before.ends_with(|c: char| c.is_ascii_digit())
                        || c == '*' && before.ends_with('/')
                };
                let (before, after) = if c == '*' {
                    (typed.trim_end(), after.trim_start())
                } else {
                    (&*typed, after)
                };
                let figure = after.strip_prefix('d').unwrap_or(after);
                if !signs(before) || !figure.starts_with(|c: char| c.is_ascii_digit()) {
                    continue;
                }
                '*'
            }
            '\u{ad}' | '\u{200b}' | '\u{feff}' => continue,
            c if c.is_control() || c.is_whitespace() => ' ',
            c => c,
        };
        if c != ' ' || !(typed.is_empty() || typed.ends_with(' ')) {
            typed.push(c);
        }
    }
    typed.truncate(typed.trim_end().len());
    typed
}

/// `three` as 3, up to twelve.
pub fn spelt_number(word: &str) -> Option<i16> {
    let mut words =
        (1..).zip("one two three four five six seven eight nine ten eleven twelve".split(' '));
    words.find(|(_, spelt)| word.eq_ignore_ascii_case(spelt)).map(|(number, _)| number)
}
