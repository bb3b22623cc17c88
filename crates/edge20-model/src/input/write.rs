//! Writing TOML the way people do, with small tables on one line.

use serde::Serialize;

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// For a key that is true unless it is given.
pub fn yes() -> bool {
    true
}

pub fn is_true(value: &bool) -> bool {
    *value
}

/// A value of ours as TOML, whose `Display` is its inline form.
pub fn toml_value(value: &impl Serialize) -> toml::Value {
    toml::Value::try_from(value).expect("our types hold nothing that TOML lacks")
}

/// A key, quoted if it must be.
pub fn toml_key(key: &str) -> String {
    let bare = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    if !key.is_empty() && key.chars().all(bare) {
        key.into()
    } else {
        serde_json::Value::from(key).to_string()
    }
}
