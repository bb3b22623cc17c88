//! Picking numbers out of a field's text.

use edge20_model::notation::Dice;

use super::block::split_outside_brackets;

/// The number that `text` starts with, and what follows: `+ 7`, `-1`, `1,676`.
pub(super) fn leading(text: &str) -> Option<(i64, &str)> {
    let text = text.trim_start_matches([' ', ':', '=']);
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text).trim_start();
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(unsigned);
    while end > 0 && unsigned[end..].starts_with([',', '.']) && digits(&unsigned[end + 1..]) == 3 {
        end += 4;
    }
    let size: i64 = unsigned[..end].replace([',', '.'], "").parse().ok()?;
    Some((if text.starts_with('-') { -size } else { size }, &unsigned[end..]))
}

/// What follows each place where `word` stands whole in lower-case `text`.
pub(super) fn after<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(word).filter_map(move |(at, _)| {
        let rest = &text[at + word.len()..];
        let whole =
            !text[..at].ends_with(char::is_alphabetic) && !rest.starts_with(char::is_alphabetic);
        whole.then(|| rest.trim_start_matches([' ', ':', '.']))
    })
}

/// The number after the first of `words` that has one: the 6 of `fort +6`.
pub(super) fn number_after(text: &str, words: &[&str]) -> Option<i64> {
    words.iter().flat_map(|word| after(text, word)).find_map(|rest| Some(leading(rest)?.0))
}

/// The hit points in `4d8+11 (29 hp)`, or else the mean of the dice.
pub(super) fn hit_points(hit_dice: &str) -> Option<i64> {
    let lower = hit_dice.to_lowercase();
    let before_hp = ["hp", "hit points"].iter().find_map(|unit| {
        let before = lower.split_once(unit)?.0.trim_end();
        let start = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',' || c == '.');
        let alone = start.is_empty() || start.ends_with(['(', ' ', '[']);
        let total = before[start.len()..].trim_start_matches(',');
        leading(total).filter(|(_, rest)| alone && rest.is_empty()).map(|(hp, _)| hp)
    });
    let bracketed = || leading(lower.rsplit_once('(')?.1).filter(|(_, rest)| *rest == ")");
    let ahead = || leading(&lower).filter(|(_, rest)| rest.starts_with(" ("));
    let stated = number_after(&lower, &["hp"]).or(before_hp);
    stated.or_else(|| Some(bracketed().or_else(ahead)?.0)).or_else(|| mean(&lower))
}

fn mean(hit_dice: &str) -> Option<i64> {
    let sum = hit_dice.replace("plus", "+").replace(' ', "").replace('-', "+-");
    let terms = sum.split('+').map(|term| term.parse::<Dice>().ok().map(Dice::mean));
    terms.sum::<Option<f64>>().filter(|_| sum.contains('d')).map(|mean| (mean as i64).max(1))
}

/// Touch and flat-footed AC from the parts in `16 (-1 size, +2 Dex, +5 natural)`.
pub(super) fn from_parts(ac: i64, text: &str) -> Option<(i64, i64)> {
    let worn = [
        "natural", "armor", "armour", "shield", "mail", "plate", "leather", "hide", "chain",
        "buckler", "bracers", "padded", "heavy", "light",
    ];
    let parts = text.split_once('(')?.1.split(')').next()?;
    let parts: Vec<_> =
        split_outside_brackets(parts, &[',']).into_iter().filter_map(leading).collect();
    let sum = |kinds: &[&str]| -> i64 {
        let of_kind = parts.iter().filter(|(_, kind)| kinds.iter().any(|word| kind.contains(word)));
        of_kind.map(|(points, _)| (*points).clamp(0, 1000)).sum()
    };
    (!parts.is_empty()).then(|| (ac - sum(&worn), ac - sum(&["dex", "dodge"])))
}

/// Three figures in their usual order: `16/8/16`, `+6, +0, +1`.
pub(super) fn slashed(text: &str) -> Option<[i64; 3]> {
    let whole =
        |part| leading(part).filter(|(_, rest)| rest.trim().is_empty()).map(|(figure, _)| figure);
    text.split(['/', ',']).map(whole).collect::<Option<Vec<_>>>()?.try_into().ok()
}
