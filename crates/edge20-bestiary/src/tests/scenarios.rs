use edge20_model::creature::abilities::Immunity;
use edge20_model::creature::*;
use edge20_model::input::{MemoryFiles, Result, Source};
use edge20_model::testing::assert_says;

use crate::{Bestiary, Party, Scenario};

fn parse(text: &str) -> Result<Scenario> {
    Scenario::parse(&Source::new("fight.toml", text), &MemoryFiles::default())
}

#[test]
fn every_built_in_loads_and_prints_back() {
    for built_in in Scenario::BUILT_IN {
        let scenario = Scenario::built_in(built_in.name).unwrap();
        assert_eq!(parse(&scenario.to_toml()).unwrap(), scenario, "{}", built_in.name);
    }
}

#[test]
fn every_standard_party_meets_every_starter_creature() {
    for name in Party::STANDARD {
        let party = Party::standard(name).unwrap();
        for monster in Bestiary::starter().monsters() {
            let scenario = party.against(monster).unwrap();
            assert_eq!(parse(&scenario.to_toml()).unwrap().creatures, scenario.creatures);
        }
    }
}

const HERO: &str =
    "[[party]]\nname = \"Hero\"\nhp = 20\nac = 15\nattack = \"sword +5 melee (1d8)\"\n";
const OGRES: &str = "[[foes]]\nfrom = \"ogre\"\ncount = 2\n";

/// The hero has these further lines, from line 6.
fn hero_with(lines: &str) -> Result<Scenario> {
    parse(&format!("{HERO}{lines}\n{OGRES}"))
}

fn names(scenario: &Scenario) -> Vec<&str> {
    scenario.creatures.iter().map(|creature| creature.name.as_str()).collect()
}

#[test]
fn defaults_are_filled_in_and_a_count_is_spelt_out() {
    let scenario = hero_with("").unwrap();
    assert_eq!((scenario.name(), scenario.max_rounds, scenario.flanking), ("fight", 100, true));
    assert_eq!(names(&scenario), ["Hero", "Ogre 1", "Ogre 2"]);
    let hero = &scenario.creatures[0];
    assert_eq!((hero.touch_ac, hero.flat_footed_ac, hero.con, hero.fort), (15, 15, Some(10), 0));
    assert_eq!((scenario.creatures[2].side, scenario.creatures[2].hp), (Side::Foes, 29));
}

#[test]
fn the_back_rank_shoots() {
    let front = hero_with("").unwrap();
    let ogre = &front.creatures[1];
    assert_eq!((&*ogre.routine[0].name, &*ogre.ranged_routine[0].name), ("greatclub", "javelin"));
    assert_eq!(front.with("Ogre.rank=back").unwrap().creatures[1].routine[0].name, "javelin");
}

#[test]
fn a_type_brings_its_immunities() {
    let of = |kind: &str| {
        let hero = hero_with(&format!("type = \"{kind}\"")).unwrap().creatures[0].clone();
        let all = [Immunity::Criticals, Immunity::Stun, Immunity::Poison, Immunity::Flanking];
        let [criticals, stun, poison, flanking] = all.map(|it| hero.immune.contains(&it));
        [criticals, stun, poison, flanking, hero.dies_at_zero]
    };
    assert_eq!(of("Undead"), [true, true, true, false, true]);
    assert_eq!(of("plant"), [true, true, true, false, false]);
    assert_eq!(of("ooze"), [true, true, true, true, false]);
    assert_eq!(of("vermin swarm"), [true, true, false, true, false]);
    assert_eq!(of("giant"), [false; 5]);
}

#[test]
fn damage_reduction_says_what_passes_it() {
    let passed_by = |text: &str| text.parse::<Reduction>().unwrap().passed_by;
    assert_eq!(passed_by("10/Silver or good"), [["silver"], ["good"]]);
    assert_eq!(passed_by("15/cold iron and good"), [["cold iron", "good"]]);
    assert!(passed_by("5/—").is_empty());
    let gargoyle = &Bestiary::starter().find("gargoyle").unwrap().creature;
    assert_eq!(gargoyle.routine[0].bypasses, ["magic", "piercing", "slashing"]);
}

#[test]
fn paths_start_from_the_scenario() {
    let files = MemoryFiles::default()
        .with("camp/beasts.csv", "Name,HP,AC,Touch,Flat,Attack\nYeti,30,14,9,13,slam +6 (1d8+4)")
        .with("camp/my.toml", "edge.step = 3");
    let text = format!(
        "rules = \"flat+my.toml\"\nbestiary = \"beasts.csv\"\n{HERO}[[foes]]\nfrom = \"Yeti\"\nac = 18"
    );
    let scenario = Scenario::parse(&Source::new("camp/fight.toml", text), &files).unwrap();
    let yeti = &scenario.creatures[1];
    assert_eq!((yeti.hp, yeti.ac, yeti.touch_ac, yeti.flat_footed_ac), (30, 18, 9, 17));
    assert_eq!(
        edge20_model::Rules::for_scenario(&scenario, &[], &files).unwrap().keys.edge.step,
        3
    );
}

#[test]
fn one_number_changes_after_loading() {
    let scenario = hero_with("").unwrap();
    assert_eq!(names(&scenario.with("ogre.count=1").unwrap()), ["Hero", "Ogre"]);
    let changed = ["Hero.attack_bonus=+2", "Hero.damage_bonus=-1", "party.fate=2", "max_rounds=3"]
        .iter()
        .fold(scenario.clone(), |scenario, change| scenario.with(change).unwrap());
    let hero = &changed.creatures[0];
    assert_eq!((hero.routine[0].bonus, hero.routine[0].damage.bonus, hero.fate), (7, -1, Some(2)));
    assert_eq!(changed.max_rounds, 3);
    assert_eq!(parse(&changed.to_toml()).unwrap(), changed);
    assert_says(scenario.with("Hreo.hp=3"), &["`Hero`"]);
    assert_says(scenario.with("Hero.hp=0"), &["from 1 to 10000"]);
    assert_says(scenario.with("Ogre.count=64"), &["65 creatures"]);
}

#[test]
fn triggers_read_as_plain_words() {
    let any = i16::MAX;
    for (text, expected) in [
        ("An ally is dying", vec![Trigger::Is(Subject::Ally, Test::Dying)]),
        ("I bleed 5 or more", vec![Trigger::Is(Subject::Me, Test::Bleeds { at_least: 5 })]),
        ("an ally is below half", vec![Trigger::Is(Subject::Ally, Test::Hurt { percent: 50 })]),
        ("one of us is under 30%", vec![Trigger::Is(Subject::AnyOfUs, Test::Hurt { percent: 30 })]),
        ("only one foe is up", vec![Trigger::FoesUp { from: 1, to: 1 }]),
        ("after round 2", vec![Trigger::Round { from: 3, to: any }]),
        (
            "three foes are up and round 1",
            vec![Trigger::FoesUp { from: 3, to: any }, Trigger::Round { from: 1, to: 1 }],
        ),
    ] {
        assert_eq!(text.parse::<triggers::When>().unwrap().triggers, expected, "{text}");
    }
}

#[test]
fn an_action_that_can_never_fire_says_why() {
    for (actions, says) in [
        ("{ do = 'aim' }", "ranged weapon"),
        ("{ do = 'attack' }, { do = 'first aid' }", "stands before it"),
        (
            "{ do = 'attack', when = 'rounds 1-3' }, { do = 'rage', when = 'round 2' }",
            "stands before it",
        ),
        ("{ do = 'rage', uses = 0 }", "0 uses"),
        ("{ do = 'heal', amount = '1d8', level = 2 }", "none of level 2"),
        ("{ do = 'rage', when = 'three foes are up' }", "has 2"),
        ("{ do = 'first-aid', when = 'an ally is dying' }", "there is none"),
        ("{ do = 'rage', when = 'round 101' }", "max_rounds"),
        ("{ do = 'rage', when = 'round 1 and round 2' }", "no round"),
        ("{ do = 'rage', when = 'I am dying' }", "cannot act"),
    ] {
        let result = hero_with(&format!("slots = [0, 1]\nactions = [{actions}]"));
        assert_says(result, &["fight.toml:7", "can never fire", says]);
    }
    assert!(hero_with("actions = [{ do = 'attack', uses = 1 }, { do = 'rage' }]").is_ok());
}

#[test]
fn faults_are_given_their_line() {
    for (line, says) in [
        ("initative = 2", "`initiative`"),
        ("sneak = \"1d\"", "`1d`"),
        ("target = \"weekest\"", "`weakest`"),
        ("type = \"undaed\"", "`undead`"),
        ("dr = \"10/slver\"", "`silver`"),
        ("resist = { fire = 5000 }", "0 to 1000"),
        ("cohort_of = \"Hero\"", "unknown leader"),
        ("from = \"Orge\"", "`Ogre`"),
        ("riders = [{ on = 'swrod', damage = '1d6' }]", "`sword`"),
        ("riders = [{ damage = '1d6', later = { rounds = 15, damage = 1 } }]", "1 to 14"),
        ("actions = [{ do = 'rage', when = 'an ally is dyng' }]", "`an ally is dying`"),
        ("actions = [{ do = 'rage', when = 'the moon is full' }]", "unknown trigger"),
        ("actions = [{ do = 'rage', damage = '1d6' }]", "means nothing"),
    ] {
        assert_says(hero_with(line), &["fight.toml:6", says]);
    }
    assert_says(parse(HERO), &["fight.toml", "`foes` is empty"]);
    assert_says(
        parse(&format!("{OGRES}{}", HERO.replace("hp = 20", "hp = 0"))),
        &["fight.toml:6", "`hp`"],
    );
    assert_says(
        parse(&format!("{OGRES}{}", HERO.replace("1d8", "100d100/x4"))),
        &["fight.toml:8", "40000"],
    );
    assert_says(
        parse(&format!("{OGRES}{}", HERO.replace(" (1d8)", ""))),
        &["fight.toml:8", "no damage"],
    );
}

#[test]
fn rogues_from_level_8_and_barbarians_from_5_cannot_be_flanked() {
    let parties = ["level-1", "level-5", "level-10", "level-15"].map(|name| {
        crate::Party::standard(name)
            .unwrap()
            .against(Bestiary::starter().find("orc").unwrap())
            .unwrap()
    });
    let built_in = Scenario::BUILT_IN.iter().map(|known| Scenario::built_in(known.name).unwrap());
    for scenario in built_in.chain(parties) {
        for creature in &scenario.creatures {
            let from =
                [("Rogue", 8), ("Barbarian", 5)].into_iter().find(|it| it.0 == creature.name);
            if let Some((_, from)) = from {
                assert_eq!(
                    creature.immune.contains(&Immunity::Flanking),
                    creature.level >= from,
                    "{}",
                    scenario.name()
                );
            }
        }
    }
}

#[test]
fn an_ability_that_is_written_out_is_no_longer_listed() {
    let listed = "ignored = ['Breath weapon (2d6 fire)', 'immunity to poison', 'poison', 'rage']
        unused_feats = ['Power Attack', 'Cleave']
        riders = [{ name = 'poison', damage = 1 }]
        actions = [{ do = 'spell', name = 'fiery breath', damage = 7, uses = 1 }, { do = 'power-attack', trade = 2 }]";
    let hero = &hero_with(listed).unwrap().creatures[0];
    assert_eq!(hero.ignored, ["immunity to poison", "rage"]);
    assert_eq!(hero.unused_feats, ["Cleave"]);
}
