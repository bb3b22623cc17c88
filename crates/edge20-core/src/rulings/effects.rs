//! Effects: their moments, receivers, limits and results.

use super::*;

fn with(keys: &str) -> Trial {
    under("srd").rule(&format!("effects.it = {{ {keys} }}"))
}

#[test]
fn a_hit_s_moments_come_in_order() {
    let moments = ["struck", "critical", "hit", "taking", "dealing"];
    let rules = moments.map(|on| format!("effects.{on} = {{ on = '{on}', heal = 0 }}"));
    let trial = under("srd").rule(&rules.join("\n")).dice(Attack, &[19]).dice(Confirm, &[10]);
    let lines = trial.play().log.lines;
    let fired: Vec<_> =
        lines.iter().filter_map(|line| line.trim().split_once("'s effect ")).collect();
    let wanted = [
        ("Hero", "dealing"),
        ("Foe", "taking"),
        ("Hero", "hit"),
        ("Hero", "critical"),
        ("Foe", "struck"),
    ];
    assert_eq!(fired, wanted);
}

#[test]
fn each_change_of_damage_sees_the_last() {
    let rules = "effects.halve = { on = 'taking', damage_becomes = 'damage / 2' }
                 effects.wide = { on = 'dealing', damage_becomes = 'damage + margin + natural' }";
    let story = under("srd").rule(rules).hero(&blow(9)).foe("dr = 2").dice(Attack, &[14]).play();
    assert_eq!(story.dealt(), (9 - 2 + 4 + 14) / 2);
}

#[test]
fn a_miss_and_a_fumble_have_their_own() {
    let rules = "effects.graze = { on = 'miss', to = 'other', damage = '20 + margin' }
                 effects.trip = { on = 'fumble', damage = 3 }";
    let story = |first| under("house").rule(rules).dice(Attack, &[first]).play();
    assert_eq!((story(7).hp("Foe"), story(7).hp("Hero")), (40 - 17, 40));
    assert_eq!((story(1).hp("Foe"), story(1).hp("Hero"), story(1).dealt()), (40 - 11, 37, 11));
}

#[test]
fn a_group_leaves_out_the_immune_and_those_who_are_out() {
    let blast = |to: &str| {
        let keys =
            format!("on = 'fight-start', when = 'level == 9', kinds = ['noise'], to = '{to}'");
        let trial =
            with(&format!("{keys}, damage = 'other.level'")).rule("conditions.fled.out = true");
        let party = trial.hero("level = 9").hero("level = 2").hero("conditions = ['fled']");
        let story = party.foe("level = 3").foe("immune = ['noise']").play();
        ["Hero", "Ally", "Squire", "Foe", "Brute"].map(|name| 40 - story.hp(name))
    };
    assert_eq!(blast("allies"), [0, 2, 0, 0, 0]);
    assert_eq!(blast("side"), [9, 2, 0, 0, 0]);
    assert_eq!(blast("foes"), [0, 0, 0, 3, 0]);
}

#[test]
fn uses_are_counted_by_the_fight_the_round_and_the_receiver() {
    let fired = |limit: &str| {
        let trial = with(&format!("on = 'miss', to = 'foes', damage = 1, {limit}"));
        let story = trial.hero("attack = '3 claws +0 melee (1)'").foe("").foe("").rounds(2).play();
        [40 - story.hp("Foe"), 40 - story.hp("Brute")]
    };
    assert_eq!(fired("uses = 5"), [5, 5]);
    assert_eq!(fired("per_round = 2"), [4, 4]);
    assert_eq!(fired("once_each = true"), [1, 1]);
    assert_eq!(fired("with = 'bite'"), [0, 0]);
}

#[test]
fn a_save_spends_the_use_and_leaves_half_before_resistance() {
    let keys = "on = 'miss', to = 'other', uses = 1, save = 'reflex', dc = '10 + level', half = true, \
                damage = 21, energy = 'fire', condition = 'prone'";
    let trial = with(keys).hero("level = 4").foe("resist = { fire = 3 }").rounds(2);
    let story = trial.dice(RiderSave, &[14]).play();
    assert_eq!((story.hp("Foe"), story.needs(RiderSave)), (40 - (10 - 3), vec![14]));
    assert!(!story.says("prone"));
}

#[test]
fn amounts_are_worked_out_before_any_result() {
    let keys =
        "on = 'turn-start', when = 'party', damage = 'hp / 2', heal = 'hp / 8', add.tally = 'hp'";
    let story = with(keys).rule("numbers.tally = 'max_hp + 1'").play();
    assert_eq!(story.hp("Hero"), 40 - 20 + 5);
    assert!(story.says("Hero has tally 81 (+40)"));
}

#[test]
fn the_side_down_first_has_lost_and_the_attack_still_runs_its_effects() {
    let trial = with("on = 'struck', to = 'other', kill = true").hero(&blow(42));
    let story = trial.dice(Attack, &[10]).play();
    assert_eq!(
        (story.log.lines.last().unwrap().as_str(), story.died_of("Hero")),
        ("The party wins in round 1.", Some("effect"))
    );
    // The dead have no effects.
    let trial = with("on = 'struck', to = 'other', kill = true").hero(&blow(49)).foe("hp = 9");
    assert_eq!(trial.dice(Attack, &[10]).play().died_of("Hero"), None);
}

#[test]
fn a_fight_can_be_decided_at_its_start() {
    let figures = with("on = 'fight-start', when = 'party', to = 'foes', drop = true").sample(64);
    assert_eq!(
        [figures.party_wins, figures.rounds, figures.attacks].map(|it| it.value),
        [1.0, 0.0, 0.0]
    );
}

#[test]
fn a_swing_is_granted_again_once_and_picks_a_new_target() {
    let trial =
        with("on = 'hit', attack = true").rule("effects.too = { on = 'hit', attack = true }");
    let story = trial.hero(&blow(45)).foe("").foe("").foe("").dice(Attack, &[10, 10]).play();
    assert_eq!(story.targets_of("Hero"), ["Foe", "Brute"]);
}

#[test]
fn one_who_can_no_longer_act_swings_no_more() {
    let trial = with("on = 'miss', condition = 'stunned', rounds = 1")
        .hero("attack = '3 claws +0 melee (1)'");
    // A turn that has begun does not count, so the stun takes the second.
    assert_eq!(trial.rounds(3).play().attacks_by("Hero"), [1, 0, 1]);
}

#[test]
fn a_wound_opened_as_the_turn_starts_bleeds_from_the_next() {
    let hp = |rounds| {
        with("on = 'turn-start', when = 'party', uses = 1, bleed = 50")
            .rounds(rounds)
            .play()
            .hp("Hero")
    };
    assert_eq!([hp(1), hp(2)], [40, 30]);
}

#[test]
fn only_those_who_list_it_have_it_and_their_own_come_last() {
    let trial = with("everyone = false, on = 'dealing', damage_becomes = 'damage * 2'");
    let own = "{ name = 'own', on = 'dealing', damage_becomes = 'damage + 1' }";
    let trial = trial.hero(&format!("{}, effects = [{own}, 'it']", blow(3))).hero(&blow(3));
    assert_eq!(trial.dice(Attack, &[10, 10]).play().hp("Foe"), 40 - 7 - 3);
}

#[test]
fn adjustments_are_made_from_the_numbers_as_written() {
    let rules =
        "adjust = { ac = 'ac - armour', extra_dr = 'ac / 5', hp = 'hp - ac', damage_bonus = 2 }
                 massive.threshold = 'max_hp / 5'";
    let trial = under("srd").rule(rules).hero(&blow(7)).foe("armour = 6, dr = '1/-'");
    let story = trial.dice(Attack, &[4]).dice(Massive, &[15]).play();
    assert_eq!((story.needs(Attack), story.hp("Foe")), (vec![4], 25 - (7 + 2 - 1 - 3)));
}
