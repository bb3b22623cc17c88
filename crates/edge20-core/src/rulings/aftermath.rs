//! The turns after a fight is decided.

use super::*;

/// Foe opens a wound of 5 that leaves Hero 8 hit points, and Hero then kills it.
fn pyrrhic(rules: &str) -> Trial {
    under(rules)
        .hero(&format!("{}, hp = 48", blow(60)))
        .foe(&format!("{}, initiative = 300", blow(40)))
        .with_aftermath()
        .dice(Attack, &[19, 18])
        .dice(Confirm, &[10])
}

#[test]
fn the_deciding_turn_stops_before_its_bleeding() {
    let story = pyrrhic("house").play();
    assert_eq!((story.hp("Hero"), story.needs(Heal)), (8, vec![15 + 2]));
    assert_eq!(pyrrhic("house+first_aid.dc=10").play().needs(Heal), [10 + 2]);
}

#[test]
fn a_winner_can_bleed_out() {
    let story = pyrrhic("house").dice(Heal, &[1, 1]).dice(Dying, &[1; 10]).play();
    let hero = story.of("Hero");
    assert_eq!((&*story.log.winner, story.log.rounds), ("party", 1));
    assert_eq!((hero.bleed_damage, hero.hp, hero.dropped, hero.dead), (10, -12, true, true));
}

#[test]
fn it_has_a_limit_of_rounds() {
    assert_eq!(pyrrhic("house+aftermath.rounds=1").dice(Heal, &[1]).play().hp("Hero"), 3);
}

fn patients(story: &trial::Story) -> Vec<&str> {
    story.log.lines.iter().filter_map(|line| line.trim().strip_prefix("first aid for ")).collect()
}

#[test]
fn after_a_draw_too_the_dying_come_first_and_then_the_worst_bleeder() {
    // Foe is left dying, Brute bleeds 2 and Minion 3.
    let wounder = |damage: i16, target: &str| format!("{}, target = '{target}'", blow(damage));
    let story = under("house")
        .hero(&wounder(41, "first"))
        .hero(&wounder(16, "first"))
        .hero(&wounder(24, "weakest"))
        .foe("")
        .foe("hp = 400")
        .foe("hp = 300")
        .with_aftermath()
        .dice(Attack, &[10, 19, 19])
        .dice(Confirm, &[10, 10])
        .play();
    assert_eq!(story.log.winner, "draw");
    assert_eq!(patients(&story), ["Foe", "Minion", "Brute"]);
}

#[test]
fn a_loser_who_wakes_tends_its_side_and_does_not_fight() {
    let trial = under("house").hero("attack = 'sword +5/+5 melee (41)'").foe(ARMED).foe(ARMED);
    let story = trial.with_aftermath().dice(Attack, &[10, 10]).dice(Dying, &[20]).play();
    assert_eq!((&*story.log.winner, story.rolls(Attack).len()), ("party", 2));
    assert_eq!(patients(&story), ["Brute"]);
}

#[test]
fn the_disabled_rest() {
    let trial = under("srd").hero("attack = 'axe +5 melee (41) and sword +5 melee (40)'");
    let story = trial.foe("").foe("").with_aftermath().dice(Attack, &[10, 10]);
    let story = story.dice(Dying, &[99, 99, 1]).play();
    assert_eq!((story.hp("Foe"), story.hp("Brute"), story.rolls(Heal).len()), (-3, 0, 0));
}
