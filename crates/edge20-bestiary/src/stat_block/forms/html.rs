//! HTML's layout, played out: a line for each paragraph or table row, and a tab between cells.
//! The text may be a whole page, Markdown that holds some HTML, or no HTML at all.

/// Stands in a column that the cell before it spans.
pub(super) const DITTO: &str = "〃";

const LONGEST_TAG: usize = 4000;

/// Each line with the number of the file's line that it starts on. Inline tags are left in.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut page = Page { rest: text, line: 1, ..Page::default() };
    std::iter::from_fn(move || page.next_line())
}

#[derive(Default)]
struct Page<'a> {
    /// Text up to the next tag, and what follows it.
    text: &'a str,
    rest: &'a str,
    line: usize,
    /// Inside these the file's own line breaks are spaces.
    in_body: bool,
    in_paragraph: bool,
    tables: usize,
    in_pre: bool,
    /// How many cells of this line have opened, and how many columns the last one spans.
    cells: usize,
    span: usize,
    /// A blank line is due, to part a heading or a table from its neighbours.
    gap: bool,
    /// Closing marks that the rest of the text is known to lack.
    lacks: Vec<&'static str>,
}

impl<'a> Page<'a> {
    fn next_line(&mut self) -> Option<(usize, String)> {
        let (mut out, mut start) = (String::new(), self.line);
        if std::mem::take(&mut self.gap) {
            return Some((start, out));
        }
        loop {
            if out.is_empty() {
                start = self.line;
            }
            let ended = match (self.text, self.rest) {
                ("", "") => return (!out.is_empty()).then_some((start, out)),
                ("", rest) if rest.starts_with('<') => self.tag(&mut out),
                ("", rest) => {
                    (self.text, self.rest) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
                    false
                }
                _ => self.words(&mut out),
            };
            if ended {
                (self.cells, self.span) = (0, 0);
                return Some((start, out));
            }
        }
    }

    /// Takes text up to a line break, and says whether that ends the line.
    fn words(&mut self, out: &mut String) -> bool {
        // Many blank lines are as one.
        let blank = self.text.len() - self.text.trim_start_matches('\n').len();
        if blank > 2 {
            (self.text, self.line) = (&self.text[blank - 2..], self.line + blank - 2);
        }
        let broken = self.text.split_once('\n');
        let (words, more) = broken.unwrap_or((self.text, ""));
        self.text = more;
        self.line += usize::from(broken.is_some());
        if self.in_pre || !(self.in_body || self.in_paragraph || self.tables > 0) {
            out.push_str(words);
            return broken.is_some();
        }
        if !words.trim().is_empty() {
            out.push_str(&words.replace('\t', " "));
        }
        if !out.is_empty() && (broken.is_some() || words.trim().is_empty()) {
            out.push(' ');
        }
        false
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn skip_past(&mut self, close: &'static str) -> bool {
        let at = if self.lacks.contains(&close) { None } else { self.rest.find(close) };
        match at {
            Some(at) => drop(self.take(at + close.len())),
            None if !self.lacks.contains(&close) => self.lacks.push(close),
            None => {}
        }
        at.is_some()
    }

    /// Takes one tag, and says whether it ends the line.
    fn tag(&mut self, out: &mut String) -> bool {
        if self.rest.starts_with("<!--") && self.skip_past("-->") {
            return false;
        }
        let inside = &self.rest[1..self.rest.floor_char_boundary(LONGEST_TAG)];
        let inside = &inside[..inside.find('<').unwrap_or(inside.len())];
        let named = inside.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c));
        let Some(length) = inside.find('>').filter(|_| named) else {
            out.push_str(self.take(1));
            return false;
        };
        let tag = self.take(length + 2);
        let opens = !tag.starts_with("</");
        let name = tag.trim_start_matches(['<', '/']).split(['>', '/', ' ', '\n', '\t']).next();
        match &*name.unwrap_or("").to_ascii_lowercase() {
            "script" if opens => drop(self.skip_past("</script>")),
            "style" if opens => drop(self.skip_past("</style>")),
            "title" if opens => drop(self.skip_past("</title>")),
            "html" | "body" => self.in_body = opens,
            "td" | "th" | "dd" if opens => self.cell(tag, out),
            "td" | "th" | "dd" => out.push_str(&format!("\t{DITTO}").repeat(self.span)),
            "dt" if opens => {
                out.push(' ');
                return true;
            }
            name @ ("br" | "p" | "div" | "li") => {
                self.in_paragraph = if name == "p" { opens } else { self.in_paragraph };
                if !self.within_a_cell(out) {
                    return !out.trim().is_empty();
                }
                out.push_str("<br>");
            }
            "tr" => {
                self.cells = 0;
                return !out.is_empty();
            }
            name @ ("table" | "pre" | "hr" | "dl" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                match name {
                    "table" if opens => self.tables += 1,
                    "table" => self.tables = self.tables.saturating_sub(1),
                    "pre" => self.in_pre = opens,
                    _ => {}
                }
                (self.gap, self.in_paragraph) = (!out.is_empty(), false);
                return true;
            }
            "caption" | "ul" | "ol" | "section" | "blockquote" => return !out.trim().is_empty(),
            "tbody" | "thead" | "col" | "colgroup" | "dt" => {}
            _ => out.push_str(&tag.replace(['\n', '\t'], " ")),
        }
        false
    }

    fn cell(&mut self, tag: &str, out: &mut String) {
        let beside = self.cells > 0 || tag.starts_with("<dd");
        let columns = tag.split_once("colspan=").and_then(|(_, value)| {
            value.trim_start_matches(['"', '\'']).get(..1)?.parse::<usize>().ok()
        });
        self.span = columns.filter(|_| beside).unwrap_or(1).saturating_sub(1);
        self.cells += 1;
        out.extend(beside.then_some('\t'));
    }

    /// Whether a break here is inside a label or a value. Some pages set a whole stat block in
    /// one cell, and there it ends a line.
    fn within_a_cell(&self, out: &str) -> bool {
        let head = &out[..out.floor_char_boundary(200)];
        let ahead = &self.rest[..self.rest.floor_char_boundary(40)];
        self.cells > 1
            || (self.cells == 1 && (ahead.contains("</td") || ahead.contains("</th")))
            || head.starts_with(['|', '!'])
            || head.trim_start().contains('\t')
    }
}
