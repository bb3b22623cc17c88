//! Parties to set against a bestiary.

use edge20_model::creature::CreatureKeys;
use edge20_model::encounter::{STANDARD_PARTIES, ScenarioKeys};
use edge20_model::input::{Error, FILE_LIMIT, Files, Placed, Result, Source};

use crate::scenario::look_up;
use crate::{BuiltIn, Monster, Scenario, standard};

/// One side of a fight, without the other.
#[derive(Clone, Debug)]
pub struct Party {
    name: String,
    #[doc(hidden)]
    pub members: Vec<Placed<CreatureKeys>>,
}

impl Party {
    /// The standard parties: a fighter, a rogue, a cleric and a wizard.
    pub const STANDARD: [&str; 4] = STANDARD_PARTIES;

    /// The file of a standard party. `Level 5`, `standard-5` and `5` all name `level-5`.
    pub fn standard_source(name: &str) -> Result<Source> {
        standard::source(name)
    }

    /// One of [`Party::STANDARD`].
    pub fn standard(name: &str) -> Result<Self> {
        Ok(Self { name: standard::source(name)?.name().into(), members: standard::members(name)? })
    }

    /// A standard party, or the party of a built-in scenario or of a file, which needs no foes.
    pub fn load(name: &str, files: &dyn Files) -> Result<Self> {
        let source = match (Self::standard_source(name), BuiltIn::named(name)) {
            (Ok(source), _) => source,
            (_, Ok(built_in)) => Source::new(built_in.name, built_in.text),
            (Err(unknown), _) if !name.contains(['.', '/', '\\']) => {
                files.read(name, FILE_LIMIT).map_err(|_| unknown)?
            }
            _ => files.read(name, FILE_LIMIT)?,
        };
        let mut keys = ScenarioKeys::read(&source, FILE_LIMIT)?;
        keys.foes = Placed::default();
        look_up(&mut keys, source.name(), files)?;
        let members = keys.party.value.members;
        if members.is_empty() {
            let error = Error::new("this file has no party");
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
        keys.assemble(None).map(Scenario)
    }
}
