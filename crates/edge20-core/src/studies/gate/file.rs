//! A gate as a file gives it.

use edge20_model::input::{Named, Placed};
use schemars::JsonSchema;
use serde::Deserialize;

/// Balance checks for CI.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GateKeys {
    /// What results call it; the file's name if not given.
    pub(super) name: Option<String>,
    /// The most that the chance of any wrong pass or fail may be; 0.01 if not given.
    #[schemars(range(min = 0.001, max = 0.5))]
    pub(super) risk: Option<f64>,
    /// A check that is undecided after this many trials is inconclusive; 10 million if not given.
    #[schemars(range(min = 1, max = 1_000_000_000_000i64))]
    pub(super) max_trials: Option<i64>,
    /// The file that `--save-baseline` wrote. Paths start from this file.
    pub(super) baseline: Option<Named>,
    /// The checks, each headed [[check]].
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub(super) check: Vec<Placed<CheckKeys>>,
}

/// An audit, or a band that one figure of a fight or of an attack must lie in.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CheckKeys {
    /// What results call it.
    pub name: Option<String>,
    /// Checks that no stack of conditions pushes a roll off the RNG.
    #[serde(default)]
    pub audit: bool,
    /// The rule set under test, such as "edge+house+my.toml".
    pub rules: Option<Named>,
    /// A scenario file, or a built-in one.
    pub scenario: Option<Named>,
    /// Instead of a scenario: an attack line or a bonus, whose "hit", "critical" or "damage" a round is worked out exactly.
    pub attack: Option<Named>,
    /// attack: the target's AC.
    pub ac: Option<i16>,
    /// attack: its flat-footed AC.
    pub flat_footed_ac: Option<i16>,
    /// attack: its damage reduction.
    pub dr: Option<i16>,
    /// attack: steps of edge on top of the conditions' own.
    pub edge: Option<i16>,
    /// attack: the attacker's conditions.
    pub attacker: Option<Vec<String>>,
    /// attack: the target's conditions.
    pub defender: Option<Vec<String>>,
    /// attack: whether it is made at range.
    pub ranged: Option<bool>,
    /// attack: sneak attack dice.
    pub sneak: Option<String>,
    /// attack: numbers for formulas, as in "attacker.level=5".
    pub given: Option<Vec<String>>,
    /// A rule set, or "baseline": the metric becomes the difference from it.
    pub against: Option<Named>,
    /// The figure to check, such as "party_wins", "rounds" or "Fighter.dead".
    pub metric: Option<Named>,
    /// The least and the most that it may be. Chances are fractions.
    #[schemars(length(min = 2, max = 2))]
    pub between: Option<Placed<Vec<f64>>>,
}
