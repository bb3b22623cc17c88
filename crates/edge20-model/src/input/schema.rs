//! JSON Schemas. A key's meaning and limits are written once, on its field: editors, the range
//! check and `edge20 rules` all read them from here.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value as Json, json};

use super::{Error, Node, Result, Value, fold};

/// The schema of `T`, with nothing left behind a `$ref`.
pub fn schema_of<T: JsonSchema>() -> Json {
    let settings = SchemaSettings::draft07()
        .with(|settings| settings.inline_subschemas = true)
        .with_transform(RecursiveTransform(without_null));
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// TOML has no null: an optional key is simply left out.
fn without_null(schema: &mut schemars::Schema) {
    schema.remove("format");
    if schema.get("default").is_some_and(Json::is_null) {
        schema.remove("default");
    }
    for (key, null) in
        [("type", json!("null")), ("enum", Json::Null), ("anyOf", json!({"type": "null"}))]
    {
        if let Some(Json::Array(choices)) = schema.get_mut(key) {
            choices.retain(|choice| *choice != null);
            if let ("type", [only]) = (key, &choices[..]) {
                let only = only.clone();
                schema.insert(key.into(), only);
            }
        }
    }
}

/// The schema of a whole file that `read_toml` reads into `T`, for editors.
pub fn file_schema<T: JsonSchema>(title: &str) -> Json {
    let mut schema = schema_of::<T>();
    schema["title"] = title.into();
    schema["properties"]["format"] =
        json!({ "description": "The version of this file format.", "const": 1 });
    schema
}

/// Refuses the first number or list that is outside its schema's limits.
pub(super) fn check_limits(node: &Node, key: &str, schema: &Json) -> Result<()> {
    let refuse = |cause: String, fix: String| {
        Err(Error::new(format!("`{key}` {cause}")).with_fix(fix).at(&node.place()))
    };
    for choice in schema["anyOf"].as_array().into_iter().flatten() {
        check_limits(node, key, choice)?;
    }
    if let Some(item_schema) = schema.get("items") {
        let items = node.items();
        if let Some(most) = schema["maxItems"].as_u64().filter(|&most| items.len() as u64 > most) {
            return refuse(
                format!("has {} entries, and the limit is {most}", items.len()),
                "shorten the list".into(),
            );
        }
        return items.iter().try_for_each(|item| check_limits(item, key, item_schema));
    }
    for (typed, child) in node.entries() {
        let known = schema["properties"].get(typed).or_else(|| {
            let mut keys = schema["properties"].as_object()?.iter();
            keys.find(|(name, _)| fold(name) == fold(typed)).map(|(_, schema)| schema)
        });
        check_limits(child, typed, known.unwrap_or(&schema["additionalProperties"]))?;
    }
    let number = match &node.value {
        Value::Float(number) => Some(*number),
        Value::Text(text) if node.integer().is_none() => text.trim().parse().ok(),
        _ => node.integer().map(|number| number as f64),
    };
    match (number, schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
        (Some(number), Some(least), Some(most)) if !(least..=most).contains(&number) => {
            let nearest = if number > most { most } else { least };
            refuse(
                format!("must be from {least} to {most}, not {number}"),
                format!("the nearest allowed is {nearest}"),
            )
        }
        _ => Ok(()),
    }
}
