//! Threats, sneak attacks and damage.

use super::*;

fn critical(rules: &str, hero: &str) -> Trial {
    under(rules).hero(hero).foe("hp = 200").dice(Attack, &[19]).dice(Confirm, &[18])
}

#[test]
fn a_threat_is_confirmed_at_the_attacks_need() {
    let confirms = |foe, face| under("srd").foe(foe).dice(Attack, &[face]).play().needs(Confirm);
    assert_eq!(confirms("", 19), [10]);
    assert!(confirms("", 18).is_empty());
    assert!(confirms("ac = 25", 19).is_empty());
}

#[test]
fn edge_applies_to_both_confirmations_unless_switched_off() {
    for face in [19, 1] {
        let edges = |rules| {
            under(rules).hero("conditions = ['shaken']").dice(Attack, &[face]).play().rolls(Confirm)
        };
        assert_eq!(edges("edge+house"), [(10, -1)]);
        assert_eq!(edges("edge+house+edge.on_confirm=false"), [(10, 0)]);
        assert_eq!(edges("flat+house+edge.on_confirm=false"), [(10, 0)]);
    }
}

#[test]
fn a_hit_lost_to_the_miss_chance_is_a_plain_miss() {
    let trial = under("house").foe("conditions = ['concealment']").dice(Attack, &[20]);
    let story = trial.dice(MissChance, &[1]).play();
    assert_eq!((story.dealt(), story.rolls(Confirm).len()), (0, 0));
}

#[test]
fn immunity_stops_critical_hits_and_sneak_attacks() {
    let foe = "immune = ['criticals'], conditions = ['denied-dex']";
    let story = under("edge+house").hero("sneak = '2d6'").foe(foe).dice(Attack, &[20]).play();
    assert_eq!((story.dealt(), story.rolls(Confirm).len()), (3, 0));
}

#[test]
fn by_the_srd_a_sneak_attack_needs_an_exposed_target_in_plain_sight() {
    let sneaks = |hero: &str, foe| {
        let trial = under("srd").hero(&format!("sneak = '2d6', {hero}")).foe(foe);
        trial.dice(Attack, &[18]).play().says("sneak attack")
    };
    assert!(!sneaks("", ""));
    assert!(sneaks("", "conditions = ['denied-dex']"));
    assert!(sneaks("conditions = ['flanking']", ""));
    assert!(!sneaks("conditions = ['flanking'], attack = 'bow +5 ranged (1d8)'", ""));
    assert!(!sneaks("", "conditions = ['denied-dex', 'concealment']"));
}

#[test]
fn with_edge_a_sneak_attack_follows_net_edge() {
    let sneaks = |rules: &str, net: i16, exposed: bool| {
        let own = net - i16::from(exposed);
        under(&format!("{rules}+conditions.dazzled.edge.attack={own}"))
            .hero("sneak = '2d6', conditions = ['dazzled']")
            .foe(if exposed { "conditions = ['denied-dex']" } else { "" })
            .dice(Attack, &[18])
            .play()
            .says("sneak attack")
    };
    for rules in ["edge", "flat"] {
        assert_eq!([1, 0, -1].map(|net| sneaks(rules, net, false)), [true, false, false]);
        assert_eq!([0, -1, -2].map(|net| sneaks(rules, net, true)), [true, true, false]);
    }
    assert!(!sneaks("edge+sneak.always_from=2", 1, false));
    assert!(sneaks("edge+sneak.never_from=-3", -2, true));
}

#[test]
fn damage_is_at_least_one_then_reduced_then_joined_by_energy() {
    let dealt = |damage: &str, foe| {
        let trial = under("srd").hero(&format!("attack = 'sword +5 melee ({damage})'"));
        trial.foe(foe).dice(Attack, &[10]).play().dealt()
    };
    assert_eq!(dealt("1d4-3", ""), 1);
    assert_eq!(dealt("1d4+7", "dr = 5"), 3);
    assert_eq!(dealt("1d4", "dr = 5"), 0);
    assert_eq!(dealt("1d4 plus 2d6 cold", "dr = 5"), 2);
}

const ROGUE: &str = "attack = '+1 sword +5 melee (1d8+5/19-20/x3 plus 1d6 fire)', sneak = '2d6', \
    conditions = ['sickened', 'flanking']";

#[test]
fn an_srd_critical_repeats_dice_bonus_and_points_only() {
    let trial = critical("srd", ROGUE).dice(Damage, &[2, 4, 8]);
    let story = trial.dice(Sneak, &[7]).dice(Energy, &[3]).play();
    assert_eq!(story.dealt(), (2 + 4 + 8) + 3 * (5 - 2) + 7 + 3);
}

#[test]
fn a_house_critical_multiplies_the_highest_dice_and_the_enhancement() {
    let longsword = "attack = '+1 longsword +5 melee (1d8+5/19-20)'";
    assert_eq!(critical("house", longsword).play().dealt(), 22);
    let story = critical("house", ROGUE).dice(Sneak, &[7]).dice(Energy, &[3]).play();
    assert_eq!(story.dealt(), (8 + 1) * 3 + 4 - 2 + 7 + 3);
    let story = critical("house+critical.extra_dice=max", ROGUE).play();
    assert_eq!(story.dealt(), (8 + 1) * 3 + 4 - 2 + 12 + 6);
    assert_eq!(critical("house+critical.enabled=false", longsword).play().dealt(), 2 * (1 + 5));
}

#[test]
fn the_log_accounts_for_every_point() {
    let trial = under("house").hero("conditions = ['sickened']").foe("hp = 200, dr = 3");
    let story = trial.dice(Attack, &[19]).dice(Confirm, &[18]).play();
    for words in ["highest, multiplied: 18", "-2 damage", "stops 3", "Foe takes 13 damage"] {
        assert!(story.says(words), "{words}");
    }
}
