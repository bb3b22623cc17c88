//! What conditions are worth, and how long they last.

use super::*;

const BOW: &str = "attack = 'bow +5 ranged (1d8+2)'";
const SWORD: &str = "attack = 'sword +5 melee (1d8+2)'";

/// The `need` and edge of an attack that needs 10 bare, on a foe with 3 points of Dexterity.
fn attack(rules: &str, weapon: &str, own: &str, theirs: &str) -> (i16, i16) {
    let list = |names: &str| format!("conditions = {:?}", Vec::from_iter(names.split_whitespace()));
    let trial = under(rules).hero(&format!("{weapon}, {}", list(own)));
    trial.foe(&format!("flat_footed_ac = 12, {}", list(theirs))).play().rolls(Attack)[0]
}

/// The same for a Reflex save that needs 10 bare.
fn reflex(rules: &str, condition: &str) -> (i16, i16) {
    under(rules)
        .hero("actions = [{ do = 'spell', damage = 2, save = 'reflex', dc = 10 }]")
        .foe(&format!("conditions = ['{condition}']"))
        .play()
        .rolls(Save)[0]
}

#[test]
fn on_the_bearers_attacks() {
    // Melee and ranged: `need` under srd, and steps under edge.
    for (name, needs, steps) in [
        ("blinded", [10, 10], [-3, -3]),
        ("dazzled", [11, 11], [-1, -1]),
        ("entangled", [12, 14], [-2, -2]),
        ("exhausted", [13, 13], [-3, -3]),
        ("fatigued", [11, 11], [-2, -2]),
        ("flanking", [8, 10], [1, 0]),
        ("shaken", [12, 12], [-1, -1]),
        ("sickened", [12, 12], [-1, -1]),
        ("defensive", [14, 14], [-2, -2]),
    ] {
        assert_eq!([SWORD, BOW].map(|w| attack("srd", w, name, "")), needs.map(|n| (n, 0)));
        assert_eq!([SWORD, BOW].map(|w| attack("edge", w, name, "")), steps.map(|s| (10, s)));
    }
}

#[test]
fn on_attacks_against_the_bearer() {
    for (name, needs, steps) in [
        ("blinded", [5, 5], [2, 2]),
        ("denied-dex", [7, 7], [1, 1]),
        ("entangled", [8, 8], [1, 1]),
        ("exhausted", [7, 7], [0, 0]),
        ("fatigued", [9, 9], [0, 0]),
        ("prone", [6, 14], [2, -2]),
        ("cover", [14, 14], [-2, -2]),
        ("concealment", [10, 10], [-2, -2]),
        ("total-concealment", [10, 10], [-3, -3]),
        ("defensive", [12, 12], [-1, -1]),
        ("stunned", [5, 5], [2, 2]),
        ("helpless", [-2, 2], [4, 3]),
    ] {
        assert_eq!([SWORD, BOW].map(|w| attack("srd", w, "", name)), needs.map(|n| (n, 0)));
        assert_eq!([SWORD, BOW].map(|w| attack("edge", w, "", name)), steps.map(|s| (10, s)));
    }
}

#[test]
fn on_reflex_saves() {
    for (name, need, steps) in [
        ("blinded", 10, -2),
        ("denied-dex", 10, -1),
        ("entangled", 12, -1),
        ("exhausted", 13, 0),
        ("fatigued", 11, 0),
        ("shaken", 12, -1),
        ("sickened", 12, -1),
        ("cover", 8, 2),
        ("stunned", 10, -2),
        ("helpless", 15, -3),
    ] {
        assert_eq!([reflex("srd", name), reflex("edge", name)], [(need, 0), (10, steps)]);
    }
}

#[test]
fn on_damage() {
    let dealt = |rules, weapon, name| {
        let trial = under(rules).hero(&format!("{weapon}, conditions = ['{name}']"));
        trial.dice(Attack, &[18]).dice(Damage, &[8]).play().dealt()
    };
    assert_eq!([dealt("srd", SWORD, "exhausted"), dealt("srd", BOW, "exhausted")], [7, 10]);
    assert_eq!([dealt("edge", SWORD, "exhausted"), dealt("edge", BOW, "sickened")], [10, 8]);
    assert_eq!(dealt("edge+house", SWORD, "bloodied"), 8);
}

#[test]
fn different_ones_add_up_and_some_hide_others() {
    let edge = |own, theirs| attack("edge", BOW, own, theirs).1;
    assert_eq!(edge("shaken dazzled", ""), -2);
    assert_eq!(edge("shaken shaken", ""), -1);
    assert_eq!(edge("exhausted fatigued", ""), -3);
    assert_eq!(edge("", "total-concealment concealment"), -3);
    assert_eq!([edge("", "blinded denied-dex"), edge("", "stunned denied-dex")], [2, 2]);
    assert_eq!(edge("", "helpless stunned prone denied-dex"), 3);
}

#[test]
fn a_hidden_condition_still_takes_actions_away() {
    let story = under("edge+conditions.shaken.hides=['stunned']")
        .hero("conditions = ['shaken', 'stunned']")
        .foe(ARMED)
        .play();
    assert_eq!(story.attacks_by("Hero"), [0]);
    assert_eq!(story.edges(Attack), [0]);
}

#[test]
fn only_the_highest_miss_chance_is_rolled() {
    let hits = |own: &str, theirs: &str, face| {
        let trial = under("srd").hero(own).foe(&format!("conditions = ['{theirs}']"));
        trial.dice(Attack, &[10]).dice(MissChance, &[face]).play().dealt() > 0
    };
    assert_eq!([20, 21].map(|face| hits("", "concealment", face)), [false, true]);
    assert_eq!([50, 51].map(|face| hits("", "total-concealment", face)), [false, true]);
    let blinded = "conditions = ['blinded']";
    assert_eq!([50, 51].map(|face| hits(blinded, "concealment", face)), [false, true]);
}

#[test]
fn flat_points_convert_to_steps_as_far_as_the_switch_says() {
    // Bloodied is -2 on its attack, its AC and its save.
    for (convert, expected) in [
        ("none", [(12, 0), (8, 0), (12, 0)]),
        ("attack", [(10, -1), (8, 0), (12, 0)]),
        ("attack-and-ac", [(10, -1), (10, 1), (12, 0)]),
        ("all", [(10, -1), (10, 1), (10, -1)]),
    ] {
        let rules = &format!("edge+house+edge.convert={convert}");
        let (own, theirs) =
            (attack(rules, BOW, "bloodied", ""), attack(rules, BOW, "", "bloodied"));
        assert_eq!([own, theirs, reflex(rules, "bloodied")], expected);
    }
}

#[test]
fn conversion_rounds_away_from_zero() {
    for set in ["conditions.bloodied.flat.attack=-3", "edge.points_per_step=1"] {
        assert_eq!(attack(&format!("edge+house+{set}"), BOW, "bloodied", ""), (10, -2));
    }
}

fn scare(rounds: i16) -> String {
    let spell = format!("do = 'spell', damage = 1, condition = 'shaken', rounds = {rounds}");
    format!("attack = 'none', actions = [{{ {spell}, uses = 1 }}]")
}

#[test]
fn a_timed_condition_ends_with_the_bearers_nth_turn() {
    let story = under("edge").hero(&scare(2)).foe(ARMED).rounds(3).play();
    assert_eq!(story.edges(Attack), [-1, -1, 0]);
}

#[test]
fn a_turn_already_begun_does_not_count() {
    // Foe stands up into a poisoned blade, and attacks in the same turn.
    let story = under("edge")
        .hero("riders = [{ condition = 'shaken', rounds = 1 }]")
        .foe(&format!("{ARMED}, conditions = ['prone']"))
        .rounds(3)
        .dice(Attack, &[2, 10])
        .play();
    assert_eq!(story.edges(Attack), [2, 2, -1, 0, -1, 0, 0]);
}

#[test]
fn given_twice_it_counts_once_and_keeps_the_later_end() {
    for [first, second] in [[3, 1], [1, 3]] {
        let trial = under("edge").hero(&scare(first)).hero(&scare(second));
        assert_eq!(trial.foe(ARMED).rounds(4).play().edges(Attack), [-1, -1, -1, 0]);
    }
    let trial = under("edge").hero(&scare(1)).foe(&format!("{ARMED}, conditions = ['shaken']"));
    assert_eq!(trial.rounds(2).play().edges(Attack), [-1, -1]);
}

#[test]
fn a_condition_of_no_rounds_is_refused() {
    for keys in [&*scare(0), "riders = [{ condition = 'shaken', rounds = 0 }]"] {
        edge20_model::testing::assert_says(
            under("edge").hero(keys).try_play(),
            &["rounds", "from 1"],
        );
    }
}
