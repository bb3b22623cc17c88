//! Taking wiki, Markdown and HTML markup off a piece of text.

use edge20_model::notation::plain;

const ENTITIES: [(&str, &str); 12] = [
    ("&nbsp;", " "),
    ("&minus;", "-"),
    ("&ndash;", "-"),
    ("&mdash;", "-"),
    ("&#8211;", "-"),
    ("&#8212;", "-"),
    ("&#8722;", "-"),
    ("&times;", "x"),
    ("&#215;", "x"),
    ("&frac12;", "1/2"),
    ("&frac14;", "1/4"),
    ("&amp;", "&"),
];

/// The words that a reader of the page would see, made [`plain`].
pub(super) fn visible(text: &str) -> String {
    if !text.contains(['<', '[', '{', '&', '\'']) {
        return plain(text);
    }
    let mut text = text.replace("'''", "").replace("''", "");
    for (open, close) in [("<!--", "-->"), ("<sup>", "</sup>"), ("<ref>", "</ref>")] {
        text = replace_spans(&text, open, close, |_| "");
    }
    text = replace_spans(&text, "<", ">", |tag| {
        if tag.to_lowercase().starts_with("br") { ", " } else { "" }
    });
    text = replace_spans(&text, "[[", "]]", |link| {
        link.rsplit(if link.contains('|') { '|' } else { ':' }).next().unwrap_or(link)
    });
    text = replace_spans(&text, "{{", "}}", |call| match call.rsplit_once('|') {
        Some((_, shown)) => shown,
        None if call.eq_ignore_ascii_case("times") => "x",
        None if call.ends_with("dash") || call == "minus" => "-",
        None => "",
    });
    // A Markdown link: `[poison](https://...)`.
    if text.contains("](") {
        text = replace_spans(&text, "](", ")", |_| "").replace('[', "");
    }
    plain(&ENTITIES.iter().fold(text, |text, (entity, shown)| text.replace(entity, shown)))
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
