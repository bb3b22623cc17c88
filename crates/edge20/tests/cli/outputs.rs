//! No command writes over what it reads, or twice to one file.
#![cfg(unix)]

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use super::files::run_in;

const FILES: [(&str, &str); 5] = [
    (
        "p/gate.toml",
        "[[check]]\nscenario = 'fight'\nrules = 'edge+variant.toml'\n\
         metric = 'rounds'\nbetween = [0, 99]",
    ),
    ("p/fight", "party = 'level-1'\nbestiary = 'beasts.svg'\n[[foes]]\nfrom = 'Yeti'"),
    ("p/beasts.svg", "Name,HP,AC,Attack\nYeti,9,12,slam +2 melee (1d4)"),
    ("p/variant.toml", "edge.step = 3"),
    (
        "drift.toml",
        "baseline = 'main.toml'\n[[check]]\nscenario = 'duel'\nagainst = 'baseline'\n\
         metric = 'rounds'\nbetween = [-99, 99]",
    ),
];

fn project() -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("p")).unwrap();
    for (name, text) in FILES {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (target, link) in [("p", "q"), ("p/variant.toml", "link.svg"), ("new.xml", "dangling")] {
        symlink(target, folder.path().join(link)).unwrap();
    }
    folder
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let folder = project();
    for words in [
        "gate p/gate.toml --save-baseline p/variant.toml",
        "gate p/gate.toml --junit ./q/fight",
        "gate p/gate.toml --markdown lost/../p/beasts.svg",
        "gate q/gate.toml --junit p/gate.toml",
        "gate p/gate.toml --junit link.svg",
        "sweep p/fight max_rounds=1,2 --chart q/beasts.svg",
        "sweep duel max_rounds=1,2 --beside p/variant.toml --chart link.svg",
        "gauntlet p/beasts.svg --chart p/./beasts.svg",
    ] {
        let [result, error] = run_in(folder.path(), 2, words);
        assert!(result.is_empty() && error.contains("would write over"), "{words}: {error}");
    }
    for (name, text) in FILES {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_baseline_may_be_saved_again_but_not_lost_to_a_result() {
    let folder = project();
    for _ in 0..2 {
        run_in(folder.path(), 0, "gate drift.toml --save-baseline main.toml --trials 500");
    }
    assert!(
        run_in(folder.path(), 2, "gate drift.toml --junit main.toml")[1].contains("write over")
    );
}

#[test]
fn two_outputs_to_one_file_are_refused() {
    let folder = project();
    for pair in ["new.xml ./new.xml", "new.xml dangling", "p/a/b q/a/b", "new.xml a/../new.xml"] {
        let words = format!("gate p/gate.toml --junit {}", pair.replace(' ', " --markdown "));
        assert!(run_in(folder.path(), 2, &words)[1].contains("two outputs"), "{pair}");
    }
    assert!(!folder.path().join("new.xml").exists());
    run_in(folder.path(), 0, "gate p/gate.toml --junit /dev/null --markdown /dev/null");
}

#[test]
#[cfg(target_os = "linux")]
fn a_redirected_stream_counts_as_its_file() {
    let folder = project();
    let gate = |words: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_edge20"));
        command.current_dir(folder.path().join("p")).args(words.split(' '));
        command
    };
    let stdin = File::open(folder.path().join("p/gate.toml")).unwrap();
    let read = gate("gate - --junit gate.toml").stdin(stdin).output().unwrap();
    assert!(String::from_utf8_lossy(&read.stderr).contains("write over"));
    let stdout = File::create(folder.path().join("p/out")).unwrap();
    let written = gate("gate gate.toml --junit out").stdout(stdout).output().unwrap();
    assert!(String::from_utf8_lossy(&written.stderr).contains("two outputs"));
}
