//! The user's rules: built-in layers and one file, which the page's controls also write to.

use edge20_core::ask::{Answer, Request, ask};
use edge20_core::odds::{Audit, TableRow};
use edge20_core::{Error, MemoryFiles, Result, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toml_edit::{DocumentMut, Item, Table, TableLike};

use crate::table;

const FILE: &str = "my.toml";

#[derive(Deserialize, JsonSchema)]
pub struct Layers {
    /// As `--rules` takes it.
    pub spec: String,
    /// The text of `my.toml`.
    pub toml: String,
}

/// A rule set with every layer laid.
#[derive(Serialize, JsonSchema)]
pub struct Described {
    /// Every key, as in a rules file.
    keys: Value,
    toml: String,
    table: Vec<TableRow>,
}

#[derive(Serialize, JsonSchema)]
pub struct Audited {
    audit: Audit,
    table: table::Table,
}

impl Layers {
    pub fn files(&self) -> MemoryFiles {
        MemoryFiles::default().with(FILE, &self.toml)
    }

    pub fn load(&self) -> Result<Rules> {
        Rules::load(&self.spec, &[], &self.files())
    }

    pub fn ask(&self, question: Request) -> Result<Answer> {
        ask(&question.rules(&self.spec), &self.files())
    }

    pub fn describe(&self) -> Result<Described> {
        let rules = self.load()?;
        let Answer::Table(table) = self.ask(Request::table())? else { unreachable!() };
        Ok(Described { keys: json!(rules), toml: rules.to_toml(), table })
    }

    pub fn audit(&self) -> Result<Audited> {
        let answer = self.ask(Request::audit())?;
        let table = table::Table::of(&answer.outline());
        let Answer::Audit(audit) = answer else { unreachable!() };
        Ok(Audited { audit, table })
    }
}

/// One key to set in a rules file.
#[derive(Deserialize, JsonSchema)]
pub struct Edit {
    toml: String,
    tables: Vec<String>,
    key: String,
    value: Value,
}

impl Edit {
    /// The file with the key set, and its comments and layout as they were.
    pub fn apply(&self) -> Result<String> {
        let broken = || {
            Error::new(format!("the controls cannot change {FILE} while it has a mistake"))
                .with_fix("mend the file first")
        };
        let text = if self.toml.trim().is_empty() { "format = 1\n" } else { &self.toml };
        let mut file: DocumentMut = text.parse().map_err(|_| broken())?;
        let mut table: &mut dyn TableLike = file.as_table_mut();
        for name in &self.tables {
            if !table.contains_key(name) {
                let mut new = Table::new();
                new.set_implicit(true);
                table.insert(name, Item::Table(new));
            }
            table = table.get_mut(name).and_then(Item::as_table_like_mut).ok_or_else(broken)?;
        }
        // The JSON of a switch, a number, a word or a list of them is TOML too.
        let mut value: toml_edit::Value = (self.value.to_string().replace(',', ", ").parse())
            .map_err(|_| Error::new(format!("{} is no value for {}", self.value, self.key)))?;
        match table.get_mut(&self.key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(table.insert(&self.key, Item::Value(value))),
        }
        Ok(file.to_string())
    }
}
