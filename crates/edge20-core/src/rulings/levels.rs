//! Conditions with levels, those that worsen, and those that a `while` gives.

use super::*;

const DRAINED: &str = "conditions.drained = { levels = 3, flat.attack = -1, worsens_to = 'slowed' }
                       conditions.slowed.one_action = true";

fn each_turn(keys: &str) -> Trial {
    under("srd")
        .rule(DRAINED)
        .rule(&format!("effects.it = {{ on = 'turn-start', when = 'party', {keys} }}"))
}

#[test]
fn levels_add_up_to_the_top_and_then_worsen() {
    let trial = each_turn("condition = 'drained', by = 2").hero("attack = '2 claws +5 melee (1)'");
    let story = trial.rounds(3).play();
    assert_eq!(
        (story.needs(Attack), story.attacks_by("Hero")),
        (vec![12, 12, 13, 13, 13], vec![2, 2, 1])
    );
}

#[test]
fn all_levels_end_together_at_the_later_end() {
    let story =
        each_turn("condition = 'drained', uses = 2, rounds = '5 - 2 * round'").rounds(5).play();
    // Three whole turns from the first, and one from the second: both after their own.
    assert_eq!(story.needs(Attack), [11, 12, 12, 12, 10]);
}

#[test]
fn a_cure_takes_levels_off_what_the_scenario_gave() {
    let needs =
        |keys| each_turn(keys).hero("conditions = ['drained:3']").rounds(2).play().needs(Attack);
    assert_eq!(needs("cure = 'drained', by = 1"), [12, 11]);
    assert_eq!(needs("cure = 'drained'"), [10, 10]);
}

#[test]
fn a_while_is_counted_apart_and_cannot_be_cured() {
    let held = "effects.held = { while = 'party * (round - 1)', condition = 'drained' }";
    let story = each_turn("cure = 'drained', by = 1").rule(held).hero("conditions = ['drained:3']");
    assert_eq!(story.rounds(5).play().needs(Attack), [12, 11, 12, 13, 13]);
}

#[test]
fn a_while_follows_hit_points_before_the_hit_s_saves() {
    let rules = "effects.it = { while = 'hp < 50', condition = 'shaken' }";
    let trial = under("srd").rule(rules).hero(&format!("hp = 99, {}", blow(60))).foe("hp = 99");
    assert_eq!(trial.dice(Attack, &[10]).play().needs(Massive), [15 + 2]);
}

#[test]
fn levels_count_before_points_become_steps() {
    let edge = |level: i16| {
        let trial = under("edge").rule(DRAINED).hero(&format!("conditions = ['drained:{level}']"));
        trial.play().edges(Attack)[0]
    };
    assert_eq!([1, 2, 3].map(edge), [-1, -1, -2]);
}

#[test]
fn a_hidden_condition_gives_no_swing_but_still_puts_out() {
    let rules = "conditions.hasted.extra_attack = true
                 conditions.fled.out = true
                 conditions.calm.hides = ['hasted', 'fled']";
    let swings = |list: &str| {
        let trial = under("srd").rule(rules).hero(&format!("conditions = [{list}]")).hero("");
        trial.play().attacks_by("Hero")[0]
    };
    assert_eq!(["'hasted'", "'hasted', 'calm'", "'fled', 'calm'"].map(swings), [2, 1, 0]);
}

#[test]
fn whoever_is_out_is_no_target_and_counts_as_down() {
    let rules = "conditions.fled.out = true
                 effects.it = { on = 'struck', condition = 'fled' }";
    let trial = under("srd").rule(rules).hero("attack = '3 claws +5 melee (1)'").foe("").foe("");
    let story = trial.dice(Attack, &[10, 10]).play();
    assert_eq!(story.targets_of("Hero"), ["Foe", "Brute"]);
    assert!(story.says("The party wins") && !story.of("Foe").dropped);
}

#[test]
fn a_gain_and_a_loss_cancel_only_by_that_rule() {
    let edge = |rules: &str, own: &str| {
        let trial =
            under(rules).hero(&format!("conditions = [{own}]")).foe("conditions = ['helpless']");
        trial.play().edges(Attack)[0]
    };
    assert_eq!(edge("edge", "'shaken'"), 3);
    assert_eq!(edge("edge+edge.stacking=cancel", "'shaken'"), 0);
    assert_eq!(edge("edge+edge.stacking=cancel", ""), 4);
}

#[test]
fn another_die_s_ends_are_the_naturals() {
    let story = |face| under("house+bell-curve").foe("ac = 99").dice(Attack, &[face]).play();
    assert!(story(18).says("hits on a natural 18") && story(3).says("misses on a natural 3"));
    let threatens =
        |face| !under("bell-curve").dice(Attack, &[face]).play().needs(Confirm).is_empty();
    assert_eq!([14, 15].map(threatens), [false, true]);
}
