//! Exact odds under another die, cancelling edge, levels and effects. Expected values are counted
//! here from plain faces.

use edge20_model::testing::assert_says;

use super::*;
use crate::{MemoryFiles, Rules};

fn laid(spec: &str, layer: &str) -> Rules {
    Rules::load(&format!("{spec}+my.toml"), &[], &MemoryFiles::default().with("my.toml", layer))
        .unwrap()
}

fn request(line: &str, ac: i32) -> AttackRequest {
    AttackRequest { attack: line.into(), ac, ..AttackRequest::default() }
}

#[track_caller]
fn assert_is(found: f64, truth: f64) {
    assert!((found - truth).abs() < 1e-12, "{found} is not {truth}");
}

/// The result of each way for three dice to fall.
fn three(sides: i32, result: fn([i32; 3]) -> i32) -> Vec<i32> {
    (0..sides.pow(3))
        .map(|way| result([way, way / sides, way / sides / sides].map(|it| it % sides + 1)))
        .collect()
}

#[test]
fn the_ladder_s_second_die_is_a_whole_roll() {
    let middle = |mut faces: [i32; 3]| {
        faces.sort_unstable();
        faces[1]
    };
    for (die, results) in
        [("3d6", three(6, |it| it.iter().sum())), ("3d6 keep middle", three(6, middle))]
    {
        let (lowest, highest) = (results[0], results[215]);
        let rules = laid("edge", &format!("die.roll = '{die}'\nedge.gain = [-2]"));
        for row in table(&rules).into_iter().filter(|row| row.edge == 1) {
            let pairs = results
                .iter()
                .flat_map(|&first| results.iter().map(move |&second| (first, second)));
            let hits = pairs.filter(|&(first, second)| {
                let (natural, total) =
                    if second - 2 > first { (second, second - 2) } else { (first, first) };
                natural == highest || natural != lowest && total >= row.need
            });
            assert_is(row.hit, hits.count() as f64 / 216.0 / 216.0);
        }
    }
}

#[test]
fn sampled_rolls_of_any_die_agree_with_the_exact_ones() {
    let run = Run { trials: Some(300_000), ..Run::default() };
    for (die, dc) in [
        ("3d6", 12),
        ("2d20 keep highest", 15),
        ("5d20 keep middle", 9),
        ("1d100", 60),
        ("5d20", 50),
    ] {
        let request = RollRequest { kind: RollKind::Will, dc, edge: -2, ..RollRequest::default() };
        let odds =
            roll(&laid("edge", &format!("die.roll = '{die}'")), &request, Some(&run)).unwrap();
        let sampled = odds.sampled.unwrap().success;
        assert!(
            (sampled.value - odds.exact.success).abs() < sampled.half_width() * 5.0 / 1.96,
            "{die}"
        );
    }
}

#[test]
fn the_edge_asked_for_is_a_source_that_cancels() {
    let asked = AttackRequest { edge: 3, attacker: vec!["shaken".into()], ..request("+0", 11) };
    let odds = attack(&laid("edge+advantage", ""), &asked, None).unwrap();
    assert_eq!((odds.edge, odds.exact.hit), (0, 0.5));
    assert!(odds.account.edge.ends_with("cancel to 0"));
}

#[test]
fn damage_counts_the_effects_that_change_it_and_names_the_rest() {
    let rules = laid(
        "srd",
        "effects.glancing = { on = 'dealing', when = 'margin < 4', damage_becomes = 'damage / 2' }
         effects.lucky = { on = 'taking', chance = 50, damage_becomes = 'damage + 1d3 + other.level' }
         effects.desperate = { on = 'dealing', damage_becomes = 'damage + (hp < 5)' }
         effects.graze = { on = 'miss', to = 'other', damage = 1 }",
    );
    let asked = AttackRequest {
        given: vec!["attacker.level=4".into()],
        ..request("club +0 melee (1d4/x1)", 11)
    };
    let odds =
        attack(&rules, &asked, Some(&Run { trials: Some(200_000), ..Run::default() })).unwrap();
    // Four rolls glance for 0, 1, 1 or 2, and six deal 1 to 4; half of the ten add 2 + 4.
    let mean = (4.0 * 1.0 + 6.0 * 2.5 + 10.0 * 0.5 * 6.0) / 20.0;
    assert_is(odds.exact.damage, mean);
    let sampled = odds.sampled.unwrap().damage;
    assert!((sampled.value - mean).abs() < sampled.half_width() * 5.0 / 1.96);
    for said in ["glancing and lucky", "desperate is left out", "left out: graze"] {
        assert!(odds.account.notes.iter().any(|note| note.contains(said)), "{said}");
    }
    let odds =
        damage(&rules, &DamageRequest { attack: asked, ..DamageRequest::default() }).unwrap();
    assert_is(odds.by_ac[5].mean, mean);
    assert_eq!(odds.highest, 4 + 3 + 4);
}

#[test]
fn an_attack_meets_the_adjusted_numbers() {
    let asked = AttackRequest {
        given: vec!["target.armour=8".into()],
        ..request("club +0 melee (1d6/x1)", 18)
    };
    let odds = attack(&laid("srd+armour-as-dr", ""), &asked, None).unwrap();
    assert_eq!(odds.need, 14);
    assert_is(odds.exact.damage, 7.0 / 20.0 * (1.0 + 2.0) / 6.0);
    let asked = AttackRequest { given: vec!["target.armor_class=8".into()], ..asked };
    assert_says(attack(&laid("srd", ""), &asked, None), &["armor_class"]);
}

#[test]
fn the_die_with_most_outcomes_is_even_about_its_middle() {
    let rows = table(&laid("edge", "die.roll = '5d100 keep middle'"));
    let hit = |edge| rows.iter().find(|row| (row.need, row.edge) == (51, edge)).unwrap().hit;
    assert_is(hit(0), 0.5);
    assert_is(hit(4), 0.75);
}
