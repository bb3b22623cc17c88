//! Parties to set against a bestiary.

use super::Monster;
use crate::Scenario;
use crate::input::{FILE_LIMIT, Files, Placed, Result, Source, fold, unknown};
use crate::scenario::{CreatureKeys, ScenarioKeys};

const FILES: [&str; 4] = [
    include_str!("../../parties/level-1.toml"),
    include_str!("../../parties/level-5.toml"),
    include_str!("../../parties/level-10.toml"),
    include_str!("../../parties/level-15.toml"),
];

/// One side of a fight, without the other.
#[derive(Clone, Debug)]
pub struct Party {
    name: String,
    pub(crate) members: Vec<Placed<CreatureKeys>>,
}

impl Party {
    /// The standard parties: a fighter, a rogue, a cleric and a wizard.
    pub const STANDARD: [&str; 4] = ["level-1", "level-5", "level-10", "level-15"];

    /// The file of a standard party. `Level 5`, `standard-5` and `5` all name `level-5`.
    pub fn standard_source(name: &str) -> Result<Source> {
        let level = |name| {
            ["standard", "party", "level"].iter().fold(fold(name), |n, word| n.replace(word, ""))
        };
        let found = Self::STANDARD.iter().zip(FILES).find(|(known, _)| level(known) == level(name));
        let (name, text) = found.ok_or_else(|| unknown("standard party", name, Self::STANDARD))?;
        Ok(Source::new(*name, text))
    }

    /// One of [`Party::STANDARD`].
    pub fn standard(name: &str) -> Result<Self> {
        let source = Self::standard_source(name)?;
        let members = ScenarioKeys::read(&source, FILE_LIMIT)?.party.value.members;
        Ok(Self { name: source.name().into(), members })
    }

    /// A standard party, or the party of a built-in scenario or of a file, which needs no foes.
    pub fn load(name: &str, files: &dyn Files) -> Result<Self> {
        let source = match (Self::standard_source(name), crate::BuiltIn::named(name)) {
            (Ok(source), _) => source,
            (_, Ok(built_in)) => Source::new(built_in.name, built_in.text),
            (Err(unknown), _) if !name.contains(['.', '/', '\\']) => {
                files.read(name, FILE_LIMIT).map_err(|_| unknown)?
            }
            _ => files.read(name, FILE_LIMIT)?,
        };
        let mut keys = ScenarioKeys::read(&source, FILE_LIMIT)?;
        keys.foes = Placed::default();
        keys.look_up(source.name(), files)?;
        let members = keys.party.value.members;
        if members.is_empty() {
            let error = crate::Error::new("this file has no party");
            return Err(error.with_fix("head each member with [[party]]").at(&source.place()));
        }
        members.iter().try_for_each(|member| member.value.build(&member.place).map(drop))?;
        Ok(Self { name: source.name().into(), members })
    }

    /// What it was loaded as.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// This party against one such monster. For more, change `foes.count` with
    /// [`Scenario::with`].
    pub fn against(&self, monster: &Monster) -> Result<Scenario> {
        let name = Some(format!("{} against {}", self.name, monster.name()));
        let mut keys = ScenarioKeys { name, ..ScenarioKeys::default() };
        keys.party.value.members = self.members.clone();
        let place = monster.creature.place.clone();
        keys.foes.value.members = vec![Placed { value: monster.keys.clone(), place }];
        keys.assemble(None)
    }
}
