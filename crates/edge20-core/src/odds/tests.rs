//! Expected values are arithmetic, brute force, or figures from a separate implementation.

use super::words::percent;
use super::*;
use crate::{Estimate, Rules};

const SWORD: &str = "+1 longsword +9 melee (1d8+5/19-20)";
const BOW: &str = "longbow +7 ranged (1d8/x3)";

fn rules(spec: &str) -> Rules {
    Rules::built_in(spec).unwrap()
}

fn names(list: &str) -> Vec<String> {
    list.split(',').map(String::from).collect()
}

fn request(attack: &str, ac: i32) -> AttackRequest {
    AttackRequest { attack: attack.into(), ac, ..AttackRequest::default() }
}

fn rogue(attack: &str, attacker: &str, defender: &str) -> AttackRequest {
    AttackRequest {
        flat_footed_ac: Some(16),
        sneak: Some("2d6".into()),
        attacker: names(attacker),
        defender: names(defender),
        ..request(attack, 19)
    }
}

fn full_attack(spec: &str, attack: AttackRequest, dr: i32) -> DamageOdds {
    damage(&rules(spec), &DamageRequest { attack, dr, ..DamageRequest::default() }).unwrap()
}

#[track_caller]
fn assert_close(got: f64, expected: f64) {
    assert!((got - expected).abs() <= 1e-9 * expected.abs().max(1.0), "{got} is not {expected}");
}

#[test]
fn the_ladder_matches_the_closed_form() {
    let one_die = |need: i32| f64::from((21 - need).clamp(0, 20)) / 20.0;
    for (edge, offset) in (-4..=4).zip([0, 2, 4, 6, 0, -6, -4, -2, 0]) {
        for dc in -8..=28 {
            let (first, second) = (one_die(dc), one_die(dc - offset));
            let expected = match edge {
                0 => first,
                1.. => 1.0 - (1.0 - first) * (1.0 - second),
                _ => first * second,
            };
            let check = RollRequest { dc, edge, ..RollRequest::default() };
            assert_close(roll(&rules("edge"), &check, None).unwrap().exact.success, expected);
        }
    }
}

#[test]
fn the_flat_table_is_one_die_between_its_naturals() {
    let rows = table(&rules("flat"));
    assert_eq!(rows.len(), 21 * 9);
    for row in rows {
        assert_close(row.hit, f64::from((21 - row.need + 2 * row.edge).clamp(1, 19)) / 20.0);
    }
    assert!(table(&rules("srd")).iter().all(|row| row.edge == 0));
}

#[test]
fn attacks_match_a_separate_implementation() {
    #[rustfmt::skip]
    let rows = [
        ("srd", SWORD, "shaken", "denied-dex", 9, 0, [0.6, 0.06, 0.0, 10.47]),
        ("srd", SWORD, "blinded", "prone", 6, 0, [0.375, 0.0375, 0.0, 3.91875]),
        ("srd", BOW, "sickened", "helpless", 6, 0, [0.75, 0.0375, 0.0, 7.312514241536]),
        ("flat", BOW, "dazzled", "prone,cover", 12, -5, [0.05, 0.0025, 0.0, 0.2475]),
        ("edge", BOW, "dazzled", "prone,cover", 12, -4, [0.2025, 0.00050625, 0.0, 0.91580625]),
        ("edge+house", SWORD, "flanking", "", 10, 1, [0.6625, 0.10765625, 0.00590625, 12.276953125]),
        ("edge+house", SWORD, "bloodied", "bloodied", 8, -1, [0.6175, 0.02315625, 0.03155625, 4.920703125]),
    ];
    for (spec, line, attacker, defender, need, edge, expected) in rows {
        let odds = attack(&rules(spec), &rogue(line, attacker, defender), None).unwrap();
        assert_eq!((odds.need, odds.edge, odds.sampled), (need, edge, None));
        let got = [odds.exact.hit, odds.exact.critical, odds.exact.fumble, odds.exact.damage];
        got.into_iter().zip(expected).for_each(|(got, expected)| assert_close(got, expected));
    }
}

#[test]
fn saves_have_naturals_and_checks_do_not() {
    let chance = |spec, kind, dc, with| {
        let request = RollRequest { kind, bonus: 4, dc, edge: 0, with: names(with) };
        roll(&rules(spec), &request, None).unwrap().exact.success
    };
    assert_close(chance("srd", RollKind::Fort, 30, "sickened"), 0.05);
    assert_close(chance("srd", RollKind::Search, 24, "dazzled"), 0.0);
    assert_close(chance("edge", RollKind::Fort, 30, "sickened"), 0.0175);
    assert_close(chance("edge", RollKind::Ability, 5, "shaken"), 1.0);
}

#[test]
fn the_rarest_results_are_one_in_four_hundred_on_one_die() {
    let exact = attack(&rules("edge+house"), &request("+5", 15), None).unwrap().exact;
    assert_close(exact.double_critical, 1.0 / 400.0);
    assert_close(exact.falls_prone, 1.0 / 400.0);
    assert_close(exact.fumble, 0.05 * 0.45);
    assert_eq!(exact.damage, 0.0);
}

#[test]
fn the_account_names_each_source() {
    let account = |spec, request| attack(&rules(spec), &request, None).unwrap().account;
    let plain = account("edge", rogue(SWORD, "Shaken,shaken", "prone"));
    assert_eq!(plain.edge, "shaken −1, target prone +2 → +1");
    assert_eq!(plain.dice, "two d20s, the second at −6; the higher is kept");

    let capped = account("edge", rogue(SWORD, "fatigued,exhausted", "cover"));
    assert_eq!(capped.edge, "exhausted −3, target cover −2 → −5, held to −4");
    assert!(capped.notes.iter().any(|note| note.contains("exhausted hides fatigued")));

    let srd = account("srd", AttackRequest { edge: 2, ..rogue(SWORD, "", "blinded") });
    assert_eq!(srd.points, "target blinded +2, flat-footed AC +3 → +5");
    assert!(srd.notes.iter().any(|note| note.contains("edge +2 is ignored")));
}

#[test]
fn prone_can_hide_off_balance() {
    let edge =
        |spec| attack(&rules(spec), &rogue(SWORD, "prone,off-balance", ""), None).unwrap().edge;
    assert_eq!([edge("edge+house"), edge("edge+house+fumble.adds_to_prone=false")], [-3, -2]);
}

#[test]
fn sampled_attacks_agree_with_exact_ones() {
    let flaming = "+2 scythe +9 melee (2d4-3/18-20/x4 plus 1d6 fire)";
    let cases = [
        ("srd", flaming, "sickened", "concealment"),
        ("srd", SWORD, "flanking", ""),
        ("flat+house", flaming, "flanking", "prone"),
        ("edge+house", SWORD, "flanking", "prone"),
        (
            "edge+house+critical.extra_dice=max+double_critical.first=threat",
            flaming,
            "flanking",
            "",
        ),
        ("edge+house+edge.natural=best-outcome", BOW, "shaken", "cover"),
        ("edge+house+edge.natural=adjusted+edge.on_confirm=false", BOW, "shaken", ""),
    ];
    // Six figures a case, and one false alarm in 10^9 over them all.
    let alpha = 1e-9 / (6 * cases.len()) as f64;
    let run = Run { trials: Some(4_000_000), ..Run::default() };
    for (spec, line, attacker, defender) in cases {
        let request = rogue(line, attacker, defender);
        let odds = attack::attack_at(&rules(spec), &request, Some(&run), alpha).unwrap();
        let (exact, sampled) = (odds.exact, odds.sampled.unwrap());
        for (exact, Estimate { low, high, .. }) in [
            (exact.hit, sampled.hit),
            (exact.critical, sampled.critical),
            (exact.double_critical, sampled.double_critical),
            (exact.fumble, sampled.fumble),
            (exact.falls_prone, sampled.falls_prone),
            (exact.damage, sampled.damage),
        ] {
            assert!((low..=high).contains(&exact), "{spec}: {exact} is outside {low}..{high}");
        }
        // The interval is tight enough to catch an AC that is off by one.
        let harder = AttackRequest { ac: 20, ..request };
        assert!(attack(&rules(spec), &harder, None).unwrap().exact.hit < sampled.hit.low);
    }
}

#[test]
fn sampled_rolls_agree_with_exact_ones() {
    let run = Run { trials: Some(2_000_000), ..Run::default() };
    for (kind, dc, edge) in
        [(RollKind::Will, 25, -4), (RollKind::Spot, 9, 2), (RollKind::Fort, 0, 1)]
    {
        let request = RollRequest { kind, dc, edge, ..RollRequest::default() };
        let odds = roll(&rules("edge"), &request, Some(&run)).unwrap();
        let successes = (odds.sampled.unwrap().success.value * 2e6).round() as u64;
        let Estimate { low, high, .. } =
            crate::statistics::chance(successes, 2_000_000, 1e-9 / 3.0);
        assert!((low..=high).contains(&odds.exact.success), "{odds:?}");
    }
}

#[test]
fn an_error_target_sets_the_trials() {
    let run = Run { error: Some(0.002), ..Run::default() };
    let odds = attack(&rules("edge"), &request("+0", 11), Some(&run)).unwrap();
    assert!((0.0019..=0.002).contains(&odds.sampled.unwrap().hit.half_width()));
}

#[test]
fn a_routine_matches_brute_force() {
    // A 1d4−2 dagger, 19–20/×2, with 1d2 fire, against AC 15 and damage reduction 1.
    let swing = |bonus: i32| {
        let hits = |face: i32| face == 20 || face > 1 && face + bonus >= 15;
        let mut chances = [0.0; 6];
        for n in 0..20 * 20 * 4 * 4 * 2 {
            let [roll, confirm, a, b, fire] =
                [n % 20, n / 20 % 20, n / 400 % 4, n / 1600 % 4, n / 6400].map(|face| face + 1);
            let weapon = if roll >= 19 && hits(confirm) { a + b - 4 } else { a - 2 };
            let dealt = if hits(roll) { weapon.max(1) - 1 + fire } else { 0 };
            chances[dealt as usize] += 1.0 / 12_800.0;
        }
        chances
    };
    let (first, second, mut expected) = (swing(8), swing(3), [0.0; 11]);
    (0..36).for_each(|n| expected[n % 6 + n / 6] += first[n % 6] * second[n / 6]);

    let odds = full_attack("srd", request("dagger +8/+3 melee (1d4-2/19-20 plus 1d2 fire)", 15), 1);
    assert_eq!((odds.chances.len(), odds.highest), (11, 10));
    let moment =
        |power| (0..11).map(|n| f64::from(n).powi(power) * expected[n as usize]).sum::<f64>();
    for amount in 0..11 {
        assert_close(odds.chances[amount], expected[amount]);
        assert_close(odds.at_least[amount], expected[amount..].iter().sum());
    }
    assert_close(odds.mean, moment(1));
    assert_close(odds.standard_deviation, (moment(2) - moment(1) * moment(1)).sqrt());
}

#[test]
fn the_house_critical_is_one_fixed_number() {
    let odds = full_attack("edge+house", request(SWORD, 19), 0);
    assert_close(odds.chances[22], 0.1 * 0.55);
    assert_eq!(odds.chances[14..22], [0.0; 8]);
    assert_eq!((odds.median, odds.ninetieth, odds.highest), (6, 13, 22));
}

#[test]
fn the_mean_by_ac_is_the_mean_at_that_ac() {
    let line = "2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)";
    let at = |ac| full_attack("edge+house", AttackRequest { edge: -1, ..request(line, ac) }, 0);
    let odds = at(18);
    assert_eq!(odds.by_ac.len(), 11);
    odds.by_ac.iter().for_each(|row| assert_close(row.mean, at(row.ac).mean));
    // On one die, each claw fumbles on a 1 and then a miss: 5% of 40%.
    let level = full_attack("edge+house", request(line, 18), 0);
    assert_close(level.early_fumble, 1.0 - 0.98 * 0.98);
}

#[test]
fn the_largest_routine_keeps_its_mean_and_its_mass() {
    let odds = full_attack("srd", request("32 claws +0 melee (100d100/x3)", 11), 0);
    assert_close(odds.mean, 32.0 * 5050.0 * (0.5 + 2.0 * 0.025));
    assert_close(odds.chances.iter().sum(), 1.0);
    assert_close(odds.chances[0] * 2f64.powi(32), 1.0);
    assert_eq!((odds.highest, odds.chances.len()), (960_000, 10_001));
}

#[test]
fn bad_requests_are_refused() {
    let refusal = |request| attack(&rules("edge"), &request, None).unwrap_err().to_string();
    assert!(refusal(request("+7", 40_000)).contains("outside the limit"));
    assert!(refusal(request("", 10)).contains("no attack roll"));
    assert!(refusal(request("maul +1 melee (100d100/x4)", 10)).contains("32,766"));
    assert!(refusal(rogue("+7", "shakn", "")).contains("shaken"));
}

#[test]
fn only_a_certainty_reads_as_one() {
    let read = [0.0, 0.0025, 0.00000625, 0.05, 0.6625, 0.9999994, 1.0].map(percent);
    assert_eq!(read, ["0%", "0.25%", "0.00063%", "5%", "66.25%", "99.99994%", "100%"]);
}
