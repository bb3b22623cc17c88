//! Matching names as people type them.

use super::Error;

/// A name without what people vary: letter case, spaces and punctuation.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        // Every key of every file comes this way, and this crate is not optimised.
        let mut folded = name.as_bytes().to_ascii_lowercase();
        folded.retain(u8::is_ascii_alphanumeric);
        return String::from_utf8(folded).expect("ASCII is UTF-8");
    }
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The valid name that `typed` most likely meant, if any is close.
pub fn nearest<'a>(typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(100).collect();
    let likeness = |name: &str| {
        let name = fold(name);
        let spelt = strsim::normalized_damerau_levenshtein(&typed, &name);
        let overlaps =
            typed.len().min(name.len()) >= 3 && (name.contains(&typed) || typed.starts_with(&name));
        if overlaps { spelt.max(0.6 + spelt / 10.0) } else { spelt }
    };
    let close = valid.into_iter().map(|name| (likeness(name), name)).filter(|(l, _)| *l >= 0.5);
    close.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, name)| name)
}

/// The error for an unknown `what` ("key", "condition"): its fix is the nearest valid spelling,
/// or else the valid names.
pub fn unknown<'a>(what: &str, typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Error {
    const MOST_LISTED: usize = 48;
    let valid: Vec<_> = valid.into_iter().collect();
    let error = Error::new(format!("unknown {what} `{typed}`"));
    match nearest(typed, valid.iter().copied()) {
        Some(name) => error.with_fix(format!("did you mean `{name}`?")),
        None if valid.is_empty() => error,
        None if valid.len() > MOST_LISTED => {
            let (some, more) = (valid[..10].join(", "), valid.len() - 10);
            error.with_fix(format!("use one of: {some} and {more} more"))
        }
        None => error.with_fix(format!("use one of: {}", valid.join(", "))),
    }
}
