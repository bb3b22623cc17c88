//! Rule sets: every number and switch that the engine plays by.

mod condition;
mod item;
mod keys;

pub(crate) use condition::{Condition, Effect, Modifiers, Roll};
pub(crate) use item::{Craft, Flask, Item};
pub(crate) use keys::*;

/// A resolved rule set: a stack of layers over `srd`.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// The layers and overrides, as the user named them.
    pub(crate) name: String,
    pub(crate) keys: Keys,
}

impl Rules {
    /// The layers and overrides that make this set, such as `edge+house`.
    pub fn name(&self) -> &str {
        &self.name
    }
}
