//! The page's four ways to choose a fight. Each ends in the text of a scenario file, so what is
//! played is what is downloaded.

use edge20_core::bestiary::{Bestiary, Monster, Party};
use edge20_core::{BuiltIn, Error, MemoryFiles, Result, Scenario, Source};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const FILE: &str = "scenario.toml";

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "source", rename_all = "snake_case")]
pub enum Choice {
    Example { example: String },
    Monster { party: String, monster: String, count: i64 },
    Block { party: String, block: String, creature: String, count: i64 },
    Text { text: String },
}

#[derive(Serialize, JsonSchema)]
pub struct Chosen {
    text: String,
    /// For stat blocks: the creatures that were read, and why each other was not.
    read: Vec<String>,
    skipped: Vec<Error>,
}

impl Choice {
    pub fn file(&self) -> Result<Chosen> {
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
        Scenario::parse(&Source::new(FILE, &text), &MemoryFiles::default())?;
        Ok(Chosen { text, read, skipped })
    }
}

fn against(party: &str, monster: &Monster, count: i64) -> Result<String> {
    let scenario = Party::standard(party)?.against(monster)?;
    Ok(scenario.with(&format!("foes.count={count}"))?.to_toml())
}
