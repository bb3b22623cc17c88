//! Spells with formulas, with an effect's results, and on the caster's own side.

use super::*;

fn caster(keys: &str) -> Trial {
    under("srd")
        .hero(&format!("level = 12, attack = 'none', actions = [{{ do = 'spell', {keys} }}]"))
}

#[test]
fn dice_and_a_dc_follow_the_caster_s_level() {
    let trial = caster("damage = '(min(level, 10))d6', save = 'reflex', dc = '10 + level / 2'");
    let story = trial.foe("hp = 99").dice(Damage, &[47]).dice(Save, &[16]).play();
    assert_eq!((story.dealt(), story.needs(Save)), (23, vec![16]));
}

#[test]
fn a_formula_reads_each_target_and_nothing_is_nothing() {
    let trial = caster("damage = 'other.hp / 2 - 5', targets = 2").foe("").foe("hp = 10");
    let story = trial.play();
    assert_eq!([story.hp("Foe"), story.hp("Brute")], [25, 10]);
}

#[test]
fn a_spell_waits_to_recharge() {
    let story = caster("damage = 1, recharge = '1d4'").rounds(6).dice(Formula, &[2, 1]).play();
    // In rounds 1, 4 and 6.
    assert_eq!(story.dealt(), 3);
}

#[test]
fn a_spell_on_the_side_goes_to_those_it_would_change() {
    let trial = caster("to = 'side', targets = 3, cure = 'shaken'").hero("conditions = ['shaken']");
    let story = trial.hero("").terms("flanking = false").rounds(2).play();
    assert_eq!((story.count("Hero: spell"), story.count("is no longer shaken")), (1, 1));
    assert_eq!(story.needs(Attack), [10; 4]);
}

#[test]
fn a_spell_can_kill_outright() {
    let story = |save| caster("kill = true, save = 'fort', dc = 15").dice(Save, &[save]).play();
    assert_eq!([story(14).died_of("Foe"), story(15).died_of("Foe")], [Some("effect"), None]);
}
