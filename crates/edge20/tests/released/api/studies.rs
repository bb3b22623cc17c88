//! `edge20_core::studies`

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::str::FromStr;

use edge20_core::studies::*;
use edge20_core::{
    BuiltIn, Error, Estimate, Files, Result, Rules, Run, Scenario, bestiary, fights,
};

use super::{Auto, Data};

implements!(Course: Data);
fields!(Course { label: String, rules: String, trials: u64, rounds: Vec<RoundFigures> });

implements!(RoundFigures: Data);
fields!(RoundFigures {
    round: usize, undecided: Estimate, party_hp: Estimate, foes_hp: Estimate,
    party_hit: Option<Estimate>, foes_hit: Option<Estimate>,
});

implements!(Day: Clone + Debug + Auto);
const _: &[BuiltIn] = Day::BUILT_IN;
const _: fn(Option<&str>, &DayOptions, &dyn Files) -> Result<Day> = Day::load;
const _: fn(&Day, &[String], &dyn Files) -> Result<Rules> = Day::rules;

implements!(DayFigures: Data);
fields!(DayFigures {
    fights_won: Estimate, fights_before_a_death: Estimate, deaths: Estimate, finishes: Estimate,
    restudies: Estimate, lasts: Vec<Estimate>,
});

implements!(DayOptions: Clone + Debug + Default + Auto);
fields!(DayOptions {
    party: Option<String>, bestiary: Option<String>, fights: Vec<String>, repeat: bool,
    max_fights: Option<i16>, heal_below: Option<i16>, restudy_below: Option<i16>,
    restudy_after: Option<i16>,
});

implements!(DayResult: Data);
fields!(DayResult {
    day: String, party: String, rules: String, trials: u64, seed: u64, dice_version: u32,
    fights: Vec<String>, between_fights: String, base: DayFigures, variants: Vec<DayVariant>,
    verdict: String, ignored: BTreeMap<String, Vec<String>>,
});

implements!(DayVariant: Data);
fields!(DayVariant { label: String, result: DayFigures, difference: DayFigures });

const _: fn(&Day, &Rules, &Run) -> Result<DayResult> = day;

implements!(Checked: Data + Default);
fields!(Checked {
    name: String, verdict: Verdict, rules: String, reason: String, scenario: Option<String>,
    metric: Option<String>, against: Option<String>, between: Option<[f64; 2]>,
    estimate: Option<Estimate>, trials: u64,
});

implements!(Gate: Auto);
const _: fn(&str, &GateOptions, &dyn Files) -> Result<Gate> = Gate::load;

implements!(GateOptions: Clone + Debug + Default + Auto);
fields!(GateOptions { rules: Option<Rules>, sets: Vec<String>, baseline: Option<String> });

implements!(GateResult: Data);
fields!(GateResult {
    gate: String, verdict: Verdict, summary: String, risk: f64, seed: u64, dice_version: u32,
    checks: Vec<Checked>, notes: Vec<String>,
});

implements!(Verdict: Data + Copy + Default + Eq + PartialOrd + Ord);
const _: &[Verdict] = &[Verdict::Pass, Verdict::Inconclusive, Verdict::Fail];

const _: fn(&str, &GateOptions, &dyn Files, &Run) -> Result<String> = baseline;

const _: fn(&Gate, &Run) -> Result<GateResult> = gate;

implements!(Gauntlet: Data);
fields!(Gauntlet {
    party: String, bestiary: String, rules: [String; 2], metric: String, is_chance: bool, count: u8,
    trials: u64, seed: u64, dice_version: u32, creatures: Vec<Matchup>, by_rating: Vec<RatingShift>,
    fully_modelled: Ranking, partly_modelled: Ranking, needs: Needs, skipped: Vec<Skipped>,
    verdict: String,
});

implements!(GauntletRequest: Clone + Debug + Default + Auto);
fields!(GauntletRequest {
    ratings: Option<RangeInclusive<f64>>, count: Option<u8>, metric: Option<String>,
});

implements!(Matchup: Data);
fields!(Matchup {
    name: String, challenge_rating: Option<f64>, ignored: Vec<String>, base: Estimate,
    variant: Estimate, difference: Estimate,
});

implements!(Needs: Data);
fields!(Needs {
    party: BTreeMap<i32, u64>, foes: BTreeMap<i32, u64>, off_the_rng: f64, stacks: Vec<StackFall>,
    verdict: String,
});

implements!(Ranking: Data);
fields!(Ranking { rises: Vec<Matchup>, falls: Vec<Matchup> });

implements!(RatingShift: Data);
fields!(RatingShift {
    challenge_rating: Option<f64>, creatures: usize, base: Estimate, variant: Estimate,
    difference: Estimate, fully_modelled: usize, fully_modelled_difference: Option<Estimate>,
});

implements!(StackFall: Data);
fields!(StackFall { attacker: Vec<String>, defender: Vec<String>, falls: [Option<f64>; 2] });

const _: fn(
    &bestiary::Party,
    &bestiary::Bestiary,
    [&Rules; 2],
    &GauntletRequest,
    &Run,
) -> Result<Gauntlet> = gauntlet;

const _: fn(f64) -> String = rating_name;

const _: fn(&Scenario, &Rules, &Run) -> Result<Switches> = ablate;

const _: fn(&Scenario, &Rules, &Run) -> Result<Switches> = rulings;

const _: &[&str] = SPIRAL_FIGHTS;

implements!(Spiral: Data);
fields!(Spiral {
    base: fights::Fight, variants: Vec<Switched>, skipped: Vec<Skipped>, courses: Vec<Course>,
    warnings: Vec<String>, verdict: String,
});

const _: fn(&Scenario, &Rules, &[Rules], &Run) -> Result<Spiral> = spiral;

implements!(Axis: Data + FromStr<Err = Error>);
fields!(Axis { key: String, values: Vec<String> });
const _: fn(&Axis) -> Option<Vec<f64>> = Axis::numbers;

implements!(Crossing: Data);
fields!(Crossing { from: String, to: String, at: Option<Estimate> });

implements!(Point: Data);
fields!(Point { values: Vec<String>, figures: Vec<Estimate>, differences: Vec<Estimate> });

implements!(Solution: Data);
fields!(Solution {
    rules: String, row: Option<String>, target: Estimate, crossings: Vec<Crossing>, nearest: String,
    verdict: String,
});

implements!(Sweep: Data);
fields!(Sweep {
    scenario: String, rules: Vec<String>, metric: String, is_chance: bool, trials: u64, seed: u64,
    dice_version: u32, axes: Vec<Axis>, points: Vec<Point>, solutions: Vec<Solution>,
    ignored: BTreeMap<String, Vec<String>>,
});

implements!(SweepRequest: Clone + Debug + Default + Auto);
fields!(SweepRequest { axes: Vec<Axis>, metric: Option<String>, target: Option<Target> });

implements!(Target: Clone + Debug + Auto);
const _: fn(f64) -> Target = Target::Value;
const _: fn(String) -> Target = Target::Change;
const _: fn(Box<Rules>) -> Target = Target::Rules;

const _: fn(&Scenario, &[Rules], &SweepRequest, &Run) -> Result<Sweep> = sweep;

implements!(Skipped: Data);
fields!(Skipped { label: String, reason: String });

implements!(Switched: Data);
fields!(Switched { label: String, sets: Vec<String>, weight: Weight, variant: fights::Variant });

implements!(Switches: Data);
fields!(Switches {
    base: fights::Fight, variants: Vec<Switched>, skipped: Vec<Skipped>, verdict: String,
});

implements!(Weight: Data + Copy + Eq + PartialOrd + Ord);
const _: &[Weight] = &[Weight::Unseen, Weight::Slight, Weight::Matters];
