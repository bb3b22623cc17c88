//! What the page builds its menus and controls from.

use edge20_core::bestiary::{Bestiary, Party};
use edge20_core::{DICE_VERSION, Result, RuleVariant, Scenario, json_schema};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize, JsonSchema)]
pub struct Catalogue {
    version: &'static str,
    dice_version: u32,
    examples: Vec<Example>,
    parties: &'static [&'static str],
    monsters: Vec<Monster>,
    variants: Vec<LibraryVariant>,
    /// The JSON Schema of a rules file.
    schema: Value,
}

#[derive(Serialize, JsonSchema)]
struct Example {
    name: &'static str,
    title: String,
    about: &'static str,
}

#[derive(Serialize, JsonSchema)]
struct LibraryVariant {
    name: &'static str,
    text: &'static str,
}

#[derive(Serialize, JsonSchema)]
struct Monster {
    name: &'static str,
    challenge_rating: f64,
}

pub fn all() -> Result<Catalogue> {
    let examples = Scenario::BUILT_IN.iter().map(|it| {
        let title = Scenario::built_in(it.name)?.name().into();
        Ok(Example { name: it.name, title, about: it.about() })
    });
    let monsters = Bestiary::starter().monsters().iter().map(|it| Monster {
        name: it.name(),
        challenge_rating: it.challenge_rating().unwrap_or_default(),
    });
    Ok(Catalogue {
        version: env!("CARGO_PKG_VERSION"),
        dice_version: DICE_VERSION,
        examples: examples.collect::<Result<_>>()?,
        parties: &Party::STANDARD,
        monsters: monsters.collect(),
        variants: RuleVariant::ALL
            .iter()
            .map(|it| LibraryVariant { name: it.name, text: it.text })
            .collect(),
        schema: json_schema("rules")?,
    })
}
