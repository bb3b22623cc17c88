//! Text as users hand it over, and what we tell them when it is wrong.

mod deserialize;
mod error;
mod files;
mod kinds;
mod node;
mod placed;
mod schema;
mod source;
mod spelling;
#[cfg(test)]
pub(crate) mod tests;
mod write;

pub(crate) use error::Place;
pub use error::{Error, Result};
pub(crate) use files::{Beside, FILE_LIMIT};
pub use files::{Files, MemoryFiles};
pub use kinds::{json_schema, schema_kinds};
pub(crate) use node::{Node, Value, read_toml};
pub(crate) use placed::{Named, Placed, written_as_text};
pub(crate) use schema::{file_schema, schema_of};
pub use source::Source;
pub(crate) use spelling::{fold, nearest, unknown};
pub(crate) use write::{is_default, toml_key, toml_value};
