//! Keeping a user's text as text in the formats that we write.

/// Text for a line or a table cell of MediaWiki markup.
pub fn wiki(text: &str) -> String {
    escape_where(text, |before, c, after| match c {
        '[' | ']' | '{' | '}' | '|' | '<' | '>' | '&' | '~' | '_' | '!' => true,
        '=' => before.is_empty() || after.is_empty(),
        '*' | '#' | ';' | ' ' | '-' => before.is_empty(),
        // A colon makes a link of `http://…`, and two apostrophes make italics.
        ':' => before.is_empty() || after.starts_with(|c| c != ' '),
        '\'' => before.is_empty() || after.is_empty() || after.starts_with('\''),
        _ => false,
    })
}

/// Text for a line or a table cell of GitHub's Markdown.
pub fn markdown(text: &str) -> String {
    escape_where(text, |before, c, after| match c {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' | '#' | '!' => true,
        '{' | '}' | '@' => true,
        ' ' | '=' | '-' => before.is_empty(),
        '+' => before.is_empty() && !after.starts_with(char::is_alphanumeric),
        ':' => after.starts_with(|c| c != ' '),
        '.' | ')' => {
            let numbered = !before.is_empty() && before.bytes().all(|byte| byte.is_ascii_digit());
            numbered && !after.starts_with(char::is_numeric) || before.ends_with("www")
        }
        _ => false,
    })
}

/// Text for an element or a quoted attribute of HTML or XML.
pub fn html(text: &str) -> String {
    escape_where(text, |_, c, _| matches!(c, '<' | '>' | '&' | '"' | '\''))
}

/// Text for a CSV cell, which a spreadsheet will not run as a formula. Quoting is the writer's job.
pub fn csv(text: &str) -> String {
    let formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if formula || text.starts_with(['\t', '\r']) { format!("'{text}") } else { text.into() }
}

/// The text without line breaks, or anything else that XML forbids.
pub(crate) fn one_line(text: &str) -> String {
    let breaks =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    text.replace(breaks, " ")
}

/// Writes each character that is `active` between its neighbours as a numeric reference, which
/// wikis, Markdown, HTML and XML all read.
fn escape_where(text: &str, active: impl Fn(&str, char, &str) -> bool) -> String {
    let text = one_line(text);
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if active(&text[..at], c, &text[at + c.len_utf8()..]) {
            escaped += &format!("&#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_sentences_stay_readable() {
        let sentence = "A rogue's +2 (edge+house): 12.5% of first-round hits; no more.";
        assert_eq!(wiki(sentence), sentence);
        assert_eq!(markdown(sentence), sentence);
    }

    #[test]
    fn markup_becomes_references() {
        assert_eq!(wiki("* ''a''\n[[b]]"), "&#42; &#39;'a&#39;' &#91;&#91;b&#93;&#93;");
        assert_eq!(wiki("http://a ~~~"), "http&#58;//a &#126;&#126;&#126;");
        assert_eq!(markdown("1. www.a|b"), "1&#46; www&#46;a&#124;b");
        assert_eq!(html("<a b='\"'>"), "&#60;a b=&#39;&#34;&#39;&#62;");
    }

    #[test]
    fn formulas_are_not_run() {
        assert_eq!([csv("=1+1"), csv(" @a"), csv("a=1")], ["'=1+1", "' @a", "a=1"]);
    }
}
