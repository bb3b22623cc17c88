//! Rage, and damage to Constitution.

use super::*;

/// It rages for 3 + 4 rounds, with 10 more hit points.
const BARBARIAN: &str = "level = 5, con = 14, actions = [{ do = 'rage' }]";

#[test]
fn rage_is_free_and_changes_its_numbers() {
    for (weapon, dealt) in [("axe +5 melee", 1 + 2), ("greataxe +5 melee", 1 + 3)] {
        let trial = under("edge").hero(&format!("{BARBARIAN}, attack = '{weapon} (1d8)'"));
        let story = trial.foe(ARMED).dice(Attack, &[8]).play();
        assert_eq!(story.rolls(Attack), [(8, 0), (13, 0)]);
        assert_eq!((story.dealt(), story.hp("Hero")), (dealt, 50));
        assert!(story.says("Hero: rage"));
    }
    let greater = "srd+rage.strength=6+rage.constitution=6+rage.ac=-1";
    let story = under(greater).hero(BARBARIAN).foe(ARMED).play();
    assert_eq!((story.needs(Attack), story.hp("Hero")), (vec![7, 14], 55));
}

#[test]
fn rage_helps_fortitude_and_will() {
    let need = |rules, save: &str| {
        let foe = format!("actions = [{{ do = 'spell', damage = 2, save = '{save}', dc = 15 }}]");
        under(rules).hero(BARBARIAN).foe(&foe).play().needs(Save)[0]
    };
    assert_eq!(["fort", "reflex", "will"].map(|save| need("srd", save)), [13, 15, 13]);
    assert_eq!(need("srd+rage.will=4", "will"), 11);
}

#[test]
fn rage_runs_out_into_fatigue_and_does_not_come_back() {
    let story = under("srd").hero(BARBARIAN).rounds(9).play();
    assert_eq!((story.needs(Attack), story.hp("Hero")), (vec![8, 8, 8, 8, 8, 8, 8, 11, 11], 40));
    let story = under("edge+rage.rounds=0").hero(BARBARIAN).rounds(5).play();
    assert_eq!(story.edges(Attack), [0, 0, 0, 0, -2]);
}

#[test]
fn a_raging_creature_casts_no_spells() {
    let hero = "actions = [{ do = 'rage', rounds = 1 }, { do = 'spell', level = 1, damage = 1 }]";
    assert_eq!(under("srd").hero(hero).rounds(2).play().attacks_by("Hero"), [1, 0]);
}

fn mauled(damage: i16) -> Trial {
    under("house").hero(BARBARIAN).foe(&blow(damage)).dice(Attack, &[2, 10])
}

#[test]
fn it_is_bloodied_only_once_the_rage_is_over() {
    assert!(!mauled(39).rounds(6).play().of("Hero").bloodied);
    assert!(mauled(39).rounds(7).play().of("Hero").bloodied);
}

#[test]
fn the_aftermath_waits_for_a_rage_to_end() {
    let story = mauled(45).with_aftermath().play();
    assert_eq!((story.hp("Hero"), story.of("Hero").dropped), (-5, true));
}

fn sapped(points: i16, foe: &str) -> Trial {
    let hero = format!("{}, riders = [{{ con_damage = {points} }}]", blow(1));
    under("house").hero(&hero).foe(foe).dice(Attack, &[10])
}

#[test]
fn each_point_of_modifier_is_a_hit_point_a_level() {
    let hp = |points| sapped(points, "level = 4, con = 15").play().hp("Foe");
    assert_eq!([1, 2, 4].map(hp), [39, 35, 31]);
    assert_eq!(sapped(15, "level = 4, con = 15").play().died_of("Foe"), Some("constitution"));
    assert_eq!(sapped(15, "con = 'none'").play().hp("Foe"), 39);
}

#[test]
fn without_a_level_its_hit_dice_are_taken_to_be_d8s() {
    // An ogre: 4d8+11.
    assert_eq!(sapped(2, "hp = 29, con = 15").play().hp("Foe"), 28 - 4);
}

#[test]
fn lost_constitution_lowers_fortitude_and_the_dying_roll() {
    let trial = sapped(4, "level = 1, con = 14, fort = 5").hero(&blow(20)).dice(Attack, &[10]);
    assert_eq!(trial.play().needs(Stun), [10 - 5 + 2]);
    let trial = sapped(4, "level = 1, con = 14").hero(&blow(38)).foe("").dice(Attack, &[10]);
    assert_eq!(trial.dice(Dying, &[10]).play().hp("Foe"), 40 - 1 - 2 - 38 - 1);
}
