//! Flasks, the Pauldron and wounding weapons.

use super::*;

/// Hero throws one flask, which needs 10.
fn thrown(rules: &str, item: &str) -> Trial {
    let throw = format!("do = 'throw', item = '{item}', bonus = 5, uses = 1");
    under(rules).hero(&format!("attack = 'none', actions = [{{ {throw} }}]"))
}

#[test]
fn a_flask_is_a_ranged_touch_attack_that_can_be_switched_off() {
    for item in ["alchemists-fire", "darkflame", "fleshreave"] {
        let story = thrown("house", item).foe("touch_ac = 11, conditions = ['prone']").play();
        assert_eq!(story.needs(Attack), [6 + 4]);
        assert!(story.says(&format!("Hero: {item}")));
        assert!(!thrown(&format!("house+items.{item}.enabled=false"), item).play().says(item));
    }
}

#[test]
fn a_flask_is_kept_from_a_foe_immune_to_it() {
    assert!(!thrown("house", "darkflame").foe("immune = ['fire']").play().says("darkflame"));
}

#[test]
fn a_hit_splashes_those_who_threaten_the_target() {
    let hp = |foe, face| {
        let trial = thrown("house", "darkflame").hero("initiative = 300").hero("").foe(foe);
        let story = trial.dice(Attack, &[2, face]).play();
        assert_eq!(story.says("Ally is splashed"), story.hp("Ally") < 40);
        [story.hp("Ally"), story.hp("Squire")]
    };
    assert_eq!([hp("", 10), hp("", 9)], [[39, 40], [40, 40]]);
    // The deciding hit is resolved in full.
    assert_eq!(hp("hp = 1", 10), [39, 40]);
}

#[test]
fn alchemists_fire_burns_again_a_round_later() {
    let trial = thrown("srd", "alchemists-fire").rounds(3).dice(Attack, &[10]);
    assert_eq!(trial.dice(Damage, &[4]).dice(RiderDamage, &[5]).play().dealt(), 9);
}

#[test]
fn darkflame_conceals_both_ways_for_a_round() {
    let trial = |rules| thrown(rules, "darkflame").hero("").foe(ARMED).rounds(2);
    let story = trial("edge+house").dice(Attack, &[10]).play();
    assert_eq!(story.edges(Attack), [0, -2, -2, 0, 0]);
    let story = trial("house").dice(Attack, &[10, 18, 18]).dice(MissChance, &[20, 20]).play();
    assert_eq!(story.count("lost to the miss chance"), 2);
}

#[test]
fn fleshreave_poisons_at_once_and_ten_rounds_later() {
    let trial = |rounds| {
        let trial = thrown("house", "fleshreave").foe("level = 4, fort = 6").rounds(rounds);
        trial.dice(Attack, &[10]).dice(Damage, &[3])
    };
    let story = trial(9).dice(RiderSave, &[9]).dice(RiderDamage, &[13]).play();
    assert_eq!((story.needs(RiderSave), story.hp("Foe")), (vec![10], 40 - 3 - 13));
    for second_dose in [trial(10), trial(1).with_aftermath()] {
        let story = second_dose.dice(RiderSave, &[10, 9]).dice(ConDamage, &[4]).play();
        assert_eq!(story.hp("Foe"), 40 - 3 - 2 * 4);
    }
    let story = thrown("house", "fleshreave").foe("immune = ['poison']").rounds(10);
    assert!(story.dice(Attack, &[10]).play().rolls(RiderSave).is_empty());
}

#[test]
fn a_pauldron_guards_and_hampers() {
    let needs = |rules, hero: &str, foe| {
        under(rules).hero(&format!("items = ['pauldron'], {hero}")).foe(foe).play().needs(Attack)
    };
    let greatsword = "attack = 'greatsword +5 melee (2d6)'";
    assert_eq!(needs("house", "", ARMED), [10, 17]);
    assert_eq!(needs("house", greatsword, "attack = 'ray +0 ranged touch (1d6)'"), [11, 15]);
    assert_eq!(needs("house", &format!("{greatsword}, not_proficient = 'pauldron'"), ""), [12]);
    assert_eq!(needs("srd", greatsword, ARMED), [10, 15]);
    for action in
        ["do = 'spell', damage = 1, touch = 5", "do = 'throw', item = 'darkflame', bonus = 5"]
    {
        let hero = format!("not_proficient = 'pauldron', actions = [{{ {action} }}]");
        assert_eq!(needs("house", &hero, ""), [11]);
    }
    let acrobat = under("house").hero("items = ['pauldron', 'combat acrobat'], balance = 8");
    assert_eq!(acrobat.dice(Attack, &[1]).dice(Confirm, &[1]).play().needs(Balance), [13]);
}

#[test]
fn a_pauldron_spoils_half_of_arcane_spells() {
    let caster = |arcane: bool| {
        let spell = "actions = [{ do = 'spell', level = 1, damage = 5 }]";
        under("house").hero(&format!("items = ['pauldron'], arcane = {arcane}, {spell}"))
    };
    assert_eq!(
        [50, 51].map(|face| caster(true).dice(SpellFailure, &[face]).play().dealt()),
        [0, 5]
    );
    assert!(!caster(false).play().says("spell failure"));
}

#[test]
fn a_wounding_weapon_bleeds_or_else_saps_constitution() {
    let wounded = |rules, foe: &str| {
        let hero = format!("{}, items = ['wounding']", blow(16));
        under(rules).hero(&hero).foe(&format!("hp = 99, level = 5, {foe}"))
    };
    let hp = |rules, foe| wounded(rules, foe).dice(Attack, &[10]).play().hp("Foe");
    assert_eq!([hp("house", ""), hp("house+bleeders.wounding=3", "")], [83 - 1, 83 - 3]);
    assert_eq!([hp("srd", ""), hp("srd+items.wounding.enabled=false", "")], [83 - 5, 83]);
    assert_eq!(["srd", "house"].map(|rules| hp(rules, "immune = ['criticals']")), [83, 83]);
    let story = wounded("house", "").dice(Attack, &[19]).dice(Confirm, &[10]).play();
    assert_eq!(story.of("Foe").bleed_damage, 2 + 1);
}
