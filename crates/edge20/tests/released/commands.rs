//! Every command and flag of the release, with its exit code, JSON keys and CSV columns.
//!
//! In `commands.txt` a paragraph is a command, its exit code, and a line for each column or key that
//! it was the first to give: a type and a path, in which `[]` stands for the items of a list.

use serde_json::Value;

use crate::folder::{Folder, fixture_text};

fn values_at<'a>(answer: &'a Value, path: &str) -> Vec<&'a Value> {
    let steps = path.replace("[]", ".[]");
    steps.split('.').filter(|step| !step.is_empty()).fold(vec![answer], |values, step| match step {
        "[]" => values.into_iter().filter_map(Value::as_array).flatten().collect(),
        key => values.into_iter().filter_map(|value| value.get(key)).collect(),
    })
}

fn is_a(kind: &str, value: &Value) -> bool {
    match kind {
        "any" => true,
        "bool" => value.is_boolean(),
        "estimate" => ["value", "low", "high"].iter().all(|key| value[key].is_number()),
        "integer" => value.is_i64() || value.is_u64(),
        "list" => value.is_array(),
        "number" => value.is_number(),
        "text" => value.is_string(),
        _ => panic!("there is no type `{kind}`"),
    }
}

/// What this paragraph promises and today's command does not give.
fn broken(paragraph: &str) -> Vec<String> {
    let mut lines = paragraph.lines().map(|line| line.split_once(' ').unwrap());
    let (Some(("$", command)), Some(("exit", code))) = (lines.next(), lines.next()) else {
        panic!("not a command and its exit code: {paragraph}")
    };
    let (columns, keys): (Vec<_>, Vec<_>) = lines.partition(|(kind, _)| *kind == "column");
    let mut broken = Vec::new();
    let mut run = |flag: &str| {
        let output = Folder::copy_of("files").run(&format!("{command}{flag}"));
        if output.status.code() != code.parse().ok() {
            let said = String::from_utf8_lossy(&output.stderr);
            broken.push(format!("{command}{flag}: {}, not {code}: {said}", output.status));
        }
        String::from_utf8(output.stdout).unwrap()
    };
    let text = run("");
    let json = if keys.is_empty() { String::new() } else { run(" --json") };

    // A script may take columns by their place, so new ones go last.
    let header = text.lines().next().unwrap_or_default();
    let columns: Vec<_> = columns.iter().map(|(_, name)| *name).collect();
    if !Vec::from_iter(header.split(',')).starts_with(&columns) {
        broken.push(format!("{command}: the columns are {header}"));
    }
    let answer = serde_json::from_str(&json).unwrap_or_default();
    for (kind, path) in keys {
        let values = values_at(&answer, path);
        let (right, wrong): (Vec<&Value>, _) = values.iter().partition(|value| is_a(kind, value));
        if right.is_empty() || !wrong.iter().all(|value| value.is_null()) {
            broken.push(format!("{command}: {path} should be {kind}, and is {values:?}"));
        }
    }
    broken
}

#[test]
fn released_commands_keep_their_flags_exit_codes_and_keys() {
    let commands = fixture_text("commands.txt");
    let is_built =
        |paragraph: &&str| cfg!(feature = "reports") || !paragraph.starts_with("$ report");
    let broken: Vec<_> = commands.split("\n\n").filter(is_built).flat_map(broken).collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}
