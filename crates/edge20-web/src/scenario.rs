//! The page's four ways to choose a fight. Each ends in the text of a scenario file, so what is
//! played is what is downloaded.

use edge20_core::bestiary::{Bestiary, Monster, Party};
use edge20_core::{BuiltIn, MemoryFiles, Result, Scenario, Source};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "source", rename_all = "snake_case")]
pub enum Choice {
    Example { example: String },
    Monster { party: String, monster: String, count: i64 },
    Block { party: String, block: String, creature: String, count: i64 },
    Text { text: String },
}

pub fn parse(text: &str) -> Result<Scenario> {
    Scenario::parse(&Source::new("scenario.toml", text), &MemoryFiles::default())
}

impl Choice {
    /// The scenario's `text`; for stat blocks, also the creatures `read` and those `skipped`.
    pub fn file(&self) -> Result<Value> {
        let (mut read, mut skipped) = (Vec::new(), Vec::new());
        let text = match self {
            Self::Example { example } => BuiltIn::named(example)?.text.into(),
            Self::Text { text } => text.clone(),
            Self::Monster { party, monster, count } => {
                against(party, Bestiary::starter().find(monster)?, *count)?
            }
            Self::Block { party, block, creature, count } => {
                let bestiary = Bestiary::parse(&Source::new("stat block", block))?;
                let monsters = bestiary.monsters();
                read.extend(monsters.iter().map(|monster| monster.name().to_owned()));
                skipped.extend(bestiary.failures().cloned());
                let chosen = monsters.iter().find(|monster| monster.name() == creature);
                against(party, chosen.unwrap_or(&monsters[0]), *count)?
            }
        };
        parse(&text)?;
        Ok(json!({ "text": text, "read": read, "skipped": skipped }))
    }
}

fn against(party: &str, monster: &Monster, count: i64) -> Result<String> {
    let scenario = Party::standard(party)?.against(monster)?;
    Ok(scenario.with(&format!("foes.count={count}"))?.to_toml())
}
