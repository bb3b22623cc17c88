//! Initiative, the turn, targets, threatening and the end of a fight.

use super::*;

const TWO_SWINGS: &str = "attack = 'axe +0/+0 melee (1d6)'";

fn hero_is_first(trial: Trial) -> bool {
    trial.play().needs(Attack)[0] < 15
}

#[test]
fn initiative_ties_go_to_the_higher_bonus_and_then_to_chance() {
    let bonuses =
        |rules, hero: &str| under(rules).hero(hero).foe(&format!("{ARMED}, initiative = 2"));
    assert!(hero_is_first(bonuses("srd", "initiative = 1").dice(Initiative, &[12, 10])));
    assert!(!hero_is_first(bonuses("srd", "initiative = 1").dice(Initiative, &[11, 10])));
    let tied = |face| hero_is_first(bonuses("srd", "initiative = 2").dice(Tie, &[face]));
    assert_ne!(tied(1), tied(2));

    // Shaken lowers the roll, and leaves the bonus that breaks ties as written.
    let shaken = "initiative = 3, conditions = ['shaken']";
    assert!(!hero_is_first(bonuses("srd", shaken).dice(Initiative, &[10, 10])));
    assert!(hero_is_first(bonuses("srd", shaken).dice(Initiative, &[11, 10])));
    assert_eq!(bonuses("edge", shaken).play().edges(Initiative), [-1, 0]);
}

#[test]
fn a_creature_is_denied_its_dexterity_until_its_first_turn() {
    let rolls = |rules| {
        under(rules)
            .foe("uncanny_dodge = false, flat_footed_ac = 12")
            .rounds(2)
            .play()
            .rolls(Attack)
    };
    assert_eq!([rolls("srd"), rolls("edge")], [[(7, 0), (10, 0)], [(10, 1), (10, 0)]]);
}

#[test]
fn standing_takes_an_action_provokes_and_ends_prone() {
    let story = under("srd").foe(&format!("{TWO_SWINGS}, conditions = ['prone']")).rounds(2).play();
    assert_eq!(story.needs(Attack), [6, 6, 15, 10, 15, 15]);
}

#[test]
fn a_foe_has_one_attack_of_opportunity_until_its_next_turn() {
    // Foe has fallen over and dropped its axe, so it provokes twice in round 2.
    let story =
        under("house").foe(ARMED).rounds(2).dice(Attack, &[2, 1]).dice(Confirm, &[1]).play();
    assert_eq!([story.attacks_by("Hero"), story.attacks_by("Foe")], [[1, 2], [1, 0]]);

    let trips = "actions = [{ do = 'spell', condition = 'prone' }]";
    assert_eq!(under("srd").hero("").hero(trips).rounds(2).play().attacks_by("Hero"), [2, 2]);
}

#[test]
fn falling_or_being_stunned_cancels_the_action_that_provoked() {
    let stands_up_into = |damage| {
        let trial = under("house").hero(&blow(damage)).hero("").foe("conditions = ['prone']");
        trial.foe("").dice(Attack, &[2, 2, 10])
    };
    let story = stands_up_into(40).play();
    assert!(!story.says("stands up"));
    assert_eq!(story.attacks_by("Ally"), [1]);
    let story = stands_up_into(20).dice(Stun, &[1]).play();
    assert!(!story.says("stands up"));
    assert_eq!(story.attacks_by("Ally"), [2]);
}

#[test]
fn a_wound_opened_during_a_turn_first_bleeds_in_the_next() {
    let trial = under("house").hero(&blow(16)).foe("conditions = ['prone']").rounds(2);
    let story = trial.dice(Attack, &[2, 19]).dice(Confirm, &[10]).play();
    assert_eq!(story.of("Foe").bleed_damage, 2);
}

#[test]
fn ranged_attacks_and_spells_do_not_provoke() {
    for foe in ["attack = 'bow +0 ranged (1d6)'", "actions = [{ do = 'spell', damage = 1 }]"] {
        assert_eq!(under("srd").foe(foe).play().attacks_by("Hero"), [1]);
    }
}

fn three_swings(target: &str) -> Trial {
    let hero = format!("attack = 'sword +5/+5/+5 melee (15)', target = '{target}'");
    under("srd").hero(&hero).foe("hp = 20").foe("hp = 10").foe("hp = 10").dice(Attack, &[10; 3])
}

#[test]
fn each_attack_chooses_among_the_conscious() {
    assert_eq!(three_swings("first").play().targets_of("Hero"), ["Foe", "Foe", "Brute"]);
    assert_eq!(three_swings("weakest").play().targets_of("Hero"), ["Brute", "Minion", "Foe"]);
    let story = three_swings("random").dice(Target, &[3, 1]).play();
    assert_eq!(story.targets_of("Hero"), ["Minion", "Foe", "Foe"]);
}

#[test]
fn melee_reaches_the_back_rank_only_when_the_front_is_down() {
    let story = under("srd")
        .hero("attack = 'bow +5 ranged (1d8)'")
        .hero("attack = 'sword +5/+5 melee (45)'")
        .foe("rank = 'back'")
        .foe("")
        .dice(Attack, &[2, 10])
        .play();
    assert_eq!(story.targets_of("Hero"), ["Foe"]);
    assert_eq!(story.targets_of("Ally"), ["Brute", "Foe"]);
}

#[test]
fn melee_flanks_a_target_that_an_ally_threatens() {
    let edges = |hero: &str, ally: &str, foe: &str, terms: &str| {
        under("edge").hero(hero).hero(ally).foe(foe).terms(terms).rounds(2).play().edges(Attack)
    };
    assert_eq!(edges("", "", "", ""), [0, 1, 1, 1]);
    assert_eq!(edges("attack = 'bow +5 ranged (1d8)'", "", "", ""), [0; 4]);
    assert_eq!(edges("", "", "immune = ['flanking']", ""), [0; 4]);
    assert_eq!(edges("", "", "", "flanking = false"), [0; 4]);
}

#[test]
fn the_unarmed_and_the_stunned_threaten_nobody() {
    let trial = under("edge+house").hero("").hero("").dice(Attack, &[1]).dice(Confirm, &[1]);
    assert_eq!(trial.play().edges(Attack), [0, 0]);
    let stuns = "initiative = 185, actions = [{ do = 'spell', condition = 'stunned' }]";
    let story = under("edge").hero("keeps_weapon = true").hero("").foe(stuns).play();
    assert_eq!(story.edges(Attack), [0, 0]);
}

#[test]
fn the_fight_ends_the_moment_a_side_has_nobody_conscious() {
    let trial = under("srd").hero("attack = 'sword +5/+5 melee (41)'").hero("").rounds(5);
    let story = trial.dice(Attack, &[2, 2, 2, 10]).play();
    assert_eq!((&*story.log.winner, story.log.rounds), ("party", 2));
    assert_eq!(story.rolls(Attack).len(), 4);
    let story = under("srd").rounds(5).play();
    assert_eq!((&*story.log.winner, story.log.rounds), ("draw", 5));
}

#[test]
fn a_surprise_round_gives_one_side_one_action_and_is_not_counted() {
    let trial = || under("edge").hero("uncanny_dodge = false").terms("surprise = 'foes'");
    let story = trial().foe(TWO_SWINGS).play();
    assert_eq!(story.rolls(Attack), [(15, 1), (10, 0), (15, 0), (15, 0)]);
    assert_eq!(story.log.rounds, 1);
    let story = trial().foe(&blow(45)).dice(Attack, &[10]).play();
    assert_eq!((&*story.log.winner, story.log.rounds), ("foes", 0));
}

#[test]
fn in_opening_rounds_melee_reaches_nobody() {
    let story = under("srd")
        .hero("attack = 'sword +5 melee (1d8) or bow +2 ranged (1d8)'")
        .foe(&format!("{ARMED}, conditions = ['prone'], initiative = 180"))
        .terms("opening_rounds = 2")
        .rounds(3)
        .play();
    assert_eq!(story.needs(Attack), [13 + 4, 13, 10, 15]);
    assert_eq!(story.log.rounds, 3);
}
