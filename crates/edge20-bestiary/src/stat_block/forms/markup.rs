//! Taking wiki, Markdown and HTML markup off a piece of text.

use edge20_model::notation::plain;

/// The words that a reader of the page would see, made [`plain`].
pub(super) fn visible(text: &str) -> String {
    let has = |mark: char| text.contains(mark);
    let mut text = text.to_owned();
    if has('\'') {
        text = text.replace("'''", "").replace("''", "");
    }
    if has('<') {
        text = without_tags(&text);
    }
    if has('[') {
        text = replace_spans(&text, "[[", "]]", |link| {
            link.rsplit(if link.contains('|') { '|' } else { ':' }).next().unwrap_or(link)
        });
        text = without_links(&text);
    }
    if has('{') {
        text = replace_spans(&text, "{{", "}}", |call| match call.rsplit_once('|') {
            Some((_, shown)) => shown,
            None if call.eq_ignore_ascii_case("times") => "x",
            None if call.ends_with("dash") || call == "minus" => "-",
            None => "",
        });
    }
    if has('^') {
        // Markdown's superscript, which marks a footnote or a bonus feat.
        text = replace_spans(&text, "^", "^", |_| "");
    }
    if has('\\') || has('_') || has('`') {
        text = without_emphasis(&text);
    }
    if has('&') {
        text = html_escape::decode_html_entities(&text).into_owned();
    }
    // Typewriters and Markdown spell a dash with two or three hyphens.
    if text.contains("--") {
        text = text.replace("---", "-").replace("--", "-");
    }
    plain(&text)
}

fn without_tags(text: &str) -> String {
    // An ordinal's ending is the one superscript that is no footnote.
    let text = replace_spans(text, "<sup>", "</sup>", |raised| {
        if ["st", "nd", "rd", "th"].contains(&raised) { raised } else { "" }
    });
    let text = [("<!--", "-->"), ("<sup ", "</sup>"), ("<ref>", "</ref>")]
        .iter()
        .fold(text, |text, (open, close)| replace_spans(&text, open, close, |_| ""));
    let text = replace_spans(&text, "<", ">", |tag| {
        if tag.to_lowercase().starts_with("br") { "\0" } else { "" }
    });
    // A line break parts the items of a list, unless the words themselves run on.
    let mut out = String::new();
    for line in text.split('\0').map(str::trim).filter(|line| !line.is_empty()) {
        let runs_on = out.is_empty()
            || out.ends_with(['/', ',', ';', ':'])
            || [" or", ",or", " and", " plus"].iter().any(|word| out.ends_with(word))
            || line.starts_with('(');
        out.extend([if runs_on { " " } else { ", " }, line]);
    }
    out
}

/// `[poison](https://...)` as `poison`, and no pictures.
fn without_links(text: &str) -> String {
    let (mut out, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("](") {
        let mut depth = 1;
        let closes = |c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        };
        let (Some((before, shown)), Some((_, after))) =
            (before.rsplit_once('['), after.split_once(closes))
        else {
            break;
        };
        out.extend(before.strip_suffix('!').map_or([before, shown], |before| [before, ""]));
        rest = after;
    }
    out + rest
}

/// Drops Markdown's backslashes, backticks and underscores, but not the one in `hit_points`.
fn without_emphasis(text: &str) -> String {
    let kept = text.char_indices().filter(|&(at, c)| match c {
        '_' => {
            text[..at].ends_with(char::is_alphanumeric)
                && text[at + 1..].starts_with(char::is_alphanumeric)
        }
        '\\' => text[at + 1..].starts_with(char::is_alphanumeric),
        c => c != '`',
    });
    kept.map(|(_, c)| c).collect()
}

fn replace_spans(text: &str, open: &str, close: &str, shown: fn(&str) -> &str) -> String {
    let (mut out, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        out.extend([before, shown(inside)]);
        rest = after;
    }
    out + rest
}
