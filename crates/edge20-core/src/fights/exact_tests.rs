use std::ops::ControlFlow;
use std::sync::Arc;

use super::exact;
use crate::fights::contest::Contest;
use crate::fights::{Fight, Figures};
use crate::{Estimate, MemoryFiles, Rules, Run, Scenario, Source};

fn parse(head: &str, party: &str, foe: &str) -> Scenario {
    let text = format!("{head}\n[[party]]\nname = 'A'\n{party}\n[[foes]]\nname = 'B'\n{foe}");
    Scenario::parse(&Source::new("test", text.replace("; ", "\n")), &MemoryFiles::default())
        .unwrap()
}

fn solve(scenario: &Scenario, rules: &str) -> Fight {
    exact(scenario, &Rules::built_in(rules).unwrap(), &Run::default()).unwrap()
}

#[track_caller]
fn assert_is(figure: Estimate, truth: f64) {
    assert!(figure.low <= truth && truth <= figure.high, "{figure:?} misses {truth}");
    assert!(figure.high - figure.low < 1e-8, "{figure:?} is wide");
}

#[test]
fn first_hit_wins_as_a_geometric_series_says() {
    let brittle = "hp = 1; ac = 11; dies_at_zero = true; immune = ['criticals']";
    let party = format!("{brittle}; initiative = 1; attack = 'club +0 melee (1d4)'");
    let foe = format!("{brittle}; attack = 'club -5 melee (1d6)'");
    let fight = solve(&parse("", &party, &foe), "srd");

    // A hits 1 time in 2 and B 1 in 4, so 5 rounds in 8 are the last. A wins 229 initiatives of 400.
    let (ends, first) = (5.0 / 8.0, 229.0 / 400.0);
    let by_order = |a_first: f64, b_first: f64| (first * a_first + (1.0 - first) * b_first) / ends;
    let (figures, wins) = (&fight.figures, by_order(0.5, 0.75 * 0.5));
    assert_is(figures.party_wins, wins);
    assert_is(figures.creatures[0].dead, 1.0 - wins);
    assert_is(figures.rounds, 1.0 / ends);
    assert_is(fight.lengths[2].chance, (1.0 - ends).powi(2) * ends);
    assert_is(figures.attacks, by_order(1.5, 1.75));
    assert_is(figures.creatures[0].damage_dealt, wins * 2.5);
}

#[test]
fn the_dying_die_if_every_roll_fails() {
    let foe = "hp = 1; ac = 11; attack = 'none'; immune = ['criticals']";
    let scenario =
        parse("max_rounds = 2", "hp = 1; ac = 11; attack = 'club +0 melee (1d2+2)'", foe);
    let figures = solve(&scenario, "srd").figures;
    // From -2 or -3, it takes 8 or 7 failed rolls to reach -10.
    assert_is(figures.draws, 0.25);
    assert_is(figures.creatures[1].died_of.dying, 0.75 * (0.9f64.powi(8) + 0.9f64.powi(7)) / 2.0);
}

#[test]
fn one_blow_maims_as_often_as_two_twenties_a_limb_and_a_failed_save() {
    let party = "hp = 9; ac = 11; attack = 'club +0 melee (1d4)'";
    let foe = "hp = 100; ac = 11; attack = 'none'; uncanny_dodge = true";
    let target = &solve(&parse("max_rounds = 1", party, foe), "edge+house").figures.creatures[1];
    // The critical deals 8, so the DC is 7, and 6 faces fail.
    let maimed = 1.0 / 400.0 * 0.5 * 0.3;
    assert_is(target.maimed, maimed);
    // As many die. Of the maimed, half have yet to act, and provoke a blow at +2 edge by standing.
    // Its second die is kept on a 20 if the first shows under 16.
    let twenty: f64 = 1.0 / 20.0 + 1.0 / 20.0 * 15.0 / 20.0;
    assert_is(target.died_of.double_critical, maimed + maimed * 0.5 * twenty.powi(2) * 0.5 * 0.3);
}

/// The figures on which sampling under `sampled` contradicts `truth`. A figure that is right
/// does so once in 10^12, and the tests look at under 2,000.
fn contradictions(scenario: &Scenario, truth: &Fight, sampled: &str) -> Vec<String> {
    let contest = Contest::new(&[(scenario, &Rules::built_in(sampled).unwrap())]).unwrap();
    let tally = contest.tally(0..1_000_000, 1_000_000, &Run::default()).unwrap();
    let sampled = contest.fight(&tally, 0, 1e-12);
    let named = |fight: &Fight| {
        let lengths = fight.lengths.iter().map(|it| (format!("round {}", it.round), it.chance));
        let metrics = Figures::metrics(&fight.figures).into_iter().map(|it| (it.name, it.estimate));
        metrics.chain(lengths.take(10)).collect::<Vec<_>>()
    };
    let (truth, sampled) = (named(truth), named(&sampled));
    // An edge or a round too rare to be met is not listed.
    assert!(sampled.iter().all(|(name, _)| truth.iter().any(|it| it.0 == *name)), "{sampled:?}");
    let pairs =
        sampled.iter().filter_map(|it| Some((truth.iter().find(|known| known.0 == it.0)?, it)));
    let apart = pairs.filter(|((_, a), (_, b))| a.high < b.low || b.high < a.low);
    apart.map(|((name, a), (_, b))| format!("{name}: {} against {}", a.value, b.value)).collect()
}

/// Keen, clumsy and frail, so that the rare rules are not too rare to see.
fn knife_fight() -> Scenario {
    parse(
        "max_rounds = 6",
        "hp = 16; ac = 14; fort = -2; attack = 'kukri +2/-3 melee (1d3/15-20)'; sneak = '1d4'",
        "hp = 14; ac = 15; con = 8; attack = 'club +1 melee (1d4+1)'; conditions = ['prone']",
    )
}

#[test]
fn the_sampler_agrees_on_every_figure() {
    let ambush = parse(
        "surprise = 'foes'; opening_rounds = 1; max_rounds = 4",
        "hp = 12; ac = 13; fate = 1; conditions = ['concealment']; items = ['combat-acrobat']
         attack = 'dagger +3 melee (1d3 plus 1d2 fire) or sling +1 ranged (1d3)'",
        "hp = 9; ac = 14; dr = 1; rend = '1d2+9'; attack = '2 claws +4 melee (1d2)'",
    );
    let wounding = parse(
        "",
        "hp = 8; ac = 12; level = 2; attack = 'wounding dagger +2 melee (1d2)'",
        "hp = 9; ac = 12; level = 3; con = 4; attack = 'pick +1 melee (1d2/x4)'",
    );
    let cases = [
        (knife_fight(), "edge+house"),
        (knife_fight(), "srd"),
        (knife_fight(), "flat+house+massive.threshold=6+fumble.drop_margin=3+fumble.rounds=0"),
        (knife_fight(), "edge+house+edge.natural=adjusted+double_critical.first=threat"),
        (ambush.clone(), "house+fate.uses=['death','attacks']"),
        (ambush, "edge+house+edge.natural=best-outcome+edge.on_confirm=false"),
        (wounding, "edge"),
    ];
    for (scenario, rules) in cases {
        let truth = solve(&scenario, rules);
        assert_eq!(contradictions(&scenario, &truth, rules), [""; 0], "{rules}");
        let Figures { party_wins, foes_win, draws, .. } = truth.figures;
        assert!((party_wins.value + foes_win.value + draws.value - 1.0).abs() < 1e-6);
    }
}

#[test]
fn a_rare_rule_that_is_off_by_one_is_contradicted() {
    let truth = solve(&knife_fight(), "edge+house");
    let found = contradictions(&knife_fight(), &truth, "edge+house+double_critical.vital_faces=1");
    assert!(found.iter().any(|figure| figure.contains("maimed")), "{found:?}");
}

#[test]
fn what_is_too_large_is_refused_with_the_reason() {
    let plain = "ac = 15; attack = 'club +5 melee (1d6)'";
    let storm = "hp = 20; ac = 15; attack = 'pick +5 melee (20d20/x4)'";
    let cases = [
        (Scenario::built_in("raiders").unwrap(), "8 creatures"),
        (parse("", &format!("hp = 9; {plain}"), "from = 'Troll'"), "B has fast healing"),
        (parse("", &format!("hp = 9000; {plain}"), &format!("hp = 9000; {plain}")), "states"),
        (parse("", storm, storm), "too many ways"),
    ];
    for (scenario, reason) in cases {
        let refusal = exact(&scenario, &Rules::built_in("srd").unwrap(), &Run::default());
        let refusal = refusal.unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn solving_can_be_cancelled() {
    let run = Run { on_progress: Some(Arc::new(|_| ControlFlow::Break(()))), ..Run::default() };
    let stopped = exact(&knife_fight(), &Rules::built_in("srd").unwrap(), &run);
    assert!(stopped.unwrap_err().is_cancelled());
}
