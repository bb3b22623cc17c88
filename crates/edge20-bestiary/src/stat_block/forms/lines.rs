//! Pasted text as whole lines: table markup taken off, and wrapped lines joined again.

use super::labels::{is_type, labelled, named_rating};
use super::markup::visible;
use crate::stat_block::block::{Field, open_brackets};

/// No field is longer; it bounds the work that a wall of text can cause.
const LONGEST_LINE: usize = 8000;

/// Each line's number and cells.
pub(super) fn lines(text: &str) -> Vec<(usize, Vec<String>)> {
    unwrapped(rows(text))
}

/// The lines that hold anything, cut into cells. A table row is one line, however it is marked up.
fn rows(text: &str) -> Vec<(usize, Vec<String>)> {
    let mut rows: Vec<(usize, String)> = Vec::new();
    let (mut in_wiki_table, mut in_row) = (false, false);
    for (line, raw) in (1..).zip(text.lines().map(|raw| raw.trim_matches(' '))) {
        if ["{|", "|-", "|}", "|+"].iter().any(|mark| raw.starts_with(mark)) {
            in_wiki_table = raw.starts_with("{|") || (in_wiki_table && !raw.starts_with("|}"));
            in_row = false;
        } else if let Some(cells) = raw.strip_prefix(['|', '!']).filter(|_| in_wiki_table) {
            let cells = cells.replace("!!", "||");
            let shown = cells.split("||").map(|cell| match cell.split_once('|') {
                Some((style, shown)) if style.contains('=') => shown,
                _ => cell,
            });
            let cells = shown.collect::<Vec<_>>().join("\t");
            match rows.last_mut().filter(|_| in_row) {
                Some((_, row)) => row.extend(["\t", &cells]),
                None => rows.push((line, cells)),
            }
            in_row = true;
        } else if let Some(cells) = raw.strip_prefix('|') {
            rows.push((line, cells.replace('|', "\t")));
        } else {
            let raw = raw.trim_start_matches(['#', '>', '=', '•']).trim_end_matches('=');
            rows.push((line, raw.replace("</th>", "\t").replace("</td>", "\t")));
        }
    }
    let cut = rows
        .into_iter()
        .filter(|(_, row)| row.contains(char::is_alphanumeric) || row.contains(['—', '–']));
    let cut = cut.map(|(line, row)| {
        let mut cells: Vec<_> = row.split('\t').map(visible).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(1, |last| last + 1));
        // Indentation and bullets are not cells.
        let indent = cells.iter().take_while(|cell| cell.is_empty()).count();
        if cells.get(indent).is_some_and(|cell| labelled(cell).is_some()) {
            cells.drain(..indent);
        }
        if cells[0].strip_prefix("- ").is_some_and(|item| labelled(item).is_some()) {
            cells[0].drain(..2);
        }
        (line, cells)
    });
    cut.collect()
}

/// Joins the lines that a narrow column, or a label on a line of its own, broke apart.
fn unwrapped(rows: Vec<(usize, Vec<String>)>) -> Vec<(usize, Vec<String>)> {
    let (mut out, mut last_line): (Vec<(usize, Vec<String>)>, _) = (Vec::new(), 0);
    for (line, cells) in rows {
        match (out.last_mut().map(|(_, cells)| &mut cells[..]), &cells[..]) {
            (Some([before]), [after]) if runs_into(before, after, line == last_line + 1) => {
                before.extend([" ", after]);
            }
            _ => out.push((line, cells)),
        }
        last_line = line;
    }
    out
}

fn runs_into(before: &str, after: &str, adjacent: bool) -> bool {
    let last_part = before.rsplit(';').next().unwrap_or(before).trim();
    let last_word = last_part.rsplit(' ').next().unwrap_or("");
    if before.len() > LONGEST_LINE
        || !(before.contains(';')
            || labelled(before).is_some()
            || Field::labelled(before).is_some())
    {
        return false;
    }
    let closes_bracket = open_brackets(before) > 0 && open_brackets(after) < 0;
    if closes_bracket || matches!(last_part, "Full" | "Base" | "Special" | "SV") {
        return true;
    }
    if labelled(after).is_some()
        || Field::labelled(after).is_some()
        || named_rating(after.split(';').next().unwrap_or(after)).is_some()
    {
        return false;
    }
    let awaits_value = Field::labelled(last_part).is_some_and(|field| field != Field::Other)
        && !last_part.contains(|c: char| c.is_ascii_digit() || c == '-');
    let hangs = before.ends_with([',', '/', '+'])
        || ["and", "or", "plus", "to"].contains(&last_word)
        || open_brackets(before) > 0;
    let ended = labelled(last_part).is_some_and(|(field, _)| {
        matches!(field, Field::Other | Field::ChallengeRating | Field::Name | Field::Feats)
    });
    let goes_on = !after.starts_with(char::is_uppercase)
        && !is_type(after)
        && (!ended || after.contains(';'));
    awaits_value || (adjacent && (hangs || goes_on))
}
