//! Scenarios: who fights whom.

pub(crate) mod abilities;
mod action;
mod action_keys;
mod assemble;
mod build;
mod built_in;
mod change;
mod creature;
mod creature_keys;
mod defences;
mod file;
mod never_fires;
mod rider;
#[cfg(test)]
mod tests;
mod triggers;

pub(crate) use action::{Action, Cost, Deed, Spell, Subject, Test, Trade, Trigger};
pub(crate) use creature::{Creature, Immunities, Rank, Reduction, Regeneration, Side, Targeting};
pub(crate) use rider::{Rider, Save, SaveKind};

pub(crate) use crate::input::Named;
pub use built_in::BuiltIn;
pub(crate) use creature_keys::CreatureKeys;
pub(crate) use file::ScenarioKeys;

use std::path::Path;
use std::sync::Arc;

use crate::input::{FILE_LIMIT, Files, Result, Source};

/// Two sides and the terms of their fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub(crate) name: String,
    /// The rule set that the file asks for.
    pub(crate) rules: Option<Named>,
    pub(crate) max_rounds: i16,
    pub(crate) flanking: bool,
    /// The side that has a surprise round.
    pub(crate) surprise: Option<Side>,
    /// Rounds in which melee reaches nobody.
    pub(crate) opening_rounds: i16,
    /// The party, then the foes, in file order, with each `count` spelt out.
    pub(crate) creatures: Vec<Creature>,
    /// What the fields above were built from. `with` and `to_toml` start here, not from them.
    written: Arc<ScenarioKeys>,
}

impl Scenario {
    /// Reads a scenario file. `files` supplies the bestiary that it may name.
    pub fn parse(source: &Source, files: &dyn Files) -> Result<Self> {
        let mut keys = ScenarioKeys::read(source, FILE_LIMIT)?;
        let stem = Path::new(source.name()).file_stem().unwrap_or_default();
        keys.name.get_or_insert_with(|| stem.to_string_lossy().into());
        keys.look_up(source.name(), files)?;
        keys.assemble(Some(source.name())).map_err(|error| error.at(&source.place()))
    }

    /// The built-in scenario of this name, or else the file at this path.
    pub fn load(name: &str, files: &dyn Files) -> Result<Self> {
        let built_in = BuiltIn::named(name);
        if built_in.as_ref().is_ok_and(|found| found.name.eq_ignore_ascii_case(name)) {
            return Self::built_in(name);
        }
        match files.read(name, FILE_LIMIT) {
            Ok(source) => Self::parse(&source, files),
            Err(unread) if name.contains(['.', '/', '\\']) => Err(unread),
            Err(_) => Self::built_in(name),
        }
    }

    /// Its title.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A file that reads back to this scenario, with every borrowed creature written out.
    pub fn to_toml(&self) -> String {
        self.written.pruned(None).to_toml()
    }
}
