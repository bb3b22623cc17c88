//! Writing to the terminal. Nothing that passes through here can drive it.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::Mutex;

use edge20_core::{Error, Result};
use indicatif::{ProgressBar, WeakProgressBar};
use serde::Serialize;

static BAR: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Has the next result wipe this bar, so that the two never share a line.
pub fn clear_before_printing(bar: &ProgressBar) {
    if let Ok(mut shown) = BAR.lock() {
        *shown = Some(bar.downgrade());
    }
}

/// Prints to stdout, ending the line. A reader that has gone away is no error.
pub fn print(text: impl Display) -> Result<()> {
    if let Some(bar) = BAR.lock().ok().and_then(|mut shown| shown.take()?.upgrade()) {
        bar.finish_and_clear();
    }
    let text = printable(text);
    let mut stdout = io::stdout().lock();
    let written = writeln!(stdout, "{}", text.strip_suffix('\n').unwrap_or(&text));
    match written.and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn print_json(answer: &impl Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(answer).map_err(|error| Error::new(error.to_string()))?)
}

/// Prints a remark to stderr.
pub fn note(text: impl Display) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Whether a terminal would obey this character rather than show it, or XML cannot hold it.
pub fn is_unprintable(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || reorders_text || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Spells out each unprintable character as JSON and TOML do, so that their strings keep it.
pub fn one_line(text: &str) -> String {
    spelt_out(text, &[])
}

fn spelt_out(text: &str, kept: &[char]) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match is_unprintable(c) && !kept.contains(&c) {
            true => shown += &format!("\\u{:04x}", u32::from(c)),
            false => shown.push(c),
        }
    }
    shown
}

fn printable(text: impl Display) -> String {
    spelt_out(&text.to_string(), &['\n', '\t'])
}
