//! The example fights that ship inside the crate.

use serde::Serialize;

use super::Scenario;
use crate::input::{MemoryFiles, Result, Source, fold, unknown};

/// A scenario that needs no file.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct BuiltIn {
    /// What [`Scenario::built_in`] calls it.
    pub name: &'static str,
    /// Whether it is part of the default report.
    pub in_report: bool,
    /// Its file.
    pub text: &'static str,
}

macro_rules! built_in {
    ($name:literal, $in_report:literal) => {
        BuiltIn {
            name: $name,
            in_report: $in_report,
            text: include_str!(concat!("../../scenarios/", $name, ".toml")),
        }
    };
}

impl BuiltIn {
    /// The scenario of this name.
    pub fn named(name: &str) -> Result<Self> {
        let all = Scenario::BUILT_IN;
        let found = all.iter().find(|built_in| fold(built_in.name) == fold(name)).copied();
        found.ok_or_else(|| unknown("scenario", name, all.iter().map(|built_in| built_in.name)))
    }

    /// What it shows: the first line of its file.
    pub fn about(&self) -> &'static str {
        self.text.lines().next().unwrap_or("").trim_start_matches("# ")
    }
}

impl Scenario {
    /// Every built-in scenario, the plain weapon fights first.
    pub const BUILT_IN: &[BuiltIn] = &[
        built_in!("first-blood", true),
        built_in!("duel", true),
        built_in!("cutthroats", true),
        built_in!("bog", true),
        built_in!("raiders", true),
        built_in!("giants", true),
        built_in!("company", true),
        built_in!("casters", false),
        built_in!("ambush", false),
        built_in!("fate", false),
        built_in!("alchemy", false),
        built_in!("troll", false),
    ];

    /// One of [`Scenario::BUILT_IN`].
    pub fn built_in(name: &str) -> Result<Self> {
        let BuiltIn { name, text, .. } = BuiltIn::named(name)?;
        Self::parse(&Source::new(name, text), &MemoryFiles::default())
    }
}
