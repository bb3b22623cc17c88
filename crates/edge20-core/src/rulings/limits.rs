//! The largest numbers that a file may hold do not overflow a lane.

use super::*;

#[test]
fn the_heaviest_hit_saturates() {
    let ray = "actions = [{ do = 'spell', damage = '100d100+10000', touch = 5 }]";
    let trial = under("srd").hero(ray).foe("hp = 10000").dice(Attack, &[20]).dice(Confirm, &[20]);
    let story = trial.dice(Damage, &[10_000, 10_000]).play();
    assert_eq!((story.dealt(), story.died_of("Foe")), (32_767, Some("damage")));
}

#[test]
fn ten_thousand_hit_points_keep_their_shares() {
    let story = |damage| {
        let healer = "hp = 10000, actions = [{ do = 'heal', amount = 1, when = 'I am below 25%' }]";
        under("house").hero(&blow(damage)).foe(healer).dice(Attack, &[10]).play()
    };
    assert_eq!([story(7499).hp("Foe"), story(7500).hp("Foe")], [2501, 2501]);
    assert_eq!(story(7500).needs(Stun), [5 + 7500 / 4 + 2]);
}

#[test]
fn a_great_change_of_constitution_at_a_high_level() {
    let giant = "hp = 10000, level = 1000, con = 200";
    let hero = format!("{}, riders = [{{ con_damage = 120 }}]", blow(1));
    // 60,000 would be lost, but each Hit Die keeps one.
    let story = under("srd").hero(&hero).foe(giant).dice(Attack, &[10]).play();
    assert_eq!(story.hp("Foe"), 1000 - 1);

    let hp = |rounds| {
        let hero = format!("{giant}, actions = [{{ do = 'rage', rounds = 2 }}]");
        under("srd+rage.constitution=100").hero(&hero).rounds(rounds).play().hp("Hero")
    };
    assert_eq!([hp(1), hp(2)], [30_000, 10_000]);
}

#[test]
fn one_spell_on_sixty_three_creatures_is_counted_in_full() {
    let hero = "attack = 'none', actions = [{ do = 'spell', damage = 10000, targets = 64 }]";
    let figures = under("house").hero(hero).foe("hp = 1, count = 63").sample(64);
    assert_eq!(figures.creatures[0].damage_dealt.value, 630_000.0);
    assert_eq!(figures.foe_deaths.value, 63.0);
}

#[test]
fn damage_that_is_healed_again_and_again_is_counted_in_full() {
    for foe in ["fast_healing = 400", "actions = [{ do = 'heal', amount = 400 }]"] {
        let trial =
            under("srd").hero("attack = 'none', actions = [{ do = 'spell', damage = 400 }]");
        let figures =
            trial.foe(&format!("hp = 900, type = 'construct', {foe}")).rounds(100).sample(64);
        assert_eq!(figures.creatures[0].damage_dealt.value, 40_000.0);
    }
}

#[test]
fn a_thousand_rounds_of_sixty_four_creatures() {
    let crowd = "hp = 10000, count = 32, dr = 1000, attack = '2 claws +0 melee (1)'";
    let figures = under("srd").hero(crowd).foe(crowd).rounds(1000).sample(1);
    assert_eq!((figures.draws.value, figures.rounds.value), (1.0, 1000.0));
    assert_eq!(figures.attacks.value, 64.0 * 2.0 * 1000.0);
}

#[test]
fn sixty_different_conditions_all_count() {
    let given = (1..=60).map(|nth| {
        format!(
            "conditions.c{nth}.flat.ac = -{nth}
             effects.e{nth} = {{ on = 'fight-start', when = 'not party', condition = 'c{nth}' }}"
        )
    });
    let story = under("srd").rule(&given.collect::<Vec<_>>().join("\n")).play();
    assert_eq!(story.needs(Attack), [10 - 60 * 61 / 2]);
}
