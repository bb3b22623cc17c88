//! Types, damage reduction, energy, fast healing, regeneration and rend.

use super::*;

#[test]
fn a_type_brings_its_immunities() {
    // Whether it is immune to critical hits, stunning, poison and flanking, and dies at zero.
    for (kind, expected) in [
        ("giant", [false, false, false, false, false]),
        ("undead", [true, true, true, false, true]),
        ("construct", [true, true, true, false, true]),
        ("plant", [true, true, true, false, false]),
        ("ooze", [true, true, true, true, false]),
        ("elemental", [true, true, true, true, false]),
        ("vermin swarm", [true, true, false, true, false]),
        ("undead swarm", [true, true, true, true, true]),
    ] {
        let poison = "riders = [{ name = 'poison', save = 'fort', dc = 10, damage = 1 }]";
        let story = under("edge+house")
            .hero(&format!("{}, {poison}", blow(20)))
            .hero(&blow(20))
            .foe(&format!("type = '{kind}'"))
            .dice(Attack, &[19, 18])
            .play();
        let [criticals, stun, poison] =
            [Confirm, Stun, RiderSave].map(|u| story.rolls(u).is_empty());
        let unflanked = story.edges(Attack)[1] == 0;
        assert_eq!([criticals, stun, poison, unflanked, story.of("Foe").dead], expected, "{kind}");
    }
}

fn dealt(hero: &str, foe: &str) -> i64 {
    under("srd").hero(hero).foe(foe).dice(Attack, &[10]).play().dealt()
}

#[test]
fn magic_passes_magic_reduction_and_only_listed_kinds_pass_others() {
    let past = |hero, dr: &str| dealt(hero, &format!("dr = '{dr}'")) == 12;
    assert!(!past("attack = 'sword +5 melee (12)'", "10/magic"));
    assert!(past("attack = '+1 sword +5 melee (12)'", "10/magic"));
    assert!(past("attack = 'bite +5 melee (12)', dr = '5/magic'", "10/magic"));
    assert!(!past("attack = 'sword +5 melee (12)', dr = '5/magic'", "10/magic"));
    assert!(!past("attack = '+5 silver sword +5 melee (12)'", "10/silver"));
    let silver = "attack = 'sword +5 melee (12)', bypasses = ['silver']";
    assert!(past(silver, "10/silver or good"));
    assert!(!past(silver, "10/silver and good"));
}

#[test]
fn resistance_comes_off_its_own_kind_of_dice() {
    let blade = "attack = 'sword +5 melee (10 plus 4d6 fire plus 2d6 cold)'";
    assert_eq!(dealt(blade, "resist = { fire = 3 }"), 10 + 1 + 2);
    assert_eq!(dealt(blade, "resist = { fire = 10 }"), 10 + 2);
    assert_eq!(dealt(blade, "immune = ['cold']"), 10 + 4);
}

fn felled(hero: &str, foe: &str) -> Trial {
    under("house").hero(hero).foe(foe).foe("").dice(Attack, &[10])
}

#[test]
fn fast_healing_adds_to_a_negative_total_and_makes_stable() {
    let story = |rounds| felled(&blow(47), "fast_healing = 5").rounds(rounds).play();
    assert_eq!([1, 2, 20].map(|rounds| story(rounds).hp("Foe")), [-2, 3, 40]);
    assert!(story(2).says("Foe heals fast") && story(2).says("Foe wakes"));
    assert!(!story(2).says("dying roll"));
    assert_eq!(felled(&blow(50), "fast_healing = 5").play().hp("Foe"), -10);
}

const TROLL: &str = "regeneration = '5/fire or acid'";

#[test]
fn what_regenerates_dies_only_of_the_kinds_it_names() {
    let story = felled(&blow(200), TROLL).play();
    assert_eq!((story.hp("Foe"), story.of("Foe").dead), (-155, false));
    let burnt = |fire: i16| {
        let spell = format!("do = 'spell', damage = {fire}, energy = 'fire'");
        let trial = under("house").hero(&format!("actions = [{{ {spell} }}]"));
        trial.foe(TROLL).foe("").play().of("Foe").dead
    };
    assert_eq!([49, 50].map(burnt), [false, true]);
    assert!(!felled("attack = 'sword +5 melee (45 plus 6d6 fire)'", TROLL).play().of("Foe").dead);
}

#[test]
fn or_by_a_failed_save() {
    let trial = under("srd").hero(&blow(50)).foe(TROLL).dice(Attack, &[10]).dice(Massive, &[1]);
    assert_eq!(trial.play().died_of("Foe"), Some("massive_damage"));
}

#[test]
fn rend_joins_the_second_claw_on_one_target_once_a_turn() {
    let clawed = |foe, hits| {
        let trial = under("srd").hero("attack = '4 claws +5 melee (3)', rend = 10");
        trial.foe(foe).foe("").dice(Attack, hits).play().dealt()
    };
    assert_eq!(clawed("", &[10, 2, 2, 2]), 3);
    assert_eq!(clawed("", &[10, 2, 2, 10]), 6 + 10);
    assert_eq!(clawed("", &[10; 4]), 12 + 10);
    assert_eq!(clawed("hp = 1", &[10, 10]), 6);
    // It is part of that hit, so damage reduction comes off once.
    assert_eq!(clawed("dr = 2", &[10, 10]), 1 + 11);
}
