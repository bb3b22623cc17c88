//! compare --ablate, spiral, sweep, gate, day and gauntlet.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use super::files::{json_in, run_in};

fn json(words: &str) -> Value {
    json_in(Path::new("."), words)
}

fn duel_check(name: &str, keys: &str) -> String {
    format!("[[check]]\nname = '{name}'\nscenario = 'duel'\nmetric = 'party_wins'\n{keys}\n")
}

#[test]
fn switched_rules_keep_the_keys_of_compare_and_can_be_played_by_name() {
    for flag in ["--ablate", "--rulings"] {
        let answer = json(&format!("compare duel flat+house {flag} --trials 5k"));
        let first = &answer["variants"][0];
        let rules = first["rules"].as_str().unwrap();
        let again = json(&format!("compare duel flat+house {rules} --trials 5k"));
        assert_eq!(answer["base"], again["base"]);
        assert_eq!(first["difference"], again["variants"][0]["difference"]);
    }
    run_in(Path::new("."), 2, "compare duel flat edge --ablate");
}

#[test]
fn the_spiral_defaults_to_fights_in_which_both_sides_bleed() {
    let spirals = json("spiral --trials 2k");
    assert_eq!(spirals.as_array().unwrap().len(), 2);
    assert!(spirals.as_array().unwrap().iter().all(|it| it["warnings"][0].is_null()));
}

#[test]
fn a_sweep_agrees_with_a_plain_fight_and_draws_its_chart() {
    let folder = tempdir().unwrap();
    let sweep = json_in(folder.path(), "sweep duel Ogre.count=1..2 --trials 3k --chart a.svg");
    assert_eq!(sweep["points"][0]["figures"][0], json("fight duel --trials 3k")["party_wins"]);
    assert!(fs::read_to_string(folder.path().join("a.svg")).unwrap().contains("Ogre.count"));
    let two = "sweep duel Ogre.initiative=-1,1 stun.rounds=1,2 --trials 100";
    let [csv, _] = run_in(folder.path(), 0, &format!("{two} --format csv --chart b.png"));
    assert!(csv.starts_with("Ogre.initiative,stun.rounds,rules,metric,value,low,high\n-1,1,edge"));
    assert!(fs::read(folder.path().join("b.png")).unwrap().starts_with(b"\x89PNG"));
    run_in(folder.path(), 2, &format!("{two} --chart c.gif"));
}

#[test]
fn a_gate_exits_with_its_verdict_and_keeps_names_as_text() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for (band, code, verdict, element) in [
        ("[0.1, 0.9]", 0, "pass", "failures=\"0\" errors=\"0\""),
        ("[0.9, 1]", 1, "fail", "<failure"),
        ("[0.34, 0.36]", 3, "inconclusive", "<error"),
    ] {
        let gate = duel_check("<b> | *a*", &format!("between = {band}"));
        fs::write(folder.path().join("gate.toml"), gate).unwrap();
        let words = "gate gate.toml --trials 2k --junit j.xml --markdown m.md --json";
        let answer: Value = serde_json::from_str(&run_in(folder.path(), code, words)[0]).unwrap();
        assert_eq!(answer["checks"][0]["verdict"], verdict);
        assert!(read("j.xml").contains(element) && !read("j.xml").contains("<b>"));
        assert!(!read("m.md").contains("<b>") && !read("m.md").contains("*a*"));
    }
    let before = read("gate.toml");
    run_in(folder.path(), 2, "gate gate.toml --save-baseline ./gate.toml");
    assert_eq!(read("gate.toml"), before);
}

#[test]
fn a_saved_baseline_catches_a_later_change() {
    let folder = tempdir().unwrap();
    let gate = duel_check("drift", "against = 'baseline'\nbetween = [-0.02, 0.02]");
    fs::write(folder.path().join("gate.toml"), gate).unwrap();
    run_in(folder.path(), 2, "gate gate.toml");
    run_in(folder.path(), 0, "gate gate.toml --save-baseline main.toml --trials 200k");
    run_in(folder.path(), 0, "gate gate.toml --baseline main.toml --seed 5");
    run_in(folder.path(), 1, "gate gate.toml --baseline main.toml --set injury.dc_base=40");
}

#[test]
fn the_example_day_is_passed_back_and_flags_lay_over_it() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("my.toml"), &run_in(folder.path(), 0, "day --example")[0])
        .unwrap();
    let [built_in, copy] =
        ["caves", "my.toml"].map(|day| json_in(folder.path(), &format!("day {day} --trials 200")));
    assert_eq!(built_in, copy);
    let short = json("day caves --fight ogre --fight duel --max-fights 3 --trials 200");
    assert_eq!(short["fights"], serde_json::json!(["ogre", "duel", "ogre"]));
    let [_, error] = run_in(folder.path(), 2, "day --party level-5 --fight Orge");
    assert!(error.contains("`Ogre`"), "{error}");
}

#[test]
fn the_gauntlet_has_a_row_for_each_creature_in_the_range() {
    let [csv, _] = run_in(Path::new("."), 0, "gauntlet --cr 1/4..1/3 --trials 100 --format csv");
    let names: Vec<_> = csv.lines().filter_map(|line| line.split(',').next()).collect();
    assert_eq!(names, ["creature", "Kobold", "Goblin", "Skeleton"]);
}

#[test]
fn compare_sweep_and_gauntlet_name_rules_parties_and_bestiaries_alike() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("b.csv"), "Name,HP,AC,Attack\nYeti,30,14,slam +6 melee (2d6+4)")
        .unwrap();
    let commands = [
        ("compare Yeti", "/variants/0/difference/party_wins"),
        ("sweep Yeti Yeti.hp=30", "/points/0/differences/0"),
        ("gauntlet", "/creatures/0/difference"),
    ];
    let mut figures = Vec::new();
    for (command, figure) in commands {
        for rules in
            ["--against srd", "--rules edge+house --against srd", "--rules srd --beside edge+house"]
        {
            let words = format!("{command} {rules} --party level-1 --bestiary b.csv --trials 2k");
            figures.push(json_in(folder.path(), &words).pointer(figure).unwrap().clone());
        }
    }
    assert_ne!(figures[0]["value"], 0.0);
    assert!(figures.iter().all(|figure| *figure == figures[0]), "{figures:?}");
}
