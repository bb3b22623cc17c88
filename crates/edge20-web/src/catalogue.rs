//! What the page builds its menus and controls from.

use edge20_core::bestiary::{Bestiary, Party};
use edge20_core::{DICE_VERSION, Result, Scenario, json_schema};
use serde_json::{Value, json};

pub fn all() -> Result<Value> {
    let examples = Scenario::BUILT_IN.iter().map(|example| {
        let title = Scenario::built_in(example.name)?.name().to_owned();
        Ok(json!({ "name": example.name, "title": title, "about": example.about() }))
    });
    let monsters = Bestiary::starter().monsters().iter().map(
        |monster| json!({ "name": monster.name(), "challenge_rating": monster.challenge_rating() }),
    );
    Ok(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "dice_version": DICE_VERSION,
        "examples": examples.collect::<Result<Vec<_>>>()?,
        "parties": Party::STANDARD,
        "monsters": monsters.collect::<Vec<_>>(),
        "schema": json_schema("rules")?,
    }))
}
