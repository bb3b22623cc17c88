//! fight --exact.

use assert_cmd::Command;
use serde_json::Value;

#[track_caller]
fn fight(code: i32, words: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_edge20"));
    let done = command.arg("fight").args(words.split(' ')).assert().code(code);
    let output = done.get_output();
    String::from_utf8(if code == 0 { &output.stdout } else { &output.stderr }.clone()).unwrap()
}

#[test]
fn the_duel_is_solved_to_a_millionth() {
    let answer: Value = serde_json::from_str(&fight(0, "duel --exact --json")).unwrap();
    let wins = |key: &str| answer["party_wins"][key].as_f64().unwrap();
    assert_eq!(answer["trials"], 0);
    assert!(wins("low") <= wins("value") && wins("high") - wins("low") < 1e-6);
    // A separate implementation sampled 0.3485, with a standard error of 0.00024.
    assert!((wins("value") - 0.3485).abs() < 0.001);
}

#[test]
fn exact_figures_are_shown_without_intervals() {
    let text = fight(0, "duel --exact --rules srd");
    assert!(text.contains("Rules srd; exact") && !text.contains('±'), "{text}");
}

#[test]
fn what_cannot_be_solved_is_bad_input() {
    assert!(fight(2, "raiders --exact").contains("one against one"));
    assert!(fight(2, "duel --exact --error 0.01").contains("cannot be used with"));
}
