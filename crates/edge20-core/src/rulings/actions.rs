//! Action lists, and the actions that are not spells.

use edge20_model::testing::assert_says;

use super::*;

/// The rounds, of four, in which a spell with these keys is cast.
fn casts(keys: &str, trial: impl Fn(Trial) -> Trial) -> Vec<usize> {
    let hero = format!("actions = [{{ do = 'spell', damage = 1, {keys} }}]");
    let attacks = trial(under("house").hero(&hero).rounds(4)).play().attacks_by("Hero");
    (1..=4).filter(|round| attacks[round - 1] == 0).collect()
}

#[test]
fn an_action_waits_for_its_trigger_and_runs_out_of_uses() {
    assert_eq!(casts("uses = 2", |trial| trial), [1, 2]);
    assert_eq!(casts("when = 'rounds 2 to 3'", |trial| trial), [2, 3]);
    assert_eq!(casts("when = 'round 2 or later', uses = 1", |trial| trial), [2]);
    assert_eq!(casts("when = 'two foes are up'", |trial| trial.foe("hp = 2").foe("")), [1, 2]);
    let wounded = |trial: Trial| trial.foe("actions = [{ do = 'spell', damage = 10, uses = 3 }]");
    assert_eq!(casts("when = 'I am below half'", wounded), [3, 4]);
    assert_eq!(casts("when = 'I am bloodied'", wounded), [4]);
}

#[test]
fn the_trigger_is_bloodied_agrees_with_the_condition() {
    let fires = |damage: i16, foe: &str| {
        let list =
            "actions = [{ do = 'spell', name = 'roar', damage = 1, when = 'I am bloodied' }]";
        let trial = under("house+bloodied.divisor=3").hero(&blow(damage));
        let story = trial.foe(&format!("hp = 30, {list}, {foe}")).dice(Attack, &[10]).play();
        assert_eq!(story.says("Foe: roar"), story.of("Foe").bloodied);
        story.says("Foe: roar")
    };
    assert_eq!([fires(19, ""), fires(20, ""), fires(25, "type = 'undead'")], [false, true, false]);
}

#[test]
fn power_attack_adds_no_damage_to_a_light_weapon() {
    let dealt = |weapon: &str| {
        let hero = format!(
            "attack = '{weapon} +5 melee (4)', actions = [{{ do = 'power-attack', trade = 3 }}]"
        );
        under("srd").hero(&hero).dice(Attack, &[13]).play().dealt()
    };
    assert_eq!(
        ["dagger", "light mace", "claw", "longsword", "greataxe"].map(dealt),
        [4, 4, 7, 7, 10]
    );
}

#[test]
fn a_spell_set_off_by_a_fallen_foe_goes_to_one_who_stands() {
    let one_falls = |trial: Trial| trial.foe("hp = 3").foe("").dice(Attack, &[10]);
    assert_eq!(casts("when = 'a foe is down'", one_falls), [2, 3, 4]);
}

#[test]
fn the_first_action_that_applies_is_taken() {
    let list = "actions = [{ do = 'attack', when = 'round 2' }, { do = 'spell', damage = 1 }]";
    assert_eq!(under("srd").hero(list).rounds(3).play().attacks_by("Hero"), [0, 1, 0]);
}

#[test]
fn an_unknown_trigger_is_called_that() {
    let waiting = |rules, state: &str| {
        let hero = format!("actions = [{{ do = 'first-aid', when = 'an ally is {state}' }}]");
        under(rules).hero(&hero).hero("").try_play()
    };
    assert_says(waiting("house", "sleepy"), &["trial.toml:", "unknown trigger", "sleepy"]);
    assert_says(waiting("house", "shakn"), &["unknown trigger", "did you mean `shaken`"]);
    // A house condition that never arises does not stop the same file running under `srd`.
    assert!(waiting("srd", "off-balance").is_ok());
}

const ARCHER: &str = "attack = 'bow +5/+0 ranged (1d8)', actions = [{ do = 'aim', uses = 1 }]";

#[test]
fn aiming_is_one_better_shot_and_worse_ac_until_the_next_turn() {
    let story = |rules| under(rules).hero(ARCHER).foe(ARMED).rounds(2).play();
    assert_eq!(story("house").needs(Attack), [8, 13, 10, 15, 15]);
    assert_eq!(story("edge+house").rolls(Attack)[..2], [(10, 1), (13, 0)]);
    assert!(story("house").says("Hero: aim"));
    assert_eq!(story("house+aim.enabled=false").attacks_by("Hero"), [2, 2]);
}

#[test]
fn aiming_provokes_first_and_takes_both_actions() {
    let story = under("house").hero(ARCHER).foe(&format!("{ARMED}, initiative = 300")).play();
    assert_eq!(story.needs(Attack), [15, 15, 8]);
    let story = under("house").hero(&format!("{ARCHER}, conditions = ['prone']")).play();
    assert_eq!(story.needs(Attack), [10]);
}

#[test]
fn fighting_defensively_lasts_until_the_next_turn() {
    let story = |rules| {
        let hero = "actions = [{ do = 'fight-defensively', when = 'round 1' }]";
        under(rules).hero(hero).foe(ARMED).rounds(2).play()
    };
    assert_eq!(story("srd").needs(Attack), [14, 17, 10, 15]);
    assert_eq!(story("edge").edges(Attack), [-2, -1, 0, 0]);
    assert!(story("srd").says("Hero: fight defensively"));
}

#[test]
fn power_attack_is_flat_points_doubled_in_two_hands() {
    for (weapon, dealt) in [("sword", 1 + 3), ("greatsword", 1 + 6)] {
        let feat = "actions = [{ do = 'power-attack', trade = 3, when = 'round 1' }]";
        let story = under("edge")
            .hero(&format!("attack = '{weapon} +5 melee (1d8)', {feat}"))
            .foe("conditions = ['prone']")
            .rounds(2)
            .dice(Attack, &[13])
            .play();
        // The attack of opportunity pays for it too.
        assert_eq!((story.needs(Attack), story.dealt()), (vec![13, 13, 10], dealt));
        assert!(story.says("Hero trades 3"));
    }
}

#[test]
fn first_aid_provokes_and_stops_all_bleeding() {
    let story = under("house")
        .hero(&blow(16))
        .foe("actions = [{ do = 'first-aid', when = 'I bleed 2 or more' }]")
        .dice(Attack, &[19])
        .dice(Confirm, &[10])
        .play();
    assert_eq!((story.attacks_by("Hero"), story.of("Foe").bleed_damage), (vec![2], 0));
    assert!(story.says("Foe: first aid, on Foe") && story.says("Foe stops bleeding"));
}

#[test]
fn a_potion_provokes_and_heals_the_drinker() {
    let trial = under("srd").hero(&blow(20)).foe("actions = [{ do = 'potion', amount = '2d8+3' }]");
    let story = trial.dice(Attack, &[10]).dice(Healing, &[9]).play();
    assert_eq!((story.attacks_by("Hero"), story.hp("Foe")), (vec![2], 20 + 12));
    assert!(story.says("Foe: potion"));
}

fn coup(rules: &str, foe: &str) -> Trial {
    under(rules)
        .hero("sneak = '1d6', actions = [{ do = 'coup-de-grace' }]")
        .foe(&format!("conditions = ['helpless'], {foe}"))
}

#[test]
fn a_coup_de_grace_is_a_critical_hit_and_a_save_or_death() {
    let story = coup("srd", "").dice(Damage, &[3, 4]).dice(CoupDeGrace, &[19]).play();
    assert_eq!(story.needs(CoupDeGrace), [10 + (3 + 2) + (4 + 2) + 1]);
    assert_eq!((story.died_of("Foe"), story.rolls(Attack).len()), (Some("coup_de_grace"), 0));
    assert!(story.says("Hero: coup de grace, on Foe"));
    let story = coup("house+coup_de_grace.dc_base=5", "").play();
    assert_eq!((story.needs(CoupDeGrace), story.of("Foe").dead), (vec![5 + 18 + 1], false));
}

#[test]
fn a_coup_de_grace_provokes_and_spares_those_immune_to_criticals() {
    let story = coup("srd", "").foe(&format!("{ARMED}, initiative = 300")).play();
    assert_eq!(story.attacks_by("Brute"), [2]);
    assert!(!coup("srd", "immune = ['criticals']").play().says("coup de grace"));
}

#[test]
fn finishing_off_attacks_the_fallen_until_they_are_dead() {
    let story = under("srd")
        .hero(&blow(41))
        .hero("attack = 'sword +5/+5/+5 melee (5)', actions = [{ do = 'finish-off' }]")
        .foe("")
        .foe("")
        .dice(Attack, &[10; 3])
        .play();
    assert_eq!(story.targets_of("Ally"), ["Foe", "Foe", "Brute"]);
    assert!(story.says("Ally: finish off"));
}
