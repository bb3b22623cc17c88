//! Imported creatures, and the built-in scenarios.

use serde_json::json;

use super::line;
use crate::ask::records::Row;
use crate::ask::{Example, Import, Outline, Part, Table};
use crate::bestiary::{Monster, Party};

pub fn import_outline(Import { creatures, skipped }: &Import) -> Outline {
    let (read, all) = (creatures.len(), creatures.len() + skipped.len());
    let partly = creatures.iter().filter(|monster| !monster.ignored().is_empty()).count();
    let headline =
        format!("Creatures read: {read} of {all}. With abilities under `ignored`: {partly}.");
    // Each starts with a blank line, so that it can be appended to a scenario.
    let entries: String = creatures.iter().map(|it| format!("\n{}", it.to_toml())).collect();
    let skipped = skipped.iter().map(|failure| format!("skipped: {failure}")).collect();
    Outline::new(&headline).verbatim(&entries).with(Part::Skipped(skipped))
}

pub fn import_rows(import: &Import) -> Vec<Row> {
    let row = |monster: &Monster| {
        let keys = json!(monster);
        let row = Row::default()
            .text("name", monster.name())
            .number("challenge_rating", monster.challenge_rating());
        let numbers =
            ["hp", "ac", "touch_ac", "flat_footed_ac", "initiative", "fort", "reflex", "will"];
        numbers
            .iter()
            .fold(row, |row, key| row.whole(key, keys[key].clone()))
            .text("attack", keys["attack"].clone())
            .texts("ignored", monster.ignored())
            .texts("unused_feats", &monster.creature.unused_feats)
            .texts("guessed", &monster.creature.guessed)
            .texts("unread", &monster.creature.unread)
            .text("toml", monster.to_toml())
    };
    import.creatures.iter().map(row).collect()
}

pub fn scenarios_outline(examples: &[Example]) -> Outline {
    let row = |it: &Example| {
        line(it.name, [if it.in_report { "yes" } else { "" }, it.about].map(String::from))
    };
    let parties = Party::STANDARD.join(", ");
    let advice = vec![
        format!(
            "Standard parties: {parties}. `edge20 import starter` prints the starter bestiary."
        ),
        "Run one with `edge20 fight duel`; copy one with `edge20 scenarios duel > mine.toml`."
            .into(),
    ];
    let table = Table::new(["Name", "In report", "What it shows"], examples.iter().map(row));
    Outline::default().table(table).with(Part::Text(advice))
}

pub fn scenarios_rows(examples: &[Example]) -> Vec<Row> {
    let row = |it: &Example| Row::default().text("name", it.name).text("about", it.about);
    examples.iter().map(row).collect()
}
