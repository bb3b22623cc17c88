//! An outline as Markdown or wiki markup, in which a user's text stays text.

use edge20_core::ask::{Outline, Part, Table};
use edge20_report::escape;

#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    Markdown,
    Wiki,
}

impl Markup {
    pub fn outline(self, outline: &Outline) -> String {
        let line_break = if self == Self::Markdown { "  \n" } else { "<br>\n" };
        let paragraphs = outline.parts.iter().filter_map(|part| {
            Some(match part {
                Part::Heading(lines) => self.joined(lines, "\n"),
                Part::Text(lines) | Part::Notes(lines) => self.joined(lines, line_break),
                Part::List(title, items) => {
                    format!("{}\n* {}", self.inert(title), self.joined(items, "\n* "))
                }
                Part::Verbatim(text) => self.verbatim(text),
                Part::Table(table) => self.table(table),
                _ => return None,
            })
        });
        paragraphs.collect::<Vec<_>>().join("\n\n")
    }

    /// Text that this markup does not act on.
    fn inert(self, text: &str) -> String {
        match self {
            Self::Markdown => escape::markdown(text),
            Self::Wiki => escape::wiki(text),
        }
    }

    fn joined(self, lines: &[String], with: &str) -> String {
        lines.iter().map(|line| self.inert(line)).collect::<Vec<_>>().join(with)
    }

    fn verbatim(self, text: &str) -> String {
        let lines =
            |each: fn(&str) -> String| text.lines().map(each).collect::<Vec<_>>().join("\n");
        match self {
            Self::Markdown => lines(|line| format!("    {line}")),
            Self::Wiki => format!("<pre>\n{}\n</pre>", lines(escape::html)),
        }
    }

    /// A figure keeps its sign.
    fn cells(self, cells: &[String], with: &str) -> String {
        let cell = |text: &String| {
            let is_figure = text
                .replace(" to ", " ")
                .chars()
                .all(|c| c.is_ascii_digit() || "+-.%± ()".contains(c));
            if is_figure { text.clone() } else { self.inert(text) }
        };
        cells.iter().map(cell).collect::<Vec<_>>().join(with)
    }

    fn table(self, Table { caption, footnote, header, rows, .. }: &Table) -> String {
        let caption = self.inert(&caption.join(". "));
        let mut lines = Vec::new();
        match self {
            Self::Markdown => {
                let line = |cells: &Vec<String>| format!("| {} |", self.cells(cells, " | "));
                let side = |at| if super::is_words(rows, at) { "---|" } else { "--:|" };
                lines.extend((!caption.is_empty()).then(|| format!("{caption}\n")));
                lines.push(line(header));
                lines.push(format!("|{}", (0..header.len()).map(side).collect::<String>()));
                lines.extend(rows.iter().map(line));
            }
            Self::Wiki => {
                lines.push("{| class=\"wikitable\" style=\"text-align:right\"".into());
                lines.extend((!caption.is_empty()).then(|| format!("|+ {caption}")));
                lines.push(format!("|-\n! {}", self.cells(header, " !! ")));
                lines.extend(rows.iter().map(|row| format!("|-\n| {}", self.cells(row, " || "))));
                lines.push("|}".into());
            }
        }
        lines.extend(footnote.iter().map(|line| format!("\n{}", self.inert(line))));
        lines.join("\n")
    }
}
