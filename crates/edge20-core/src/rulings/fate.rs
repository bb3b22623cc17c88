//! Fate points.

use super::*;

const SPENDS: &str = "spends a fate point";

/// Foe strikes first, for this much.
fn struck(rules: &str, hero: &str, damage: i16) -> Trial {
    under(rules).hero(hero).foe(&format!("{}, initiative = 300", blow(damage)))
}

#[test]
fn a_party_member_has_one_for_each_level_from_seven() {
    let points = |rules: &str, hero| {
        let rules = format!("{rules}+fate.lethal=miss");
        let trial = under(&rules).hero(hero).foe("actions = [{ do = 'spell', damage = 99 }]");
        trial.rounds(20).play().count(SPENDS)
    };
    assert_eq!(["level = 6", "level = 7", "level = 20"].map(|h| points("house", h)), [0, 1, 14]);
    assert_eq!(points("house", "level = 20, fate = 2"), 2);
    assert_eq!(points("house+fate.first_level=5", "level = 7"), 3);
    assert_eq!(points("house+fate.enabled=false", "level = 20, fate = 2"), 0);
    let foe = under("house").hero(&blow(99)).foe("level = 20").dice(Attack, &[10]);
    assert!(foe.play().of("Foe").dead);
}

#[test]
fn a_killing_hit_leaves_zero_or_misses_and_does_no_more() {
    let play = |rules, damage| {
        let trial = struck(rules, "fate = 1", damage).dice(Attack, &[20]).dice(Confirm, &[20]);
        trial.play()
    };
    let story = play("house", 50);
    assert_eq!((story.hp("Hero"), story.of("Hero").dropped), (0, true));
    assert_eq!((story.rolls(DoubleCritical).len(), story.rolls(Massive).len()), (0, 0));
    assert!(story.says("Hero spends a fate point to cheat death"));
    assert_eq!(play("house+fate.lethal=miss", 50).hp("Hero"), 40);
    assert_eq!(play("house", 49).hp("Hero"), -9);
}

#[test]
fn by_the_srds_dying_rules_zero_is_conscious() {
    let foe = "attack = 'axe +5/+5 melee (41)', initiative = 300";
    let finisher = format!("{}, initiative = 250, actions = [{{ do = 'finish-off' }}]", blow(20));
    let trial =
        under("house+dying.enabled=false").hero("fate = 1").hero("").foe(foe).foe(&finisher);
    let story = trial.dice(Attack, &[10, 2, 10]).play();
    assert!(story.says("Hero wakes") && !story.says("dying roll"));
}

#[test]
fn a_fatal_save_is_made() {
    let trial = struck("house", "fate = 1", 8).dice(Attack, &[20, 2]).dice(Confirm, &[20]);
    let story = trial.dice(Location, &[1]).dice(DoubleCritical, &[1]).play();
    assert_eq!((story.count(SPENDS), story.hp("Hero")), (1, 40 - 8 - 10));

    let massive = |rules| {
        struck(rules, "fate = 1, hp = 200", 50).dice(Attack, &[10]).dice(Massive, &[1]).play()
    };
    assert_eq!(massive("house+massive.enabled=false").hp("Hero"), 150);
    assert!(!massive("house").says(SPENDS));
}

#[test]
fn so_does_one_against_a_poison_that_kills_in_two_ways_at_once() {
    // Neither 30 damage nor 20 hit points of Constitution would kill alone.
    let venom = "riders = [{ save = 'fort', dc = 15, damage = 30, con_damage = 4 }]";
    let trial = under("house").hero("fate = 1, level = 10").foe(&format!("{}, {venom}", blow(1)));
    let story = trial.dice(Attack, &[2, 10]).dice(RiderSave, &[1]).play();
    assert_eq!((story.count(SPENDS), story.hp("Hero")), (1, 39));
}

#[test]
fn a_fatal_dying_roll_becomes_a_twenty() {
    let trial = struck("house", "fate = 1", 48).hero("").rounds(2).dice(Attack, &[10]);
    let story = trial.dice(Dying, &[1, 1]).play();
    assert_eq!((story.count(SPENDS), story.hp("Hero")), (1, 10));
}

#[test]
fn a_coup_de_grace_is_not_made_and_the_list_goes_on() {
    let story = under("house")
        .hero("fate = 1, conditions = ['helpless']")
        .foe(&format!("{ARMED}, actions = [{{ do = 'coup-de-grace' }}]"))
        .rounds(2)
        .play();
    assert_eq!((story.count(SPENDS), story.count("Foe: coup de grace")), (1, 1));
    assert_eq!(story.attacks_by("Foe"), [1, 0]);
}

/// Who pays when Foe tries five times to kill Hero.
fn payers(hero: &str, ally: &str, squire: &str) -> Vec<String> {
    let trial = under("house+fate.lethal=miss").hero(hero).hero(ally).hero(squire);
    let story = trial.foe("actions = [{ do = 'spell', damage = 99 }]").rounds(5).play();
    let lines = story.log.lines.iter().take_while(|line| !line.contains("Hero dies"));
    lines.filter_map(|line| Some(line.split_once(SPENDS)?.0.trim().to_owned())).collect()
}

#[test]
fn its_own_go_first_and_then_those_of_the_ally_with_most() {
    let paid = payers("fate = 1", "fate = 1", "fate = 2");
    assert_eq!(paid, ["Hero", "Squire", "Ally", "Squire"]);
}

#[test]
fn a_cohort_relies_on_its_leader_alone() {
    assert_eq!(payers("level = 12, cohort_of = 'Ally'", "fate = 1", "fate = 9"), ["Ally"]);
}

#[test]
fn saves_and_checks_are_bought_only_if_listed() {
    let stunned = |uses: &str| {
        let trial = struck(&format!("house+fate.uses={uses}"), "fate = 1", 20);
        trial.dice(Attack, &[10]).dice(Stun, &[1]).play().of("Hero").stunned
    };
    assert_eq!(["saves", "checks", "death"].map(stunned), [false, true, true]);

    let falls = |uses: &str| {
        let trial = under(&format!("house+fate.uses={uses}"));
        let trial = trial.hero("fate = 1, feats = ['combat acrobat']").dice(Attack, &[1]);
        let story = trial.dice(Confirm, &[1]).dice(Balance, &[1]).play();
        assert_ne!(story.says("falls prone"), story.says("fate point to pass the check"));
        story.says("falls prone")
    };
    assert_eq!(["saves", "checks", "death"].map(falls), [true, false, true]);
    let story = struck("house+fate.uses=saves", "fate = 1", 50).dice(Attack, &[10]).play();
    assert!(story.of("Hero").dead);
}

#[test]
fn a_miss_is_rolled_again_once_at_plus_five() {
    let rerolled = |rules: &str, face| {
        let trial = under(&format!("{rules}+fate.uses=attacks")).hero("fate = 3");
        trial.dice(Attack, &[1]).dice(Reroll, &[face]).play()
    };
    assert_eq!([4, 5].map(|face| rerolled("house", face).dealt()), [0, 3]);
    let story = rerolled("house+fate.reroll_bonus=2", 4);
    assert_eq!((story.needs(Reroll), story.count(SPENDS)), (vec![8], 1));
    assert!(story.rolls(Confirm).is_empty());
}
