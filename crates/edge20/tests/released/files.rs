//! Scenario, rules, gate, day, baseline and bestiary files hold today what the release read in them.

use std::collections::BTreeMap;
use std::fs;

use edge20_core::{MemoryFiles, Scenario};
use serde_json::Value;

use crate::folder::{Folder, files_in, fixture, fixture_text};

/// Keys may have been added since, but none lost or changed.
fn assert_holds(today: &Value, released: &Value, at: &str) {
    match (today, released) {
        (Value::Object(_), Value::Object(keys)) => {
            keys.iter()
                .for_each(|(key, was)| assert_holds(&today[key], was, &format!("{at}.{key}")));
        }
        (Value::Array(items), Value::Array(were)) if items.len() == were.len() => {
            for (index, (item, was)) in items.iter().zip(were).enumerate() {
                assert_holds(item, was, &format!("{at}[{index}]"));
            }
        }
        _ => assert_eq!(today, released, "{at}"),
    }
}

/// Commands that between them read every kind of file, each with its answer less the figures.
fn released_answers() -> BTreeMap<String, Value> {
    serde_json::from_str(&fixture_text("read/answers.json")).unwrap()
}

#[test]
fn stored_files_say_what_they_said() {
    let folder = Folder::copy_of("files");
    for (command, released) in released_answers() {
        assert_holds(&folder.json(&command), &released, &command);
    }
}

#[test]
fn every_key_of_a_scenario_is_kept() {
    let files =
        ["every-key.toml", "blocks.txt"].iter().fold(MemoryFiles::default(), |files, name| {
            files.with(name, &fixture_text(&format!("files/{name}")))
        });
    let today = Scenario::load("every-key.toml", &files).unwrap().to_toml();
    let [today, released] =
        [today, fixture_text("read/every-key.toml")].map(|text| toml::from_str(&text).unwrap());
    assert_holds(&today, &released, "every-key.toml");
}

#[test]
fn drift_is_measured_from_a_stored_baseline() {
    let baseline: Value = toml::from_str(&fixture_text("files/baseline.toml")).unwrap();
    let stored = baseline["figure"][1]["value"].as_f64().unwrap();
    let gate = Folder::copy_of("files").json("gate drift.toml");
    let [rounds, drift] =
        [0, 1].map(|at| gate["checks"][at]["estimate"]["value"].as_f64().unwrap());
    assert!((rounds - stored - drift).abs() < 1e-9, "{rounds} - {stored} is not {drift}");
}

#[test]
fn built_in_names_that_a_file_may_use_remain() {
    let folder = Folder::copy_of("files");
    let released: BTreeMap<String, Vec<String>> =
        serde_json::from_str(&fixture_text("read/names.json")).unwrap();
    for (command, names) in released {
        let today = folder.json(&command);
        for name in names {
            let is_listed = today.as_array().unwrap().iter().any(|it| it["name"] == name);
            assert!(is_listed, "{command} has lost {name}");
        }
    }
}

fn windows_1252(text: &str) -> Vec<u8> {
    let (bytes, _, lossy) = encoding_rs::WINDOWS_1252.encode(text);
    assert!(!lossy);
    bytes.into()
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_that_the_release_read_gives_the_same_answers() {
    type Save = fn(&str) -> Vec<u8>;
    let ways: [(&str, Save); 7] = [
        ("UTF-8 with a byte-order mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16 LE", |text| utf_16(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf_16(text, u16::to_be_bytes)),
        ("Windows-1252", |text| windows_1252(&text.replace('\n', "\r\n"))),
        ("CR line ends", |text| text.replace('\n', "\r").into()),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
        ("no-break spaces in Windows-1252", |text| windows_1252(&text.replace(' ', "\u{a0}"))),
    ];
    let folder = Folder::copy_of("files");
    let commands = released_answers().into_keys();
    let plain: Vec<_> = commands.map(|command| (folder.json(&command), command)).collect();
    for (way, save) in ways {
        for name in files_in(&fixture("files")) {
            let text = fs::read_to_string(fixture("files").join(&name)).unwrap();
            fs::write(folder.path().join(name), save(&text)).unwrap();
        }
        for (answer, command) in &plain {
            assert_holds(&folder.json(command), answer, &format!("{way}: {command}"));
        }
    }
}
