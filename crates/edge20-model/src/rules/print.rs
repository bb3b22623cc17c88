//! A rule set as a file to edit and pass back, and the schema of such files.

use serde_json::Value as Json;
use toml::Value;

use super::{Item, Keys, RuleVariant, Rules, SCHEMA};
use crate::input::{file_schema, toml_key, toml_value};

impl Rules {
    /// Every key with its meaning, as a rules file that loads to this same set.
    pub fn to_toml(&self) -> String {
        let mut out = comment(&format!("The rule set {}.", self.name));
        out += "# Edit it and pass it back with --rules FILE, or keep only the keys you change\n";
        out += "# and lay those over a built-in set: --rules edge+house+FILE.\n#\n";
        out +=
            "# These variants are layers too, and `edge20 rules NAME` prints one to start from:\n";
        for variant in RuleVariant::ALL {
            out += &format!("#   {}: {}\n", variant.name, variant.about());
        }
        out += "format = 1\n";
        for (section, keys) in entries(&toml_value(&self.keys)) {
            let schema = &SCHEMA["properties"][section];
            out += &format!("\n{}", meaning(schema));
            match section.as_str() {
                "numbers" | "adjust" => {
                    out += &format!("{}[{section}]\n", legend(&schema["properties"], "  "));
                    for (key, value) in entries(keys) {
                        out += &format!("{} = {value}\n", toml_key(key));
                    }
                }
                "conditions" | "effects" => out += &named(section, keys, schema, None),
                "items" => {
                    out += &named(section, keys, schema, Some(&toml_value(&Item::default())))
                }
                _ => {
                    out += &format!("[{section}]\n");
                    for (key, value) in entries(keys) {
                        out += &format!("{}{key} = {value}\n", meaning(&schema["properties"][key]));
                    }
                }
            }
        }
        out
    }

    /// The JSON Schema of rules files. A layer gives only the keys that it changes.
    #[doc(hidden)]
    pub fn schema() -> Json {
        fn optional(schema: &mut Json) {
            let Some(schema) = schema.as_object_mut() else { return };
            schema.remove("required");
            schema.values_mut().for_each(optional);
        }
        let mut schema = file_schema::<Keys>("edge20 rules");
        optional(&mut schema);
        schema
    }
}

/// The conditions, items or effects: a legend of their keys, then a table each.
fn named(section: &str, all: &Value, schema: &Json, blank: Option<&Value>) -> String {
    let keys = &schema["additionalProperties"]["properties"];
    let mut out = legend(keys, "  ");
    if let Some(rolls) = keys.get("flat") {
        out += "# The rolls of `edge` and `flat`; a group and its members add up:\n";
        out += &legend(&rolls["properties"], "  ");
    }
    let srd = Rules::built_in("srd").map(|srd| toml_value(&srd.keys)).ok();
    for (name, entry) in entries(all) {
        out += &format!("\n[{section}.{}]\n", toml_key(name));
        let under = srd.as_ref().and_then(|srd| srd.get(section)?.get(name));
        for (key, value) in entries(entry) {
            // Items merge key by key, so a blank is written only where it clears something.
            let same = |other: Option<&Value>| other.and_then(|o| o.get(key)) == Some(value);
            if key == "enabled" || !same(blank) || (under.is_some() && !same(under)) {
                out += &match value {
                    Value::Table(_) if blank.is_some() => entries(value)
                        .map(|(inner, value)| format!("{key}.{inner} = {value}\n"))
                        .collect(),
                    _ => format!("{key} = {value}\n"),
                };
            }
        }
    }
    out
}

fn entries(table: &Value) -> impl Iterator<Item = (&String, &Value)> {
    table.as_table().into_iter().flatten()
}

fn legend(keys: &Json, indent: &str) -> String {
    let line = |(key, schema): (&String, &Json)| {
        comment(&format!("{indent}{key}: {}", schema["description"].as_str().unwrap_or("")))
    };
    keys.as_object().into_iter().flatten().map(line).collect()
}

fn meaning(schema: &Json) -> String {
    comment(schema["description"].as_str().unwrap_or(""))
}

fn comment(text: &str) -> String {
    text.lines().map(|line| format!("# {}\n", line.replace(char::is_control, " "))).collect()
}
