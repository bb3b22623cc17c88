//! attack, roll, table, audit, damage and downtime.

use assert_cmd::Command;
use serde_json::{Value, json};

const AXE: &str = "greataxe +12/+7 melee (1d12+7/x3)";

/// Runs `words`, then `more` as they are, and returns stdout and stderr.
#[track_caller]
fn exits(code: i32, words: &str, more: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_edge20"));
    let done = command.args(words.split(' ')).args(more).assert().code(code);
    let output = done.get_output();
    String::from_utf8([&output.stdout[..], &output.stderr[..]].concat()).unwrap()
}

#[track_caller]
fn answer(words: &str, more: &[&str]) -> Value {
    serde_json::from_str(&exits(0, words, &[more, &["--json"]].concat())).unwrap()
}

#[test]
fn attack_takes_negative_numbers() {
    for bonus in ["-1", "−1"] {
        let odds = answer("attack --ac 10 --edge -4", &[bonus]);
        assert_eq!([&odds["need"], &odds["edge"]], [11, -4]);
        assert_eq!(odds["exact"]["hit"], 0.25);
        for key in ["hit", "critical", "fumble", "damage"] {
            let bound = |end: &str| odds["sampled"][key][end].as_f64().unwrap();
            assert!(bound("low") <= bound("value") && bound("value") <= bound("high"));
        }
        assert_eq!(answer("roll will --dc 10", &[bonus])["exact"]["success"], 0.5);
    }
}

#[test]
fn attack_explains_itself() {
    let text = exits(0, "attack +7 --ac 18 --attacker shaken --defender prone", &[]);
    assert!(text.contains("shaken −1, target prone +2 → +1") && text.contains("edge+house"));
    assert!(exits(0, "attack +7 --ac 18 --edge 2 --rules srd", &[]).contains("is ignored"));
}

#[test]
fn samples_depend_on_the_seed_alone() {
    let sampled =
        |flags: &str| answer(&format!("attack --ac 20 {flags}"), &[AXE])["sampled"].clone();
    assert_eq!(sampled("--threads 1 --simd portable"), sampled("--threads 2"));
    assert_ne!(sampled("--seed 1"), sampled("--seed 2"));
}

#[test]
fn table_gives_edge_beside_flat_in_every_format() {
    let rows = answer("table", &[]);
    let rows = rows.as_array().unwrap();
    assert!(rows.contains(&json!({"rules": "edge", "need": 11, "edge": 4, "hit": 0.75})));
    assert!(rows.contains(&json!({"rules": "flat", "need": 11, "edge": 4, "hit": 0.9})));
    for (format, piece) in [
        ("text", " 75/90"),
        ("csv", "\nflat,11,4,0.9\n"),
        ("markdown", "| 70/80 | 75/90 |\n"),
        ("wiki", "|| 70/80 || 75/90\n"),
    ] {
        assert!(exits(0, "table --format", &[format]).contains(piece), "{format}");
    }
}

#[test]
fn a_rule_sets_name_stays_text_in_a_table() {
    let table = |format| exits(0, "table --rules edge+edge.gain=[-1,0] --format", &[format]);
    assert!(table("csv").contains("\n\"edge+edge.gain=[-1,0]\",1,"));
    assert!(table("wiki").contains("gain=&#91;-1,0&#93;"));
}

#[test]
fn audit_exits_with_its_verdict() {
    assert_eq!(answer("audit", &[])["falls_off"], false);
    assert!(exits(1, "audit --rules flat", &[]).starts_with("flat falls off the RNG."));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cursed.toml");
    std::fs::write(&file, "[conditions.cursed]\nflat = { will = -1 }\n").unwrap();
    let text = exits(1, "audit --rules", &[&format!("edge+{}", file.display())]);
    assert!(text.contains("With cursed on the roller (−1 flat), a Will save that needed 20"));
}

#[test]
fn damage_sets_rules_side_by_side() {
    let sets =
        &answer("damage --ac 20 --single --hp 43 --acs 18..19 --beside srd", &[AXE])["results"];
    // A critical is a 20 confirmed 65% of the time: 12 × 3 + 7 under the house rule.
    assert_eq!([&sets[0]["highest"], &sets[1]["highest"]], [43, 57]);
    assert!((sets[0]["drops"][0]["chance"].as_f64().unwrap() - 0.0325).abs() < 1e-12);
    assert_eq!(sets[1]["by_ac"][1]["ac"], 19);
    assert!(exits(0, "damage --ac 20", &[AXE]).contains("before the last swing in 1.75%"));
}

#[test]
fn downtime_answers_each_question() {
    assert_eq!(answer("downtime identify +8 --caster-level 9", &[])["chance"], 0.5);
    let recharge = "downtime recharge 8 --caster-level 9 --spell-level 3 --charges 10";
    assert_eq!(answer(recharge, &[])["spells"]["mean"], 20.0);
    assert!(exits(0, recharge, &["--item", "rod"]).contains("only wands and staves"));
    assert!(exits(0, "downtime craft pauldron -3", &[]).contains("never meets"));
    assert_eq!(answer("downtime levels", &[])["levels"][19]["fate_points"], 14);
}

#[test]
fn bad_input_exits_with_2_and_a_fix() {
    for (words, more, fix) in [
        ("attack +7 --ac 18 --attacker shakn", &[][..], "`shaken`"),
        ("attack +7 --ac 18 --sneak 1d", &[], "1d6"),
        ("attack +99999 --ac 18", &[], "-1000 to 1000"),
        ("roll wil 1 --dc 3", &[], "`will`"),
        ("damage +7 --ac 18", &[], "attack line"),
        ("damage +7/+2 --ac 18", &[], "attack line"),
        ("damage --ac 18 --acs 30..10", &[AXE], "lower AC first"),
        ("downtime craft darkflam 3", &[], "`darkflame`"),
    ] {
        assert!(exits(2, words, more).contains(fix), "{words}");
    }
}
