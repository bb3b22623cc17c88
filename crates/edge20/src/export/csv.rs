//! Records as CSV.

use edge20_core::ask::Records;
use edge20_core::{Error, Result};
use edge20_report::escape;
use serde_json::Value;

pub fn records(records: &Records) -> Result<String> {
    // Scripts read these columns by place too, so an answer with no caveats has none for them.
    let ends_blank = |row: &Vec<Value>| row.last().is_some_and(|last| cell(last).is_empty());
    let has_column = records.columns.last().is_some_and(|last| last.name == "caveats");
    let width =
        records.columns.len() - usize::from(has_column && records.rows.iter().all(ends_blank));
    let write = || -> csv::Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(records.columns[..width].iter().map(|column| inert(&column.name)))?;
        for row in &records.rows {
            writer.write_record(row[..width].iter().map(|value| inert(&cell(value))))?;
        }
        writer.flush()?;
        Ok(String::from_utf8_lossy(writer.get_ref()).into())
    };
    write().map_err(|error| Error::new(error.to_string()))
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("; "),
        // JSON would write a small chance with an exponent.
        _ if value.is_f64() => value.as_f64().unwrap_or_default().to_string(),
        _ => value.to_string(),
    }
}

/// A figure keeps its sign.
fn inert(text: &str) -> String {
    if text.parse::<f64>().is_ok() { text.into() } else { escape::csv(text) }
}
