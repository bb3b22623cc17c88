//! Switched rules as text, for `compare --ablate`, `compare --rulings` and `spiral`.

use edge20_core::fights::Fight;
use edge20_core::studies::{Skipped, Switched, Switches};

use crate::fights::tables::{self, change, points};
use crate::terminal::{self, chance, mean};

/// The base's figures, then each variant's difference from them.
pub fn table(base: &Fight, variants: &[Switched]) -> String {
    let level = &base.figures;
    let first = [
        base.rules.clone(),
        chance(level.party_wins),
        chance(level.comebacks),
        mean(level.party_deaths),
        mean(level.foe_deaths),
    ];
    let rows = variants.iter().map(|Switched { label, variant, .. }| {
        let difference = &variant.difference;
        [
            label.clone(),
            points(difference.party_wins),
            points(difference.comebacks),
            change(difference.party_deaths),
            change(difference.foe_deaths),
        ]
    });
    let header = ["", "Party wins", "Comebacks", "Party deaths", "Foe deaths"];
    let table = terminal::table(header, [first].into_iter().chain(rows));
    format!("{table}\nLater rows are changes from the first: chances in points, deaths a fight.")
}

/// What was left out: switches that cannot be made, and abilities that are not modelled.
pub fn left_out(base: &Fight, skipped: &[Skipped]) -> String {
    let lines: Vec<_> =
        skipped.iter().map(|it| format!("Not tried, {}: {}", it.label, it.reason)).collect();
    let creatures = base.figures.creatures.iter().map(|c| (&*c.name, &*c.ignored));
    tables::paragraphs([lines.join("\n"), tables::ignored(creatures)])
}

pub fn text(Switches { base, variants, skipped, verdict, .. }: &Switches) -> String {
    let keys = variants.iter().map(|it| [it.label.clone(), it.sets.join(" ")]);
    tables::paragraphs([
        tables::heading(base),
        verdict.clone(),
        table(base, variants),
        terminal::table(["To play it", "--set"], keys),
        left_out(base, skipped),
    ])
}
