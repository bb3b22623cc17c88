//! An entry of a creature's `effects`.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Visitor;
use serde::{Deserialize, Deserializer, Serialize};

use crate::effect::Effect;
use crate::input::TEXT_OR_TABLE;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum OwnEffect {
    /// One of the rule set's, by name.
    Listed(String),
    Written(Box<Effect>),
}

impl<'de> Deserialize<'de> for OwnEffect {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_newtype_struct(TEXT_OR_TABLE, Entry)
    }
}

struct Entry;

impl<'de> Visitor<'de> for Entry {
    type Value = OwnEffect;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an effect, or the name of one")
    }

    fn visit_str<E>(self, name: &str) -> Result<OwnEffect, E> {
        Ok(OwnEffect::Listed(name.into()))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, table: D) -> Result<OwnEffect, D::Error> {
        Box::deserialize(table).map(OwnEffect::Written)
    }
}

impl JsonSchema for OwnEffect {
    fn schema_name() -> Cow<'static, str> {
        "OwnEffect".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<Effect>()] })
    }
}
