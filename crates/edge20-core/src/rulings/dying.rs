//! Dropping, dying, waking and death.

use super::*;

/// Hero leaves Foe at `hp`, and then has no more to do with it. Brute keeps the fight going.
fn left_at(rules: &str, hp: i16, foe: &str, brute: &str) -> Trial {
    let spell = format!("do = 'spell', uses = 1, damage = {}", 40 - hp);
    under(&format!("{rules}+massive.threshold=1000"))
        .hero(&format!("attack = 'none', actions = [{{ {spell} }}]"))
        .foe(foe)
        .foe(brute)
}

#[test]
fn death_comes_at_minus_ten_or_a_quarter_of_the_maximum() {
    let threshold = |rules: &str, most: i16| {
        let dies_at = |depth: &i16| {
            let trial = under(rules).hero(&blow(most + depth)).foe(&format!("hp = {most}"));
            trial.dice(Attack, &[10]).play().of("Foe").dead
        };
        (0..40).find(dies_at).unwrap()
    };
    assert_eq!([3, 20, 83].map(|most| threshold("srd", most)), [10, 10, 10]);
    assert_eq!([3, 20, 83].map(|most| threshold("house", most)), [10, 10, 20]);
    let shallower = "house+dying.threshold=shallower";
    assert_eq!([3, 20, 83].map(|most| threshold(shallower, most)), [1, 5, 10]);
    let other = "house+dying.dead_at=12+dying.dead_divisor=3";
    assert_eq!([20, 83].map(|most| threshold(other, most)), [12, 27]);
}

#[test]
fn some_creatures_die_at_zero() {
    for rules in ["srd", "house"] {
        assert!(left_at(rules, 0, "dies_at_zero = true", "").play().of("Foe").dead);
    }
}

#[test]
fn at_zero_the_house_rule_drops_it_and_the_srd_does_not() {
    assert!(left_at("house", 0, "", "").play().of("Foe").dropped);
    assert!(!left_at("srd", 0, "", "").play().of("Foe").dropped);
    assert!(left_at("srd", -1, "", "").play().of("Foe").dropped);
}

#[test]
fn the_disabled_make_one_attack_and_pay_for_it() {
    let story = left_at("srd", 0, "attack = 'axe +0/+0 melee (1d6)'", "").play();
    assert_eq!((story.attacks_by("Foe"), story.hp("Foe")), (vec![1], -1));
    assert_eq!(left_at("srd", 0, "", "").play().hp("Foe"), 0);
}

#[test]
fn a_disabled_creatures_winning_blow_costs_nothing() {
    let story = left_at("srd", 0, &blow(45), "").dice(Attack, &[10]).play();
    assert_eq!((&*story.log.winner, story.hp("Foe")), ("foes", 0));
}

#[test]
fn the_srd_dying_roll_is_ten_percent() {
    let hp =
        |rules, rolls| left_at(rules, -1, "", "").rounds(4).dice(Dying, rolls).play().hp("Foe");
    assert_eq!(hp("srd", &[11, 100, 10]), -3);
    assert_eq!(hp("srd+dying.srd_stable_chance=50+dying.loss=2", &[51, 50]), -3);
    let story = left_at("srd", -9, "", "").dice(Dying, &[11]).play();
    assert_eq!(story.died_of("Foe"), Some("dying"));
}

#[test]
fn the_house_dying_roll_adds_constitution_and_nothing_else() {
    let hp = |rules, face| {
        let foe = "con = 14, fort = 9, conditions = ['shaken']";
        left_at(rules, -3, foe, "").dice(Dying, &[face]).play().hp("Foe")
    };
    assert_eq!([8, 9, 17, 18].map(|face| hp("house", face)), [-4, -3, -3, 40 / 4]);
    let other = "house+dying.worse_up_to=5+dying.wakes_from=15+dying.wake_divisor=100";
    assert_eq!([3, 4, 12, 13].map(|face| hp(other, face)), [-4, -3, -3, 1]);
}

#[test]
fn three_steady_rolls_in_a_row_make_it_stable() {
    let stable = |rules, rolls: &[i16]| {
        let trial = left_at(rules, -3, "", "").rounds(rolls.len() as i16);
        trial.dice(Dying, rolls).play().says("Foe is stable")
    };
    assert!(stable("house", &[11, 19, 15]));
    assert!(!stable("house", &[11, 19, 10, 15, 15]));
    assert!(stable("house+dying.stable_after=2", &[11, 19]));
}

#[test]
fn damage_makes_the_stable_dying_again_with_a_fresh_run() {
    let story = left_at("house", -1, "", "")
        .hero(&format!("{}, actions = [{{ do = 'finish-off', when = 'round 4' }}]", blow(1)))
        .rounds(6)
        .dice(Attack, &[2, 2, 2, 10])
        .dice(Dying, &[15; 6])
        .play();
    assert_eq!((story.count("Foe is stable"), story.hp("Foe")), (2, -2));
}

#[test]
fn the_fallen_are_helpless_and_wake_prone_and_unarmed() {
    let trial = left_at("edge+house", -1, ARMED, "").hero("actions = [{ do = 'finish-off' }]");
    assert_eq!(trial.play().edges(Attack), [4]);
    let story = left_at("house", -1, ARMED, "").rounds(3).dice(Dying, &[20]).play();
    assert!(story.says("Foe stands up") && story.says("Foe picks the weapon up"));
    assert_eq!(story.attacks_by("Foe"), [0, 0, 1]);
}

#[test]
fn first_aid_makes_it_stable() {
    for rules in ["srd", "house"] {
        let stable = |face| {
            let trial = left_at(rules, -3, "", "heal = 4, actions = [{ do = 'first-aid' }]");
            let worse = if rules == "srd" { 99 } else { 1 };
            trial.dice(Dying, &[worse]).dice(Heal, &[face]).play().says("Foe is stable")
        };
        assert_eq!([10, 11].map(stable), [false, true]);
    }
}

#[test]
fn magical_healing_counts_from_zero_only_by_the_house_rule() {
    let hp = |rules, amount: i16| {
        let healer = format!("initiative = 150, actions = [{{ do = 'heal', amount = {amount} }}]");
        left_at(rules, -5, "", &healer).play().hp("Foe")
    };
    assert_eq!([hp("house", 8), hp("srd", 8), hp("srd", 2), hp("house", 99)], [8, 3, -3, 40]);
}
