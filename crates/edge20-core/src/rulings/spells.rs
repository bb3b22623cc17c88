//! Spells, and riders on hits.

use super::*;

fn caster(rules: &str, spell: &str) -> Trial {
    under(rules).hero(&format!("actions = [{{ do = 'spell', name = 'blast', {spell} }}]"))
}

const FIREBALL: &str = "damage = '5d6', energy = 'fire', save = 'reflex', dc = 15";

#[test]
fn a_save_halves_damage_and_evasion_does_better() {
    let dealt = |spell: &str, foe: &str| {
        let with = |save| caster("srd", spell).foe(foe).dice(Damage, &[17]).dice(Save, &[save]);
        [1, 20].map(|save| with(save).play().dealt())
    };
    assert_eq!(dealt(FIREBALL, ""), [17, 8]);
    assert_eq!(dealt(&format!("{FIREBALL}, half = false"), ""), [17, 0]);
    assert_eq!(dealt(FIREBALL, "evasion = true"), [17, 0]);
    assert_eq!(dealt(FIREBALL, "improved_evasion = true"), [8, 0]);
    assert_eq!(dealt(FIREBALL, "evasion = true, conditions = ['helpless']"), [17, 8]);
    assert_eq!(dealt(&FIREBALL.replace("reflex", "fort"), "evasion = true"), [17, 8]);
    assert_eq!(dealt(FIREBALL, "resist = { fire = 5 }, dr = 10"), [12, 3]);
}

#[test]
fn each_ray_is_a_hit_of_its_own() {
    let rays = "damage = '4d6', energy = 'fire', touch = 5, rays = 3";
    let trial = caster("srd", rays).foe("hp = 99, resist = { fire = 10 }").foe("");
    let story = trial.dice(Attack, &[10, 9, 10]).dice(Damage, &[14, 24]).play();
    assert_eq!((story.dealt(), story.targets_of("Hero")), (4 + 14, vec!["Foe"; 3]));
}

#[test]
fn half_of_a_flame_strike_is_fire() {
    let dealt = |foe| {
        let strike = "damage = 31, energy = 'fire', half_energy = true";
        caster("srd", strike).foe(foe).play().dealt()
    };
    assert_eq!(["", "resist = { fire = 10 }", "immune = ['fire']"].map(dealt), [31, 21, 16]);
}

#[test]
fn several_targets_share_one_roll_and_save_apart() {
    let trial = caster("srd", &format!("{FIREBALL}, targets = 2")).foe("").foe("").foe("");
    let story = trial.dice(Damage, &[20]).dice(Save, &[14, 15]).play();
    assert_eq!(["Foe", "Brute", "Minion"].map(|name| story.hp(name)), [20, 30, 40]);
    assert_eq!((story.count("5d6 rolls"), story.count("Reflex save")), (1, 2));
    assert!(story.says("Hero: blast"));
}

#[test]
fn a_touch_spell_rolls_against_touch_ac() {
    let needs = |rules, foe: &str| {
        let foe = format!("touch_ac = 12, flat_footed_ac = 13, {foe}");
        caster(rules, "damage = '4d6', touch = 4").foe(&foe).play().rolls(Attack)
    };
    assert_eq!(needs("srd", ""), [(8, 0)]);
    assert_eq!(needs("srd", "uncanny_dodge = false"), [(6, 0)]);
    assert_eq!(needs("edge", "uncanny_dodge = false"), [(8, 1)]);
    let ray = caster("house", "damage = '4d6', touch = 4").foe("hp = 200");
    assert_eq!(ray.dice(Attack, &[20]).dice(Confirm, &[11]).play().dealt(), 48);
}

#[test]
fn a_damage_spell_passes_over_foes_that_it_cannot_hurt() {
    for proof in ["immune = ['fire']", "resist = { fire = 30 }"] {
        let story = caster("srd", FIREBALL).foe(proof).play();
        assert_eq!((story.says("blast"), story.attacks_by("Hero")), (false, vec![1]));
        let trial = caster("srd", &format!("{FIREBALL}, targets = 2")).foe(proof).foe("").foe("");
        assert_eq!(trial.dice(Damage, &[20]).play().hp("Minion"), 30);
    }
    assert!(caster("srd", FIREBALL).foe("resist = { fire = 29 }").play().says("blast"));
}

#[test]
fn its_condition_still_reaches_a_foe_immune_to_its_energy() {
    let trial = caster("srd", &format!("{FIREBALL}, condition = 'dazzled', rounds = 5"));
    let story = trial.foe("immune = ['fire']").rounds(2).dice(Save, &[1]).play();
    assert!(story.says("Foe is now dazzled"));
    assert_eq!(story.attacks_by("Hero"), [0, 1]);
}

#[test]
fn a_condition_needs_a_failed_save_and_is_not_wasted() {
    let doom = "condition = 'shaken', rounds = 9, save = 'will', dc = 15";
    let trial = caster("srd", doom).foe("conditions = ['shaken']").foe("").rounds(3);
    let story = trial.dice(Save, &[15, 14]).play();
    assert_eq!((story.count("Brute's Will save"), story.count("is now shaken")), (2, 1));
    assert_eq!(story.attacks_by("Hero"), [0, 0, 1]);
    assert!(!caster("srd", "condition = 'stunned'").foe("immune = ['stun']").play().says("blast"));
}

#[test]
fn spells_of_one_level_share_its_slots() {
    let hero = "slots = [0, 2], actions = [{ do = 'spell', level = 1, damage = 5, uses = 1 }, \
        { do = 'spell', level = 1, damage = 1 }]";
    assert_eq!(under("srd").hero(hero).rounds(4).play().dealt(), 5 + 1);
}

#[test]
fn a_heal_goes_to_the_ally_who_set_it_off() {
    // Foe has fewer hit points, but only Brute is below half.
    let story = under("srd")
        .hero("attack = 'none', actions = [{ do = 'spell', damage = 1, targets = 2 }]")
        .hero(&format!("{}, target = 'random'", blow(25)))
        .foe("hp = 10")
        .foe("")
        .foe("actions = [{ do = 'heal', amount = 5, when = 'an ally is below half' }]")
        .dice(Target, &[2])
        .dice(Attack, &[10])
        .play();
    assert_eq!([story.hp("Foe"), story.hp("Brute")], [9, 14 + 5]);
    assert!(story.says("Minion: heal, on Brute"));
}

#[test]
fn a_bloodied_caster_concentrates_without_the_penalty_twice() {
    let cast = |rules, level: &str| {
        let spell = format!("actions = [{{ do = 'spell', damage = 5, uses = 1, {level} }}]");
        let trial = under(rules).hero(&blow(30)).foe(&format!("concentration = 4, {spell}"));
        trial.rounds(2).dice(Attack, &[10])
    };
    let story = cast("house", "level = 3").dice(Concentration, &[5]).play();
    assert_eq!((story.needs(Concentration), story.hp("Hero")), (vec![7 + 3 - 4], 40));
    assert!(story.says("Foe loses the spell"));
    assert_eq!(cast("house", "level = 3").dice(Concentration, &[6]).play().hp("Hero"), 35);
    let harder = "house+bloodied.concentration_dc=10";
    assert_eq!(cast(harder, "level = 3").play().needs(Concentration), [9]);
    assert!(cast("house", "").play().rolls(Concentration).is_empty());
    assert!(cast("srd", "level = 3").play().rolls(Concentration).is_empty());
}

#[test]
fn a_rider_follows_its_own_attack_and_forces_no_further_saves() {
    let hero = "attack = 'claw +5 melee (1) and bite +5 melee (1)', \
        riders = [{ name = 'venom', on = 'bite', save = 'fort', dc = 12, damage = 60 }]";
    let bitten = |save| {
        under("house")
            .hero(hero)
            .foe("hp = 99")
            .dice(Attack, &[10, 10])
            .dice(RiderSave, &[save])
            .play()
    };
    assert_eq!([bitten(11).dealt(), bitten(12).dealt()], [62, 2]);
    assert_eq!((bitten(11).rolls(Massive).len(), bitten(11).rolls(Stun).len()), (0, 0));
    assert_eq!(bitten(11).count("Foe is exposed to venom"), 1);
}

#[test]
fn two_doses_due_on_one_turn_count_once() {
    let hero = "attack = '2 claws +5 melee (1)', riders = [{ later = { rounds = 2, damage = 7 } }]";
    let dealt =
        |rounds, hits| under("srd").hero(hero).rounds(rounds).dice(Attack, hits).play().dealt();
    assert_eq!([dealt(1, &[10, 10]), dealt(2, &[10, 10])], [2, 2 + 7]);
    assert_eq!(dealt(3, &[10, 2, 10]), 2 + 7 + 7);
}
