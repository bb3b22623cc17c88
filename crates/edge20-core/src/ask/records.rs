//! An answer as one table of values, for CSV and data frames.

use serde::Serialize;
use serde_json::Value;

use crate::Estimate;

/// One table, with chances as fractions and no figure rounded.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Records {
    pub columns: Vec<Column>,
    /// A value of its column's kind in each cell, or null.
    pub rows: Vec<Vec<Value>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Column {
    pub name: String,
    pub kind: ColumnKind,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ColumnKind {
    Text,
    Flag,
    Whole,
    /// A whole number that may need all of 64 unsigned bits.
    Seed,
    Number,
    Texts,
    Wholes,
}

/// The rows of one answer have the same columns in the same order.
#[derive(Clone, Default)]
pub(super) struct Row(Vec<(Column, Value)>);

impl Records {
    pub(super) fn of(rows: Vec<Row>) -> Self {
        let names = |row: &Row| row.0.iter().map(|(column, _)| column.clone()).collect::<Vec<_>>();
        let columns = rows.first().map(names).unwrap_or_default();
        let values = |row: Row| row.0.into_iter().map(|(_, value)| value).collect();
        Self { columns, rows: rows.into_iter().map(values).collect() }
    }

    /// A last column holds the caveats once, in the first row.
    pub(super) fn with_caveats(rows: Vec<Row>, mut caveats: &[String]) -> Self {
        let add = |row: Row| row.texts("caveats", std::mem::take(&mut caveats));
        Self::of(rows.into_iter().map(add).collect())
    }
}

impl Row {
    /// Every answer names its rules.
    pub fn of_rules(rules: &str) -> Self {
        Self::default().text("rules", rules)
    }

    pub fn cell(mut self, name: &str, kind: ColumnKind, value: Value) -> Self {
        self.0.push((Column { name: name.into(), kind }, value));
        self
    }

    pub fn text(self, name: &str, text: impl Into<Value>) -> Self {
        self.cell(name, ColumnKind::Text, text.into())
    }

    pub fn texts(self, name: &str, texts: &[String]) -> Self {
        self.cell(name, ColumnKind::Texts, texts.into())
    }

    pub fn flag(self, name: &str, flag: bool) -> Self {
        self.cell(name, ColumnKind::Flag, flag.into())
    }

    pub fn whole(self, name: &str, whole: impl Into<Value>) -> Self {
        self.cell(name, ColumnKind::Whole, whole.into())
    }

    pub fn number(self, name: &str, number: impl Into<Value>) -> Self {
        self.cell(name, ColumnKind::Number, number.into())
    }

    /// Three columns: `name`, `name_low` and `name_high`; for `value`, plain `low` and `high`.
    pub fn estimate(self, name: &str, estimate: Option<Estimate>) -> Self {
        let prefix = if name == "value" { String::new() } else { format!("{name}_") };
        self.number(name, estimate.map(|it| it.value))
            .number(&format!("{prefix}low"), estimate.map(|it| it.low))
            .number(&format!("{prefix}high"), estimate.map(|it| it.high))
    }

    pub fn sampled(self, trials: u64, seed: u64) -> Self {
        self.whole("trials", trials).seed(seed)
    }

    pub fn seed(self, seed: u64) -> Self {
        self.cell("seed", ColumnKind::Seed, seed.into())
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}

/// Each estimate among these fields, under a name such as `died_of.bleeding`. Lists are left out.
pub(super) fn estimates(fields: &impl Serialize) -> Vec<(String, Estimate)> {
    fn walk(name: String, value: &Value, found: &mut Vec<(String, Estimate)>) {
        if let [Some(value), Some(low), Some(high)] =
            ["value", "low", "high"].map(|key| value[key].as_f64())
        {
            return found.push((name, Estimate { value, low, high }));
        }
        for (key, field) in value.as_object().into_iter().flatten() {
            walk(if name.is_empty() { key.clone() } else { format!("{name}.{key}") }, field, found);
        }
    }
    let mut found = Vec::new();
    walk(String::new(), &serde_json::to_value(fields).unwrap_or_default(), &mut found);
    found
}
