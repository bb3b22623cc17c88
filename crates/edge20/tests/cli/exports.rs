//! `--format`, and what may reach a terminal.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::files::{json_in, run_in};

/// A scenario and a gate whose names hold escape codes and markup.
fn awkward_files() -> TempDir {
    let folder = tempdir().unwrap();
    let scenario = r#"name = "a\u001b[31m\u009b2J\u0007\r\u202e"
        party = "level-1"
        [[foes]]
        from = "Orc"
        name = "=<b>[[x]]"
        ignored = ["pounce\u001b[2J\nforged"]"#;
    fs::write(folder.path().join("f.toml"), scenario).unwrap();
    let gate = r#"name = "x\uffff\u001b[0m"
        [[check]]
        name = "y\ufffe"
        audit = true"#;
    fs::write(folder.path().join("g.toml"), gate).unwrap();
    folder
}

const FIGHTS: [&str; 8] = [
    "fight f.toml",
    "fight f.toml --log 0",
    "compare f.toml srd edge",
    "compare f.toml --ablate",
    "compare f.toml --rulings",
    "spiral f.toml",
    "sweep f.toml max_rounds=2,3",
    "day --party level-1 --fight f.toml",
];

const OTHERS: [&str; 10] = [
    "attack +7 --ac 18",
    "roll will +2 --dc 14",
    "table",
    "damage claw+5(1d6) --ac 15",
    "audit",
    "downtime levels",
    "downtime craft darkflame +10",
    "gauntlet f.toml",
    "gate g.toml",
    "scenarios",
];

#[test]
fn every_table_comes_in_every_format() {
    let folder = awkward_files();
    for words in FIGHTS.iter().chain(&OTHERS) {
        let shown =
            |format| run_in(folder.path(), 0, &format!("{words} --trials 20 --format {format}"));
        let ([csv, _], [markdown, _], [wiki, _]) = (shown("csv"), shown("markdown"), shown("wiki"));
        let rows: Result<Vec<_>, _> = csv::Reader::from_reader(csv.as_bytes()).records().collect();
        let rows = rows.unwrap();
        assert!(
            !rows.is_empty() && rows.iter().flatten().all(|it| !it.starts_with('=')),
            "{words}"
        );
        let outside_code = markdown.lines().filter(|line| !line.starts_with("    "));
        assert!(outside_code.clone().any(|line| line.starts_with("|--")), "{words}");
        assert!(outside_code.clone().all(|line| !line.contains("<b>")), "{words}");
        assert!(wiki.contains("{| class=\"wikitable\"") && !wiki.contains("<b>"), "{words}");
    }
}

#[test]
fn csv_holds_figures_in_full() {
    let [csv, _] = run_in(Path::new("."), 0, "roll will +4 --dc 15 --edge 4 --format csv");
    assert!(csv.starts_with("rules,edge,success,need,") && csv.contains("\nedge+house,4,0.75,11,"));
}

#[test]
fn imported_creatures_come_as_csv() {
    let [csv, _] = run_in(Path::new("."), 0, "import starter --only Ogre --format csv");
    assert!(csv.starts_with("name,challenge_rating,hp,ac,") && csv.contains("\nOgre,3,29,16,"));
}

#[test]
fn a_note_reaches_every_format() {
    let folder = awkward_files();
    for words in FIGHTS {
        for format in ["text", "markdown", "wiki", "csv"] {
            let said = run_in(folder.path(), 0, &format!("{words} --trials 20 --format {format}"));
            assert!(said[usize::from(format == "csv")].contains("pounce"), "{words}, {format}");
        }
    }
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let folder = awkward_files();
    let results = FIGHTS.iter().chain(&["gauntlet f.toml", "gate g.toml"]).flat_map(|words| {
        ["", " --json", " --format csv", " --format markdown"]
            .map(|way| (0, format!("{words}{way}")))
    });
    let others =
        [(0, "import f.toml"), (2, "fight \u{1b}[2J"), (2, "fight duel --seed \u{9b}\u{7}")];
    for (code, words) in results.chain(others.map(|(code, words)| (code, words.into()))) {
        let said = run_in(folder.path(), code, &format!("{words} --trials 20")).concat();
        assert!(
            !said.contains(['\u{1b}', '\u{9b}', '\u{7}', '\r', '\u{202e}']),
            "{words}: {said:?}"
        );
    }
    assert!(!run_in(folder.path(), 0, "fight f.toml --trials 20")[0].contains("\nforged"));
    let name = json_in(folder.path(), "fight f.toml --trials 20")["scenario"].take();
    assert_eq!(name, "a\u{1b}[31m\u{9b}2J\u{7}\r\u{202e}");
}

#[test]
fn junit_holds_only_what_xml_and_jenkins_allow() {
    let folder = awkward_files();
    run_in(folder.path(), 0, "gate g.toml --junit j.xml");
    let xml = fs::read_to_string(folder.path().join("j.xml")).unwrap();
    assert!(!xml.contains(['\u{fffe}', '\u{ffff}', '\u{1b}']), "{xml}");
    assert!(
        xml.contains(r#"<testsuites name="edge20" tests="1" failures="0" errors="0">"#),
        "{xml}"
    );
}

#[test]
fn an_error_that_nobody_reads_still_exits_with_2() {
    for words in [["fight", "lost.toml"], ["fight", "--lost"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_edge20"));
        assert_eq!(command.args(words).stderr(writer).status().unwrap().code(), Some(2));
    }
}
