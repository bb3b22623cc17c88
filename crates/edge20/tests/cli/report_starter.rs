//! new, completions and every command's help.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::files::run_in;

#[test]
fn the_starter_runs_as_it_says() {
    let folder = tempdir().unwrap();
    let [told, _] = run_in(folder.path(), 0, "new mine");
    let commands: Vec<_> = told.lines().filter_map(|line| line.strip_prefix("  edge20 ")).collect();
    assert!(commands.contains(&"gate gate.toml"));
    for words in commands {
        let unbuilt = words.starts_with("report") && !cfg!(feature = "reports");
        let [_, error] = run_in(&folder.path().join("mine"), if unbuilt { 2 } else { 0 }, words);
        assert_eq!(error.contains("without the `reports` feature"), unbuilt);
    }
}

#[test]
fn new_overwrites_nothing() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("gate.toml"), "mine").unwrap();
    assert!(run_in(folder.path(), 2, "new")[1].contains("gate.toml"));
    assert_eq!(fs::read_to_string(folder.path().join("gate.toml")).unwrap(), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn new_finishes_what_an_interrupted_one_began() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let read = || {
        ["fight.toml", "variant.toml", "gate.toml"].map(|name| fs::read(folder.join(name)).unwrap())
    };
    run_in(folder, 0, "new");
    let whole = read();
    run_in(folder, 2, "new");
    fs::write(folder.join("variant.toml"), "").unwrap();
    fs::remove_file(folder.join("gate.toml")).unwrap();
    run_in(folder, 0, "new");
    assert!(read() == whole);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3);
}

#[test]
#[cfg(unix)]
fn a_command_that_is_killed_as_it_writes_leaves_no_part_of_a_file() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    run_in(folder, 0, "new whole");
    fs::write(folder.join("old.xml"), "the last result").unwrap();
    for words in [
        "new",
        "gate whole/gate.toml --junit old.xml",
        "sweep duel max_rounds=1,2 --trials 64 --chart new.svg",
    ] {
        // With no room for files, the first byte written brings a fatal signal.
        let script = format!("ulimit -c 0; ulimit -f 0; exec \"$0\" {words}");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(folder).args(["-c", &script, env!("CARGO_BIN_EXE_edge20")]);
        assert_eq!(shell.output().unwrap().status.code(), None, "{words} was not killed");
    }
    assert_eq!(fs::read_to_string(folder.join("old.xml")).unwrap(), "the last result");
    assert!(!folder.join("fight.toml").exists() && !folder.join("new.svg").exists());
    run_in(folder, 0, "new");
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let [script, _] = run_in(Path::new("."), 0, &format!("completions {shell}"));
        assert!(script.contains("flat-footed-ac"), "{shell}");
    }
}

#[test]
fn every_command_has_an_example() {
    let (mut waiting, mut seen) = (vec![String::new()], 0);
    while let Some(command) = waiting.pop() {
        let [help, _] = run_in(Path::new("."), 0, &format!("{command}--help"));
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        waiting.extend(
            names
                .filter(|name| !["", "help"].contains(name))
                .map(|name| format!("{command}{name} ")),
        );
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        let has_example = examples.contains(format!("edge20 {command}").trim_end());
        assert!(has_example || command.is_empty(), "`edge20 {command}--help` has no example");
        seen += 1;
    }
    assert!(seen > 12, "only {seen} commands were found");
}
