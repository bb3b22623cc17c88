//! The odds of one attack, tied to those of a fight that consists of it.

use crate::odds::{AttackRequest, attack};
use crate::{MemoryFiles, Rules, Run, Scenario, Source, fights};

fn request(line: &str, ac: i32) -> AttackRequest {
    AttackRequest { attack: line.into(), ac, ..AttackRequest::default() }
}

fn mean(rules: &str, request: &AttackRequest) -> f64 {
    attack(&Rules::built_in(rules).unwrap(), request, None).unwrap().exact.damage
}

#[test]
fn an_attack_deals_what_a_fight_of_one_attack_does() {
    let stacks: [(&[&str], &[&str]); 6] = [
        (&[], &[]),
        (&["shaken", "sickened"], &["cover"]),
        (&["flanking"], &[]),
        (&["blinded"], &["stunned", "prone"]),
        (&["fatigued", "exhausted"], &["concealment", "denied-dex"]),
        (&["entangled"], &["helpless", "prone"]),
    ];
    let lines = [
        "+1 icy burst rapier +7 melee (1d4+1/18-20 plus 1d2 cold)",
        "shortbow +4 ranged (1d4-2/x3)",
        "shock +6 melee touch (1d4 electricity)",
    ];
    for spec in ["srd", "edge", "flat+house", "edge+house"] {
        for ((attacker, defender), line) in
            stacks.iter().flat_map(|it| lines.map(|line| (it, line)))
        {
            let names = |list: &[&str]| list.iter().map(|&name| name.into()).collect();
            let odds = AttackRequest {
                flat_footed_ac: Some(13),
                attacker: names(attacker),
                defender: names(defender),
                sneak: Some("1d3".into()),
                ..request(line, 16)
            };
            let fight = format!(
                "max_rounds = 1
                [[party]]\nhp = 9\nac = 9\ninitiative = 99\nattack = '{line}'\nsneak = '1d3'
                conditions = {attacker:?}
                [[foes]]\nhp = 200\nac = 16\nflat_footed_ac = 13\nuncanny_dodge = true
                attack = 'none'\nconditions = {defender:?}"
            );
            let fight = Scenario::parse(&Source::new("one.toml", &*fight), &MemoryFiles::default());
            // A maimed foe would stand up, and so provoke a second attack.
            let rules = format!("{spec}+aftermath.rounds=0+double_critical.enabled=false");
            let rules = Rules::built_in(&rules).unwrap();
            let solved = fights::exact(&fight.unwrap(), &rules, &Run::default()).unwrap();
            let (dealt, mean) = (solved.figures.creatures[0].damage_dealt.value, mean(spec, &odds));
            assert!((dealt - mean).abs() < 1e-9, "{spec} {odds:?}: {dealt} in a fight, not {mean}");
        }
    }
}

#[test]
fn own_energy_multiplies_and_a_burst_adds_its_dice() {
    // It hits 19 times in 20 for 9, and 1 in 20 threatens as much again.
    let shock = request("shock +16 melee touch (2d8 electricity)", 15);
    assert!((mean("srd", &shock) - 9.0 * 0.95 * 1.05).abs() < 1e-12);
    // It hits 3 times in 4 for 13, and a critical hit adds 9.5 and 1d10.
    let expected = 0.75 * 13.0 + 0.1 * 0.75 * (9.5 + 5.5);
    for line in [
        "+1 flaming burst longsword +10 melee (1d8+5/19-20 plus 1d6 fire)",
        "+1 flaming burst longsword +10 melee (1d8+5/19-20 plus 1d6 fire plus 1d10 fire on a critical hit)",
    ] {
        assert!((mean("srd", &request(line, 16)) - expected).abs() < 1e-12, "{line}");
    }
}

#[test]
fn a_property_that_is_named_and_not_played_is_said() {
    let notes = |line| {
        attack(&Rules::built_in("srd").unwrap(), &request(line, 15), None).unwrap().account.notes
    };
    let all = notes("+1 vorpal holy flaming sword +9 melee (1d8 plus 1d6 fire)");
    assert_eq!(all, ["Not counted: vorpal weapon and holy weapon."]);
    assert!(notes("+1 keen sword +9 melee (1d8/17-20)").is_empty());
    assert!(notes("vicious bite +9 melee (1d8)").is_empty());
}
