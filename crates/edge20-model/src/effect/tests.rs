use crate::input::MemoryFiles;
use crate::rules::{Die, RuleVariant};
use crate::testing::assert_says;
use crate::{Result, Rules};

fn load(text: &str) -> Result<Rules> {
    Rules::load("edge+my.toml", &[], &MemoryFiles::default().with("my.toml", text))
}

fn effect(keys: &str) -> Result<Rules> {
    load(&format!("[effects.mine]\n{}", keys.replace("; ", "\n")))
}

#[test]
fn a_mistake_in_a_formula_gets_its_line_and_a_mark() {
    let line = "  | when = \"hp < other.max_hq\"\n  |              ^^^^^^^^^^^^\n";
    let result = effect("on = 'hit'; kill = true; when = \"hp < other.max_hq\"");
    assert_says(result, &["my.toml:4: effect mine: unknown name", line, "`other.max_hp`?"]);
}

#[test]
fn an_effect_that_cannot_do_what_it_says_is_refused() {
    for (keys, says) in [
        ("on = 'hit'", "no result"),
        ("kill = true", "no moment"),
        ("on = 'hit'; while = 1; condition = 'shaken'", "not both"),
        ("on = 'turn-start'; heal = 'damage'", "`damage` is not known at turn-start"),
        ("on = 'miss'; heal = 'critical'", "`critical` is not known after a miss"),
        ("on = 'turn-end'; to = 'other'; kill = true", "only an attack has an `other`"),
        ("on = 'hit'; damage_becomes = 1", "is for \"dealing\""),
        ("on = 'dealing'; to = 'foes'; damage_becomes = 1", "not to a group"),
        ("on = 'struck'; attack = true", "`attack` is for"),
        ("on = 'hit'; save = 'will'; kill = true", "needs a `dc`"),
        ("on = 'hit'; condition = 'shakn'", "`shaken`?"),
        ("on = 'hit'; add = { luck = 1 }", "under [numbers]"),
        ("on = 'crit'; kill = true", "`critical`?"),
        ("on = 'hit'; kinds = ['poisn']; kill = true", "`poison`?"),
        ("while = 'hp < 5'; condition = 'stunned'", "cannot give `stunned`"),
        ("while = 'hp < 5'; condition = 'shaken'; rounds = 2", "`rounds` means nothing"),
    ] {
        assert_says(effect(keys), &["my.toml:", says]);
    }
}

#[test]
fn conditions_and_numbers_are_checked() {
    let looped = "[conditions.a]\nworsens_to = 'b'\n[conditions.b]\nworsens_to = 'A'";
    assert_says(load(looped), &["my.toml:2:", "a loop: a, b, a"]);
    assert_says(load("conditions.stunned.out = true"), &["cannot be `out`"]);
    assert_says(load("numbers.shaken = 1"), &["a number called `shaken`"]);
    assert_says(load("numbers.hit-pool = 1"), &["a number called `hit-pool`"]);
    assert_says(load("adjust.ac = 'ac + 1d4'"), &["no dice are rolled before the fight"]);
    assert_says(load("massive.threshold = 'round'"), &["`round` is not known"]);
    let many: String = (0..201).map(|n| format!("effects.e{n} = {{}}\n")).collect();
    assert_says(load(&many), &["at most 200 effects"]);
}

#[test]
fn a_later_layer_changes_an_effect_in_its_first_place() {
    let rules = Rules::built_in("morale+cleave+effects.losses.when=round+level > 3+house").unwrap();
    let names: Vec<_> = rules.keys.effects.keys().collect();
    assert_eq!(names, ["losses", "flight", "check-over", "cleave"]);
    let losses = &rules.keys.effects["losses"].value;
    assert_eq!(losses.when, Some(crate::formula::Formula::new("round+level > 3")));
    assert!(losses.add.len() == 2 && rules.keys.stun.enabled);
}

#[test]
fn every_variant_loads_by_name_and_prints_as_itself() {
    for variant in RuleVariant::ALL {
        let rules = Rules::built_in(&format!("edge+edge.step=2+{}", variant.name)).unwrap();
        assert_ne!(rules.keys, Rules::built_in("edge").unwrap().keys, "{}", variant.name);
        assert_eq!(load(&rules.to_toml()).unwrap().keys, rules.keys, "{}", variant.name);
    }
    let own = MemoryFiles::default().with("morale", "edge.step = 7");
    assert_eq!(Rules::load("morale", &[], &own).unwrap().keys.edge.step, 7);
}

#[test]
fn a_die_has_the_results_of_all_its_outcomes() {
    for (text, keep) in [
        ("4d6", (|faces| faces.iter().sum()) as fn(&[i16]) -> i16),
        ("5d4 keep middle", |faces| faces[2]),
        ("3d8, keep the highest", |faces| faces[2]),
        ("2D20 keep lowest", |faces| faces[0]),
    ] {
        let die: Die = text.parse().unwrap();
        let mut counted = std::collections::BTreeMap::new();
        for outcome in 0..die.outcomes() as i16 {
            let face = |nth: i16| outcome / die.sides.pow(nth as u32) % die.sides + 1;
            let mut faces: Vec<_> = (0..die.count).map(face).collect();
            faces.sort_unstable();
            *counted.entry(keep(&faces)).or_insert(0) += 1;
        }
        assert_eq!(die.results(), Vec::from_iter(counted), "{text}");
    }
    for text in ["6d6", "2d60", "1d1", "2d10+1", "4d20 keep middle", "4d6 keep highest 3", "20"] {
        assert_says(text.parse::<Die>(), &["cannot be the die"]);
    }
}

#[test]
fn a_threat_range_keeps_its_chance() {
    let threats = |die: &str| [20, 19, 18, 15].map(|from| die.parse::<Die>().unwrap().threat(from));
    assert_eq!(threats("3d6"), [16, 15, 14, 13]);
    // 5% is never nothing; 15% and 30% of a d10 are a tie and a match.
    assert_eq!(threats("1d10"), [10, 10, 10, 8]);
}
