//! `edge20_core::fights`

use std::fmt::Debug;
use std::str::FromStr;

use edge20_core::fights::*;
use edge20_core::{Error, Estimate, Result, Rules, Run, Scenario};

use super::{Auto, Data};

const _: fn(&Scenario, &Rules, &Run) -> Result<Fight> = exact;

implements!(Fight: Data + Default);
fields!(Fight {
    scenario: String, rules: String, seed: u64, dice_version: u32, trials: u64, figures: Figures,
    lengths: Vec<Length>,
});

implements!(Length: Data);
fields!(Length { round: usize, chance: Estimate });

implements!(Comparison: Data);
fields!(Comparison { base: Fight, variants: Vec<Variant> });

implements!(Variant: Data);
fields!(Variant { rules: String, result: Fight, difference: Figures, verdict: String });

const _: fn(&Scenario, &Rules, &[Rules], &Run) -> Result<Comparison> = compare;

implements!(CreatureFigures: Data + Default);
fields!(CreatureFigures {
    name: String, side: String, uses: String, ignored: Vec<String>, bloodied: Estimate,
    stunned: Estimate, maimed: Estimate, dropped: Estimate, dead: Estimate, died_of: Deaths,
    damage_dealt: Estimate, bleed_damage: Estimate,
});

implements!(Deaths: Data + Default);
fields!(Deaths {
    damage: Estimate,
    double_critical: Estimate,
    massive_damage: Estimate,
    dying: Estimate,
    bleeding: Estimate,
    coup_de_grace: Estimate,
    constitution: Estimate,
});
const _: fn(&Deaths) -> Vec<(&'static str, Estimate)> = Deaths::in_words;

implements!(Figures: Data + Default);
fields!(Figures {
    party_wins: Estimate, foes_win: Estimate, draws: Estimate, rounds: Estimate,
    comebacks: Estimate, party_deaths: Estimate, foe_deaths: Estimate, attacks: Estimate,
    off_the_rng: Estimate, creatures: Vec<CreatureFigures>,
});
const _: fn(&Figures) -> Vec<Metric> = Figures::metrics;
const _: fn(&Figures, &str) -> Result<Metric> = Figures::metric;

implements!(Metric: Data);
fields!(Metric { name: String, estimate: Estimate, is_chance: bool });

implements!(Wanted: Clone + Debug + PartialEq + FromStr<Err = Error> + Auto);
const _: fn(u64) -> Wanted = Wanted::Number;
const _: fn(String) -> Wanted = Wanted::Death;
const _: &[Wanted] = &[Wanted::Median, Wanted::Disagreement];

const _: fn(&Scenario, &[Rules], &Wanted, &Run) -> Result<u64> = find;

implements!(Account: Data + Default);
fields!(Account {
    name: String, ignored: Vec<String>, hp: i16, bloodied: bool, stunned: bool, maimed: bool,
    dropped: bool, dead: bool, died_of: Option<String>, damage_dealt: i64, bleed_damage: i64,
});

implements!(Log: Data);
fields!(Log {
    scenario: String, rules: String, seed: u64, trial: u64, winner: String, rounds: i16,
    lines: Vec<String>, creatures: Vec<Account>,
});

const _: fn(&Scenario, &Rules, u64, u64) -> Result<Log> = log;

const _: fn(&Scenario, &Rules, &Run) -> Result<Fight> = fight;
