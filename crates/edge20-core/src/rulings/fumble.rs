//! Critical misses.

use super::*;

/// Whether a natural 1 that needed 20 leaves Hero off-balance, unarmed and prone.
fn mishaps(rules: &str, hero: &str, second: [i16; 2]) -> [bool; 3] {
    let trial = under(rules).hero(hero).foe("ac = 25").dice(Attack, &[1]);
    let story = trial.pair(Confirm, second).play();
    ["is off-balance", "drops the weapon", "falls prone"].map(|words| story.says(words))
}

#[test]
fn the_second_roll_says_how_bad_it_is() {
    assert_eq!(mishaps("house", "", [20; 2]), [false, false, false]);
    assert_eq!(mishaps("house", "", [10; 2]), [true, false, false]);
    assert_eq!(mishaps("house", "", [9; 2]), [true, true, false]);
    assert_eq!(mishaps("house", "", [1; 2]), [true, true, true]);
    assert_eq!(mishaps("house+fumble.drop_margin=12", "", [9; 2]), [true, false, false]);
    assert!(under("srd").dice(Attack, &[1]).play().rolls(Confirm).is_empty());
}

#[test]
fn the_margin_counts_the_offset_and_flat_steps() {
    let drops = |rules, second| mishaps(rules, "conditions = ['flanking']", second)[1];
    assert_eq!([drops("edge+house", [2, 15]), drops("edge+house", [2, 16])], [true, false]);
    assert_eq!([drops("flat+house", [7; 2]), drops("flat+house", [8; 2])], [true, false]);
}

#[test]
fn some_weapons_are_never_dropped() {
    for hero in [
        "attack = 'bite +5 melee (1d6)'",
        "attack = 'unarmed strike +5 melee (1d3)'",
        "attack = 'pauldron bash +5 melee (1d3)'",
        "attack = 'bite +5 melee (1d6) and sword +5 melee (1d8)'",
        "keeps_weapon = true",
        "items = ['locked gauntlet']",
    ] {
        assert_eq!(mishaps("house", hero, [1; 2]), [true, false, true], "{hero}");
    }
}

#[test]
fn off_balance_lasts_through_the_next_turn() {
    let needs = |rules| {
        let trial = under(rules).hero("attack = 'sword +5/+5 melee (1d8)'").rounds(3);
        trial.dice(Attack, &[1]).dice(Confirm, &[5]).play().needs(Attack)
    };
    assert_eq!(needs("house"), [10, 12, 12, 12, 10, 10]);
    assert_eq!(needs("house+fumble.rounds=0"), [10, 12, 10, 10, 10, 10]);
    assert_eq!(needs("house+fumble.rounds=2"), [10, 12, 12, 12, 12, 12]);
}

#[test]
fn off_balance_adds_to_prone_unless_switched_off() {
    let second_claw = |rules| {
        let trial = under(rules).hero("attack = '2 claws +5 melee (1d4)'");
        trial.dice(Attack, &[1]).dice(Confirm, &[1]).play().rolls(Attack)[1]
    };
    assert_eq!([second_claw("house"), second_claw("edge+house")], [(16, 0), (10, -3)]);
    assert_eq!(second_claw("house+fumble.adds_to_prone=false"), (14, 0));
    assert_eq!(second_claw("edge+house+fumble.adds_to_prone=false"), (10, -2));
}

#[test]
fn a_dropped_weapon_skips_its_attacks_but_not_the_natural_ones() {
    let trial = under("house").hero("attack = 'sword +5/+0 melee (1d8) and bite +1 melee (1d4)'");
    let story = trial.foe("ac = 25").dice(Attack, &[1]).dice(Confirm, &[2]).play();
    assert_eq!(story.needs(Attack), [20, 24 + 2]);
}

#[test]
fn a_combat_acrobat_checks_balance_to_stay_up() {
    let falls = |rules, face| {
        let trial = under(rules).hero("feats = ['combat acrobat'], balance = 8");
        let story = trial.dice(Attack, &[1]).dice(Confirm, &[1]).dice(Balance, &[face]).play();
        story.says("Hero's Balance check") && story.says("falls prone")
    };
    assert_eq!([falls("house", 11), falls("house", 12)], [true, false]);
    assert!(falls("house+fumble.balance_dc=21", 12));
    let without = "house+items.combat-acrobat.enabled=false";
    assert!(mishaps(without, "feats = ['combat acrobat']", [1; 2])[2]);
}
