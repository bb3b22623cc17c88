//! What follows a hit: double criticals, massive damage, stunning, bleeders and being bloodied.

use super::*;

fn hit(rules: &str, damage: i16, foe: &str) -> Trial {
    under(rules).hero(&blow(damage)).foe(foe).dice(Attack, &[10])
}

fn critical(rules: &str, damage: i16, faces: [i16; 2]) -> Trial {
    let trial = under(rules).hero(&blow(damage)).foe("hp = 400");
    trial.dice(Attack, &faces[..1]).dice(Confirm, &faces[1..])
}

#[test]
fn a_hit_for_nothing_does_nothing() {
    let trial = under("house").hero(&format!("{}, riders = [{{ damage = 5 }}]", blow(5)));
    let story = trial.foe("dr = 5").dice(Attack, &[20]).dice(Confirm, &[20]).play();
    assert_eq!((story.hp("Foe"), story.rolls(DoubleCritical).len()), (40, 0));
}

#[test]
fn a_double_critical_takes_two_natural_twenties() {
    let saves = |rules, faces| critical(rules, 23, faces).play().needs(DoubleCritical);
    assert_eq!(saves("house", [20, 20]), [5 + 23 / 4]);
    assert_eq!(saves("house+injury.dc_base=8+injury.dc_divisor=2", [20, 20]), [8 + 23 / 2]);
    assert_eq!(saves("house+double_critical.first=threat", [19, 20]), [10]);
    assert!(saves("house", [19, 20]).is_empty());
    assert!(saves("house", [20, 19]).is_empty());
    assert!(saves("house+double_critical.enabled=false", [20, 20]).is_empty());
}

#[test]
fn a_double_critical_kills_maims_or_bleeds() {
    // Dead, maimed, prone, and what it bleeds. The critical hit's own wound is 20 / 8.
    let result = |rules, location, save| {
        let trial = critical(rules, 20, [20, 20]).dice(Location, &[location]);
        let story = trial.dice(DoubleCritical, &[save]).play();
        let foe = story.of("Foe");
        (foe.dead, foe.maimed, story.says("falls prone"), foe.bleed_damage)
    };
    assert_eq!(result("house", 2, 9), (true, false, false, 0));
    assert_eq!(result("house", 2, 10), (false, false, false, 10));
    assert_eq!(result("house", 3, 9), (false, true, true, 10));
    assert_eq!(result("house", 3, 10), (false, false, false, 2));
    assert_eq!(result("house+double_critical.prone_on_save=true", 3, 10), (false, false, true, 2));
    assert_eq!(result("house+double_critical.vital_faces=1", 2, 9), (false, true, true, 10));
    assert_eq!(result("house+double_critical.bleed=4", 2, 10), (false, false, false, 4 + 2));
}

#[test]
fn massive_damage_starts_at_fifty() {
    let saves = |rules, damage, foe| hit(rules, damage, foe).play().needs(Massive);
    assert_eq!(saves("srd", 50, "hp = 200"), [15]);
    assert_eq!(saves("house", 50, "hp = 200"), [5 + 50 / 4]);
    assert_eq!(saves("srd+massive.threshold=30+massive.srd_dc=18", 30, "hp = 200"), [18]);
    assert!(saves("srd", 49, "hp = 200").is_empty());
    assert!(saves("house", 50, "hp = 200, immune = ['criticals']").is_empty());
    assert_eq!(saves("srd", 60, "hp = 200, type = 'elemental'"), [15]);
    assert!(saves("srd", 60, "hp = 200, type = 'undead'").is_empty());
    assert!(saves("srd", 60, "hp = 200, dies_at_zero = true").is_empty());
    assert!(saves("srd", 50, "hp = 40").is_empty());
}

#[test]
fn a_failed_massive_save_kills_or_leaves_minus_nine() {
    let failed = |rules, damage| hit(rules, damage, "hp = 80").dice(Massive, &[1]).play();
    assert_eq!(failed("srd", 50).died_of("Foe"), Some("massive_damage"));
    assert_eq!([failed("house", 50).hp("Foe"), failed("house", 95).hp("Foe")], [-9, -15]);
    assert_eq!(failed("house+massive.hit_points=-1", 50).hp("Foe"), -1);
    assert!(!failed("house", 50).of("Foe").dead);
}

#[test]
fn half_its_hit_points_in_one_hit_may_stun() {
    let saves = |rules, damage, foe| hit(rules, damage, foe).play().needs(Stun);
    assert_eq!(saves("house", 20, "fort = 3"), [5 + 20 / 4 - 3]);
    assert_eq!(saves("house+stun.divisor=4", 10, ""), [7]);
    assert!(saves("house", 20, "hp = 41").is_empty());
    assert!(saves("house", 40, "").is_empty());
    assert!(saves("house", 20, "immune = ['stun']").is_empty());
    assert!(saves("house+stun.enabled=false", 20, "").is_empty());
}

#[test]
fn the_hit_that_bloodies_already_lowers_the_save() {
    assert_eq!(hit("house", 32, "").play().needs(Stun), [5 + 32 / 4 + 2]);
}

#[test]
fn the_stunned_drop_their_weapon_and_lose_a_turn() {
    let attacks = |rules| {
        let story = hit(rules, 20, "attack = 'axe +0/+0 melee (1d6)'").rounds(3).dice(Stun, &[9]);
        story.play().attacks_by("Foe")
    };
    assert_eq!(attacks("house"), [0, 1, 2]);
    assert_eq!(attacks("house+stun.rounds=2"), [0, 0, 1]);
}

#[test]
fn a_stun_of_no_rounds_ends_as_the_next_turn_begins() {
    let trial = hit("house+stun.rounds=0", 20, &format!("{ARMED}, keeps_weapon = true"));
    let story = trial.hero("").terms("flanking = false").rounds(2).dice(Stun, &[9]).play();
    assert_eq!(story.needs(Attack), [10, 8, 15, 10, 10, 15]);
}

#[test]
fn a_wound_bleeds_an_eighth_of_the_damage_from_one_to_five() {
    let bled = |rules, damage| critical(rules, damage, [19, 10]).play().of("Foe").bleed_damage;
    assert_eq!([1, 15, 16, 39, 48].map(|damage| bled("house", damage)), [1, 1, 2, 4, 5]);
    let other = "house+bleeders.divisor=4+bleeders.least=2+bleeders.most=7";
    assert_eq!([1, 16, 48].map(|damage| bled(other, damage)), [2, 4, 7]);
    assert_eq!(bled("house+bleeders.enabled=false", 16), 0);
    assert_eq!(hit("house", 16, "").play().of("Foe").bleed_damage, 0);
}

#[test]
fn a_critical_sneak_attack_is_still_one_wound() {
    let sneak =
        || under("house").hero(&format!("{}, sneak = 6, conditions = 'flanking'", blow(10)));
    for trial in [sneak().dice(Attack, &[18]), sneak().dice(Attack, &[19]).dice(Confirm, &[10])] {
        assert_eq!(trial.play().of("Foe").bleed_damage, 2);
    }
}

#[test]
fn wounds_add_up_to_ten() {
    let bled = |rules| {
        let trial = under(rules).hero(&blow(32)).foe("hp = 400").rounds(3);
        trial.dice(Attack, &[19; 3]).dice(Confirm, &[10; 3]).play().of("Foe").bleed_damage
    };
    assert_eq!([bled("house"), bled("house+bleeders.cap=6")], [4 + 8 + 10, 4 + 6 + 6]);
}

#[test]
fn bleeding_forces_no_save_and_stops_at_zero() {
    // The wound leaves 8 hit points and bleeds 5. A hit of 3 would force the save.
    let trial = under("house+stun.divisor=20").hero(&blow(40)).foe("hp = 48").foe("").rounds(4);
    let story = trial.dice(Attack, &[19]).dice(Confirm, &[10]).play();
    assert_eq!((story.hp("Foe"), story.of("Foe").bleed_damage), (-2, 10));
    assert_eq!(story.rolls(Stun).len(), 1);
}

#[test]
fn magic_stops_bleeding_only_by_the_switch() {
    let bled = |rules| {
        let trial = under(rules).hero(&blow(16)).foe("actions = [{ do = 'heal', amount = 1 }]");
        trial.dice(Attack, &[19]).dice(Confirm, &[10]).play().of("Foe").bleed_damage
    };
    assert_eq!([bled("house"), bled("house+bleeders.stopped_by_magic=true")], [2, 0]);
}

#[test]
fn a_quarter_of_its_hit_points_is_bloodied() {
    let bloodied = |rules, damage, foe| hit(rules, damage, foe).play().of("Foe").bloodied;
    assert_eq!([29, 30, 40].map(|damage| bloodied("house", damage, "")), [false, true, false]);
    assert!(bloodied("house+bloodied.divisor=2", 20, ""));
    assert!(!bloodied("house", 30, "immune = ['criticals']"));
    assert!(!bloodied("house+bloodied.enabled=false", 30, ""));
}

#[test]
fn healing_ends_being_bloodied() {
    let story = hit("house", 30, "fast_healing = 1").hero("").terms("flanking = false");
    assert_eq!(story.rounds(2).play().needs(Attack), [10, 8, 10, 10]);
}
