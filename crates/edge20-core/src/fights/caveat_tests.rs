//! What stands beside a result.

use crate::MemoryFiles;
use crate::ask::{Answer, Part, Request, SweepQuestion, ask};
use crate::fights::Fight;
use crate::odds::AttackRequest;
use crate::studies::{DayOptions, GauntletRequest};

const SWORD: &str = "attack = 'longsword +5 melee (1d8+2)'";

/// A hero and a foe, each of 20 hit points and AC 15 unless its keys say otherwise.
fn file(terms: &str, hero: &str, foe: &str) -> MemoryFiles {
    let creature = |side: &str, name: &str, keys: &str| {
        let usual = [("hp =", "hp = 20"), ("ac =", "ac = 15"), ("attack =", SWORD)];
        let usual = usual.iter().filter(|(key, _)| !keys.contains(key)).map(|it| it.1);
        format!("[[{side}]]\nname = '{name}'\n{}\n{keys}\n", usual.collect::<Vec<_>>().join("\n"))
    };
    let (hero, foe) = (creature("party", "Hero", hero), creature("foes", "Foe", foe));
    let gate = "[[check]]\nscenario = 'f.toml'\nmetric = 'rounds'\nbetween = [0, 1000]";
    MemoryFiles::default()
        .with("f.toml", &format!("{terms}\n{hero}{foe}"))
        .with("foes.toml", &foe)
        .with("gate.toml", gate)
}

fn fight(request: Request, files: &MemoryFiles) -> Fight {
    match ask(&request, files).unwrap() {
        Answer::Fight(fight) => fight,
        other => panic!("{other:?}"),
    }
}

fn sampled(files: &MemoryFiles) -> Fight {
    fight(Request::fight("f.toml").trials(10_000), files)
}

fn caveats(terms: &str, hero: &str, foe: &str) -> Vec<String> {
    fight(Request::fight("f.toml").trials(1), &file(terms, hero, foe)).caveats
}

#[test]
fn twelve_harmless_foes_are_named_once_beside_the_headline_of_every_answer() {
    let shadows = "count = 12\nattack = 'incorporeal touch +3 melee (1d6 Str)'\n\
        ignored = ['spawn']\nunused_feats = ['Dodge']\nguessed = ['touch AC']\nunread = ['Aura: 3']";
    let files = file("", "", shadows);
    let day = DayOptions::default().fights(["f.toml"]);
    for request in [
        Request::fight("f.toml"),
        Request::compare("f.toml").against("srd").beside(["flat"]),
        Request::log("f.toml", "0").beside(["srd"]),
        Request::ablate("f.toml"),
        Request::spiral(&["f.toml"]),
        Request::sweep(SweepQuestion::new("f.toml", ["Foe.ac=10,20"])),
        Request::day(None, day).party("f.toml"),
        Request::gate("gate.toml", None),
    ] {
        let answer = ask(&request.trials(64), &files).unwrap();
        let (outline, records) = (answer.outline(), answer.records());
        let at = outline.parts.iter().position(|part| matches!(part, Part::Notes(_))).unwrap();
        assert!(at <= 3, "{outline:?}");
        let everywhere = [format!("{:?}", outline.parts), format!("{:?}", records.rows)];
        for said in [
            "The foes (Foe) can do no harm to the party",
            "Ignored for Foe: spawn",
            "Feats not used by Foe: Dodge.",
            "Guessed for Foe: touch AC.",
            "Not read for Foe: Aura: 3.",
        ] {
            assert!(format!("{:?}", outline.parts[at]).contains(said), "{said}: {outline:?}");
            assert_eq!(everywhere.each_ref().map(|text| text.matches(said).count()), [1, 1]);
        }
    }
    let gauntlet = Request::gauntlet(GauntletRequest::default()).party("f.toml");
    let answer = ask(&gauntlet.bestiary("foes.toml").trials(64), &files).unwrap();
    assert!(answer.caveats().unwrap()[0].starts_with("Foe can do no harm to the party"));
}

#[test]
fn harm_is_ruled_out_only_where_no_dice_could_do_it() {
    let is_harmless = |hero: &str, foe: &str| {
        let files = file("rules = 'srd'\nmax_rounds = 20", hero, foe);
        let fight = sampled(&files);
        let said = fight.caveats.iter().any(|it| it.starts_with("The party (Hero) can do no harm"));
        let [hero, foe] = &fight.figures.creatures[..] else { panic!() };
        assert_eq!(said, hero.damage_dealt.value + foe.dropped.value == 0.0, "{hero:?}");
        said
    };
    // The sword's highest is 10, and 20 on a critical hit.
    assert!(is_harmless("", "dr = 20"));
    assert!(!is_harmless("", "dr = 19"));
    assert!(is_harmless("", "dr = 10\nimmune = ['criticals']"));
    assert!(!is_harmless("", "dr = 9\nimmune = ['criticals']"));
    let trades = "actions = [{ do = 'power attack', trade = 1 }]";
    assert!(!is_harmless(trades, "dr = 20"));
    let burns = "attack = 'touch +5 melee touch (2d6 fire)'";
    assert!(is_harmless(burns, "immune = ['fire']"));
    assert!(!is_harmless(burns, "immune = ['cold']"));
    let drains =
        "attack = 'touch +5 melee touch'\nriders = [{ name = 'drain', con_damage = '2d6' }]";
    assert!(!is_harmless(drains, ""));
    assert!(is_harmless(drains, "type = 'undead'"));
    assert!(is_harmless("conditions = ['helpless']", ""));
}

#[test]
fn a_bow_has_caveats_only_where_it_is_shot() {
    let archer = "attack = 'longsword +5 melee (1d8+2) or longbow +5 ranged (1d8 plus sleep)'";
    assert_eq!(caveats("", archer, ""), [""; 0]);
    assert_eq!(caveats("opening_rounds = 1", archer, ""), ["Ignored for Hero: sleep."]);
}

#[test]
fn a_weapon_of_no_known_type_is_a_guess_where_its_type_would_matter() {
    let odd = "attack = 'zorg +5 melee (1d8+2)'";
    assert!(caveats("", odd, "dr = '5/slashing'")[0].starts_with("Guessed for Hero: zorg"));
    assert_eq!(caveats("", odd, "dr = '5/magic'"), [""; 0]);
    assert_eq!(
        caveats("", &format!("{odd}\nbypasses = ['piercing']"), "dr = '5/slashing'"),
        [""; 0]
    );
}

#[test]
fn fate_points_spent_are_counted_and_told() {
    // The hero never acts, and any hit would kill: 19 faces in 20 hit, in the one round.
    let foe = "attack = 'slam +40 melee (1d4+200)'";
    let files = file("max_rounds = 1", "fate = 2\nconditions = ['helpless']", foe);
    let rules = "srd+fate.enabled=true";
    let exact = fight(Request::exact("f.toml").rules(rules), &files);
    assert!((exact.figures.party_fate_spent.value - 0.95).abs() < 1e-9, "{exact:?}");
    assert_eq!(exact.figures.foe_fate_spent.high, 0.0);
    let told =
        format!("Under {rules} the party spends 0.95 of its 2 fate points a fight, on average.");
    assert_eq!(exact.caveats.last(), Some(&told));

    // Six standard errors, which are √(0.95 × 0.05 / 10,000) each.
    let sampled = fight(Request::fight("f.toml").rules(rules).trials(10_000), &files);
    assert!((sampled.figures.party_fate_spent.value - 0.95).abs() < 0.0131);
    let day = Request::day(None, DayOptions::default().fights(["f.toml"])).party("f.toml");
    let Answer::Day(day) = ask(&day.rules(rules).trials(10_000), &files).unwrap() else { panic!() };
    assert!((day.base.fate_spent.value - 0.95).abs() < 0.0131);
    assert!(day.caveats.last().unwrap().contains("of its 2 fate points a day"));
}

#[test]
fn the_interval_of_damage_follows_from_the_weapon_and_not_from_the_target() {
    // One swing hits 1 time in 20 for 1d6: a mean of 0.175, with a variance of 91/120 − 0.175².
    let dummy = "hp = 9000\nac = 40\nattack = 'none'\nimmune = ['criticals']";
    let files = file("max_rounds = 1\nrules = 'srd'", "attack = 'club +0 melee (1d6)'", dummy);
    let dealt = sampled(&files).figures.creatures[0].damage_dealt;
    let textbook = 1.96 * (91.0 / 120.0 - 0.175f64.powi(2)).sqrt() / 100.0;
    assert!((dealt.half_width() / textbook - 1.0).abs() < 0.25, "{dealt:?}");
}

#[test]
fn a_draw_is_decided_in_no_round() {
    // Each round the hero wins with a natural 20, and the foe does nothing.
    let foe = "hp = 1\nac = 40\nattack = 'none'";
    let files = file("max_rounds = 2\nrules = 'srd'", "", foe);
    let exact = fight(Request::exact("f.toml"), &files);
    let last = exact.lengths.last().unwrap();
    assert!((last.chance.value - 0.95).abs() < 1e-9 && (last.decided.value - 0.0475).abs() < 1e-9);
    let outline = Answer::Fight(exact).outline();
    let rounds = outline.tables().find(|table| table.caption == ["Decided in round"]).unwrap();
    assert_eq!(rounds.rows, [["1", "5.00%"], ["2", "4.75%"], ["Never", "90.25%"]]);

    let sampled = sampled(&files);
    let decided: f64 = sampled.lengths.iter().map(|it| it.decided.value).sum();
    assert!((decided + sampled.figures.draws.value - 1.0).abs() < 1e-12);
}

#[test]
fn a_death_is_sought_under_every_rule_set() {
    // Fate turns aside the one blow that there is time for.
    let files =
        file("max_rounds = 1", "fate = 1\nattack = 'none'", "attack = 'slam +40 melee (1d4+200)'");
    let request = Request::log("f.toml", "dies:Hero").rules("srd+fate.enabled=true").trials(1000);
    assert!(ask(&request, &files).unwrap_err().to_string().contains("Hero dies in none of 1000"));
    let Answer::Log { logs } = ask(&request.beside(["srd"]), &files).unwrap() else { panic!() };
    assert_eq!(logs.iter().map(|log| log.creatures[0].dead).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_sweep_warns_of_each_key_that_changes_nothing() {
    let warnings = |axes: &[&str]| {
        let request = Request::sweep(SweepQuestion::new("f.toml", axes.to_vec())).trials(2000);
        let outline = ask(&request, &file("", "", "")).unwrap().outline();
        outline.notes().into_iter().map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(warnings(&["Foe.ac=10,20"]), [""; 0]);
    assert_eq!(warnings(&["Foe.will=3"]), [""; 0]);
    let idle = "Warning: Foe.will changes nothing: party_wins is the same at each of its values.";
    assert_eq!(warnings(&["Foe.ac=10,20", "Foe.will=1..3"]), [idle]);
    assert_eq!(warnings(&["Foe.will=1..3", "Foe.ac=10,20"]), [idle]);
    assert!(warnings(&["party.level=1..3"])[1].contains("party.level gives only fate points"));
    // Against the three lowest, only a natural 1 misses, whatever the conditions.
    let early = warnings(&["Foe.ac=-30,-25,-20,20"]);
    assert_eq!(early, ["Warning: Foe.ac changes nothing in party_wins from -30 to -20."]);
}

#[test]
fn an_attack_says_which_points_became_steps() {
    let notes = |rules: &str| {
        let request = Request::attack(AttackRequest::new("+5", 15).attacker(["lucky"]));
        let rules = format!("{rules}+conditions.lucky.flat.attack=1");
        let answer = ask(&request.rules(&rules), &MemoryFiles::default()).unwrap();
        answer.outline().notes().join(" ")
    };
    assert!(notes("edge").contains("The flat +1 of lucky is converted to +1 edge"));
    assert!(!notes("edge+edge.convert=none").contains("converted"));
    assert!(!notes("srd").contains("converted"));
}
