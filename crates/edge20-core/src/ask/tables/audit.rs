//! The audit, roll by roll.

use super::figures::percent;
use super::line;
use crate::ask::records::Row;
use crate::ask::{ColumnKind, Outline, Part, Table};
use crate::odds::{Audit, NeedRange, RollAudit};

pub fn outline(audit: &Audit) -> Outline {
    let needs = |ranges: &[NeedRange]| match ranges {
        [] => "–".into(),
        _ => ranges.iter().map(NeedRange::to_string).collect::<Vec<_>>().join(", "),
    };
    let mut header = vec!["Roll", "Effects", "Fall off", "Lowest", "Highest", "Rescues needs"];
    header.extend(audit.rolls[0].rescued_if_flat.as_ref().map(|_| "Flat would"));
    let rows = audit.rolls.iter().map(|roll| {
        let counts = [roll.stacks, roll.falls].map(|count| count.to_string());
        let odds = [percent(roll.lowest), percent(roll.highest), needs(&roll.rescued)];
        let if_flat = roll.rescued_if_flat.as_deref().map(needs);
        line(roll.name, counts.into_iter().chain(odds).chain(if_flat))
    });
    let falls = audit.examples.iter().map(|fall| fall.sentence.clone()).collect();
    let paragraphs = audit.verdict.iter().map(String::as_str);
    paragraphs
        .fold(Outline::new(&audit.verdict[0]), Outline::text)
        .table(Table::new(header, rows))
        .with(Part::List("The smallest stacks that fall off:".into(), falls))
}

pub fn rows(audit: &Audit) -> Vec<Row> {
    let row = |roll: &RollAudit| {
        let rescued = roll.rescued.iter().flat_map(|needs| needs.from..=needs.to);
        let falls = audit.examples.iter().filter(|fall| fall.roll == roll.roll);
        Row::of_rules(&audit.rules)
            .text("roll", roll.roll)
            .flag("falls_off", roll.falls > 0)
            .whole("stacks", roll.stacks)
            .whole("falls", roll.falls)
            .number("lowest", roll.lowest)
            .number("highest", roll.highest)
            .cell("rescued", ColumnKind::Wholes, rescued.collect())
            .cell("examples", ColumnKind::Texts, falls.map(|fall| &*fall.sentence).collect())
            .text("verdict", audit.verdict.join("\n\n"))
    };
    audit.rolls.iter().map(row).collect()
}
