//! Cutting a list of specials into items, where some commas part nothing.

use edge20_model::notation::Energy;

use super::{after_any, begins, immunity, weapon_kind};
use crate::stat_block::block::split_outside_brackets;

/// Splits at commas, but not those of `DR 15/cold iron, epic, and good`.
pub(super) fn items(clause: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for item in split_outside_brackets(clause, &[',']) {
        let lists_kinds = |last: &&mut String| {
            let kinds = after_any(item, &["and ", "or "]).unwrap_or(item).replace(" and ", " or ");
            let regenerates = last.starts_with("regeneration");
            let is_kind =
                |it| weapon_kind(it).is_some() || regenerates && Energy::named(it).is_some();
            (regenerates || begins(last, "dr |damage reduction"))
                && last.contains('/')
                && kinds.split(" or ").all(is_kind)
        };
        match items.last_mut().filter(lists_kinds) {
            Some(last) => last.extend([", ", item]),
            None => push(&mut items, item),
        }
    }
    items
}

/// The third edition puts the kinds first: `cold, fire, and acid resistance 20`.
fn push(items: &mut Vec<String>, item: &str) {
    let item = item.replace("resistance: ", "resistance ").replace("reduction: ", "reduction ");
    let bare = item.strip_prefix("and ").unwrap_or(&item);
    let resisted =
        bare.split_once(" resistance ").map(|(kinds, points)| ("resistance", kinds, points));
    let found = resisted.or_else(|| Some(("immunity", bare.strip_suffix(" immunity")?, "")));
    let is_kind = |kind: &str| immunity(kind).is_some();
    let found = found.map(|(what, kinds, points)| (what, kinds.replace('/', " and "), points));
    let Some((what, kinds, points)) = found.filter(|it| it.1.split(" and ").all(is_kind)) else {
        return items.push(item);
    };
    let start = items.iter().rposition(|it| !is_kind(it)).map_or(0, |at| at + 1);
    let are_taken =
        start > 0 && begins(&items[start - 1], "immun") && !items[start - 1].contains(" and ");
    let mut all = if are_taken { Vec::new() } else { items.split_off(start) };
    all.push(kinds);
    items.push(format!("{what} to {} {points}", all.join(" and ")).trim_end().into());
}
