//! The kinds of TOML file that edge20 reads.

use edge20_model::encounter::ScenarioKeys;
use edge20_model::input::{file_schema, fold, unknown};
use serde_json::Value as Json;

use crate::studies::{DayKeys, GateKeys};
use crate::{Result, Rules};

type Kind = (&'static str, fn() -> Json);

const KINDS: &[Kind] = &[
    ("rules", Rules::schema),
    ("scenario", || file_schema::<ScenarioKeys>("edge20 scenario or bestiary")),
    ("gate", || file_schema::<GateKeys>("edge20 gate")),
    ("day", || file_schema::<DayKeys>("edge20 adventuring day")),
];

/// The kinds of file that have a [`json_schema`].
pub fn schema_kinds() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|(name, _)| *name)
}

/// The JSON Schema of a kind of file, for editors to check and complete it.
pub fn json_schema(kind: &str) -> Result<Json> {
    let found = KINDS.iter().find(|(name, _)| fold(name) == fold(kind));
    found.map(|(_, schema)| schema()).ok_or_else(|| unknown("kind of file", kind, schema_kinds()))
}
