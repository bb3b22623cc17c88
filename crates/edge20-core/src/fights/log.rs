//! One trial, told roll by roll: the rules themselves on a single lane, with a narrator.

use edge20_engine::lanes::One;
use edge20_engine::machine::dice::Roller;
use edge20_engine::machine::hashed::Hashed;
use edge20_engine::machine::stream::keys;
use edge20_engine::plan::Plan;
use edge20_engine::plan::layout::result;
use edge20_engine::play::{Ending, one_trial};
use schemars::JsonSchema;
use serde::Serialize;

use super::caveats;
use super::narrator::Narrator;
use crate::{Result, Rules, Scenario};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Log {
    pub scenario: String,
    pub rules: String,
    pub seed: u64,
    pub trial: u64,
    /// What the story leaves out, a sentence each.
    pub caveats: Vec<String>,
    /// `party`, `foes` or `draw`.
    pub winner: String,
    pub rounds: i16,
    /// The story, with details indented under their turn.
    pub lines: Vec<String>,
    pub creatures: Vec<Account>,
}

/// What the story adds up to for one creature.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "CreatureAccount")]
#[non_exhaustive]
pub struct Account {
    pub name: String,
    pub ignored: Vec<String>,
    pub hp: i16,
    pub bloodied: bool,
    pub stunned: bool,
    pub maimed: bool,
    pub dropped: bool,
    pub dead: bool,
    pub died_of: Option<String>,
    pub damage_dealt: i64,
    pub bleed_damage: i64,
}

/// Tells one trial of the run with this seed. Trials count from 0.
pub fn log(scenario: &Scenario, rules: &Rules, seed: u64, trial: u64) -> Result<Log> {
    let plan = Plan::new(scenario, rules)?;
    let key = keys::<One>(seed, trial, 1).map(|words| words[0]);
    let mut log = narrate(&plan, Hashed::dice(), key);
    for (account, creature) in log.creatures.iter_mut().zip(&scenario.creatures) {
        account.ignored.clone_from(&creature.ignored);
    }
    let caveats = caveats::before_play(scenario, &plan, rules.name());
    Ok(Log {
        scenario: scenario.name.clone(),
        rules: rules.name().into(),
        seed,
        trial,
        caveats,
        ..log
    })
}

pub(crate) fn narrate(plan: &Plan, dice: impl Roller<One>, key: [i16; 3]) -> Log {
    let mut narrator = Narrator::new(plan, dice);
    let Ending { outcome, rounds, hp } = one_trial(plan, &mut narrator, key);
    let (lines, mut creatures) = narrator.finish();
    for (account, hp) in creatures.iter_mut().zip(hp) {
        account.hp = hp;
    }
    let winner = match outcome {
        result::PARTY_WINS => "party",
        result::FOES_WIN => "foes",
        _ => "draw",
    };
    let (scenario, rules, caveats) = Default::default();
    Log {
        scenario,
        rules,
        seed: 0,
        trial: 0,
        caveats,
        winner: winner.into(),
        rounds,
        lines,
        creatures,
    }
}
