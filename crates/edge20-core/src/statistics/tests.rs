use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Dice;
use statrs::distribution::{Binomial, Discrete, DiscreteCDF};

use super::*;

const SEEDS: u64 = 2_000;

fn holds(estimate: Estimate, truth: f64) -> bool {
    estimate.low <= truth && truth <= estimate.high
}

#[track_caller]
fn assert_covers(truth: f64, estimate: impl Fn(&mut Dice) -> Estimate) -> f64 {
    let covered =
        (0..SEEDS).filter(|&seed| holds(estimate(&mut Dice::seed_from_u64(seed)), truth)).count();
    let share = covered as f64 / SEEDS as f64;
    assert!(share >= 0.93, "{truth} was covered {share} of the time");
    share
}

fn tally(trials: u64, mut trial: impl FnMut() -> i64) -> Moments {
    let mut moments = Moments::default();
    (0..trials).for_each(|_| moments += Moments::of(trial()));
    moments
}

#[test]
fn an_event_never_seen_has_the_closed_form_bound() {
    for trials in [1, 10, 100_000, 100_001, 1_000_000_000, 1_000_000_000_000] {
        for alpha in [ALPHA, 1e-9] {
            let bound = -((alpha / 2.0).ln() / trials as f64).exp_m1();
            let never = chance(0, trials, alpha);
            assert_eq!(never.low, 0.0);
            assert!((never.high / bound - 1.0).abs() < 2e-6, "{trials}: {never:?}");
            assert_eq!(chance(trials, trials, alpha).low, 1.0 - never.high);
        }
    }
}

#[test]
fn each_bound_leaves_half_of_alpha_in_the_binomial_tail() {
    for (hits, trials) in [(1, 7), (5, 10), (30, 400_000), (1_000, 100_500), (1_001, 50_000)] {
        for (alpha, slack) in [(ALPHA, 0.01), (1e-9, 0.1)] {
            let Estimate { low, high, .. } = chance(hits, trials, alpha);
            let at_least = Binomial::new(low, trials).unwrap().sf(hits - 1);
            let at_most = Binomial::new(high, trials).unwrap().cdf(hits);
            for tail in [at_least, at_most] {
                assert!((tail / (alpha / 2.0) - 1.0).abs() < slack, "{hits}/{trials}: {tail}");
            }
        }
    }
}

#[test]
fn a_trillion_trials_give_the_poisson_and_normal_limits() {
    let trillion = 1_000_000_000_000;
    // The tabulated 95% limits of a Poisson count of 10.
    let rare = chance(10, trillion, ALPHA);
    assert!((rare.low * 1e12 - 4.7954).abs() < 1e-4 && (rare.high * 1e12 - 18.3904).abs() < 1e-4);
    let even = chance(trillion / 2, trillion, ALPHA);
    assert!((even.half_width() / (1.959964 * 0.5e-6) - 1.0).abs() < 1e-5);
}

#[test]
fn a_chance_is_covered_whatever_its_size() {
    for (truth, trials) in [(0.5, 20), (0.3, 5_000), (0.001, 3_000), (0.9995, 2_000)] {
        let counts = Binomial::new(truth, trials).unwrap();
        let covered: f64 = (0..=trials)
            .filter(|&hits| counts.pmf(hits) > 1e-9 && holds(chance(hits, trials, ALPHA), truth))
            .map(|hits| counts.pmf(hits))
            .sum();
        assert!(covered >= 0.949, "{truth}: {covered}");
    }
}

#[test]
fn a_plain_mean_is_covered_without_waste() {
    let share = assert_covers(10.5, |dice| {
        mean(tally(4_000, || dice.random_range(1..=20)), 4_000, 20.0, ALPHA)
    });
    assert!(share < 0.975, "{share}");
}

#[test]
fn rare_skewed_and_nearly_constant_means_are_covered() {
    for rate in [0.001, 0.005, 0.02, 0.2] {
        // A wound that bleeds 5 a round until a one-in-three check stops it: 15 on average.
        assert_covers(rate * 15.0, |dice| {
            let bled = tally(500, || match dice.random_bool(rate) {
                true => 5 * (1..).find(|_| dice.random_ratio(1, 3)).unwrap(),
                false => 0,
            });
            mean(bled, 500, 20.0, ALPHA)
        });
        assert_covers(8.0 * (1.0 - rate), |dice| {
            mean(tally(500, || 8 * i64::from(!dice.random_bool(rate))), 500, 8.0, ALPHA)
        });
    }
}

#[test]
fn paired_differences_are_covered() {
    for (gain, loss) in [(0.002, 0.0), (0.01, 0.0), (0.004, 0.006), (0.2, 0.1)] {
        let change = |dice: &mut Dice| match dice.random::<f64>() {
            draw if draw < gain => 1,
            draw if draw < gain + loss => -1,
            _ => 0,
        };
        assert_covers(gain - loss, |dice| {
            let changes: Vec<i64> = (0..500).map(|_| change(dice)).collect();
            let count = |sign| changes.iter().filter(|&&change| change == sign).count() as u64;
            paired_chance(count(1), count(-1), 500, ALPHA)
        });
        assert_covers((gain - loss) * 6.5, |dice| {
            paired_mean(tally(500, || change(dice) * dice.random_range(1..=12)), 500, 12.0, ALPHA)
        });
    }
}

#[test]
fn a_ratio_is_covered_when_a_trials_attacks_share_their_luck() {
    for lucky in [0.004, 0.5] {
        assert_covers(lucky * 0.75, |dice| {
            let (mut top, mut bottom, mut cross) = (Moments::default(), Moments::default(), 0);
            for _ in 0..400 {
                let attacks = dice.random_range(1..=8);
                let odds = if dice.random_bool(lucky) { 0.75 } else { 0.0 };
                let hits = (0..attacks).filter(|_| dice.random_bool(odds)).count() as i64;
                top += Moments::of(hits);
                bottom += Moments::of(attacks);
                cross += i128::from(hits * attacks);
            }
            ratio(top, bottom, cross, 5.0, ALPHA).unwrap()
        });
    }
    assert_eq!(ratio(Moments::default(), Moments::default(), 0, 1.0, ALPHA), None);
}

#[test]
fn only_a_figure_that_cannot_vary_has_no_width() {
    assert!(paired_chance(0, 0, 1_000_000, ALPHA).half_width() > 0.0);
    assert!(paired_mean(Moments::default(), 1_000_000, 5.0, ALPHA).half_width() > 0.0);
    assert!(mean(Moments::default(), 1_000_000, 5.0, ALPHA).high > 0.0);
    let trials = 1_000_000_000_000;
    let constant = Moments { sum: 9_999 * trials as i128, squares: 99_980_001 * trials as u128 };
    assert_eq!(mean(constant, trials, 0.0, ALPHA), Estimate::exact(9_999.0));
}

#[test]
fn an_interval_prints_as_its_two_ends_when_lopsided_and_never_as_nothing() {
    let written = |value, low, high| Estimate { value, low, high }.written(2).in_a_table("%");
    assert_eq!(written(62.5, 62.41, 62.59), "62.50% ±0.09");
    assert_eq!(written(62.5, 62.497, 62.503), "62.500% ±0.003");
    assert_eq!(written(0.0, 0.0, 0.00037), "0% (0 to 0.0004)");
    assert_eq!(written(100.0, 99.963, 100.0), "100% (99.96 to 100)");
    assert_eq!(written(0.18, 0.16, 3.64), "0.18% (0.16 to 3.64)");
    assert_eq!(written(0.003, 0.0001, 0.0167), "0.003% (0 to 0.017)");
    assert_eq!(written(0.0, 0.0, 0.0), "0.00%");
}
