//! The figures of a fight. The same shape holds their differences between two rule sets.

use std::collections::BTreeMap;

use edge20_engine::plan::layout::Cause;
use edge20_model::input::{fold, unknown};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Estimate, Result};

/// Chances, and means for one fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Figures {
    pub party_wins: Estimate,
    pub foes_win: Estimate,
    pub draws: Estimate,
    pub rounds: Estimate,
    /// The winner is the side that first had a member down to a quarter of its hit points.
    pub comebacks: Estimate,
    /// Mean deaths on each side, the aftermath included.
    pub party_deaths: Estimate,
    pub foe_deaths: Estimate,
    /// Mean fate points spent by each side.
    pub party_fate_spent: Estimate,
    pub foe_fate_spent: Estimate,
    /// Mean attack rolls.
    pub attacks: Estimate,
    /// The share of attack rolls that only a natural 1 or 20 could change.
    pub off_the_rng: Estimate,
    /// The share of attack rolls made at each net edge that was met. Each interval is on the safe
    /// side: as wide as if all the rolls of a fight had one edge.
    pub edges: BTreeMap<i32, Estimate>,
    /// The party, then the foes.
    pub creatures: Vec<CreatureFigures>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CreatureFigures {
    pub name: String,
    /// `party` or `foes`.
    pub side: String,
    /// The weapons that it fights with.
    pub uses: String,
    /// Abilities of its stat block that are not modelled.
    pub ignored: Vec<String>,
    /// Was at some time conscious and bloodied.
    pub bloodied: Estimate,
    pub stunned: Estimate,
    pub maimed: Estimate,
    pub dropped: Estimate,
    pub dead: Estimate,
    /// These add up to `dead`.
    pub died_of: Deaths,
    pub damage_dealt: Estimate,
    pub bleed_damage: Estimate,
    /// For each condition that can arise: it ever had it while alive, hidden or not.
    pub had: BTreeMap<String, Estimate>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Deaths {
    pub damage: Estimate,
    pub double_critical: Estimate,
    pub massive_damage: Estimate,
    /// Failed dying rolls.
    pub dying: Estimate,
    pub bleeding: Estimate,
    pub coup_de_grace: Estimate,
    /// Constitution damage, or the end of a rage.
    pub constitution: Estimate,
    /// An effect's damage, or one that drops or kills.
    pub effect: Estimate,
}

/// One figure under the name that gates and sweeps know it by.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Metric {
    /// `party_wins`, `Fighter.dead`, `Fighter.died_of.bleeding`.
    pub name: String,
    pub estimate: Estimate,
    /// A fraction from 0 to 1, and not a mean.
    pub is_chance: bool,
}

impl Deaths {
    pub(crate) fn from_fn(estimate: impl FnMut(Cause) -> Estimate) -> Self {
        let [
            damage,
            double_critical,
            massive_damage,
            dying,
            bleeding,
            coup_de_grace,
            constitution,
            effect,
        ] = Cause::ALL.map(estimate);
        Self {
            damage,
            double_critical,
            massive_damage,
            dying,
            bleeding,
            coup_de_grace,
            constitution,
            effect,
        }
    }

    fn by_cause(&self) -> impl Iterator<Item = (Cause, Estimate)> {
        let Self {
            damage,
            double_critical,
            massive_damage,
            dying,
            bleeding,
            coup_de_grace,
            constitution,
            effect,
        } = *self;
        Cause::ALL.into_iter().zip([
            damage,
            double_critical,
            massive_damage,
            dying,
            bleeding,
            coup_de_grace,
            constitution,
            effect,
        ])
    }

    /// Each cause in words, with its chance.
    pub fn in_words(&self) -> Vec<(&'static str, Estimate)> {
        self.by_cause().map(|(cause, estimate)| (cause.words(), estimate)).collect()
    }
}

impl Figures {
    /// Every figure, by name.
    pub fn metrics(&self) -> Vec<Metric> {
        let mut metrics = Vec::new();
        let mut add =
            |name: String, estimate, is_chance| metrics.push(Metric { name, estimate, is_chance });
        for (name, estimate, is_chance) in [
            ("party_wins", self.party_wins, true),
            ("foes_win", self.foes_win, true),
            ("draws", self.draws, true),
            ("rounds", self.rounds, false),
            ("comebacks", self.comebacks, true),
            ("party_deaths", self.party_deaths, false),
            ("foe_deaths", self.foe_deaths, false),
            ("attacks", self.attacks, false),
            ("off_the_rng", self.off_the_rng, true),
            ("party_fate_spent", self.party_fate_spent, false),
            ("foe_fate_spent", self.foe_fate_spent, false),
        ] {
            add(name.into(), estimate, is_chance);
        }
        for creature in &self.creatures {
            for (name, estimate, is_chance) in [
                ("bloodied", creature.bloodied, true),
                ("stunned", creature.stunned, true),
                ("maimed", creature.maimed, true),
                ("dropped", creature.dropped, true),
                ("dead", creature.dead, true),
                ("damage_dealt", creature.damage_dealt, false),
                ("bleed_damage", creature.bleed_damage, false),
            ] {
                add(format!("{}.{name}", creature.name), estimate, is_chance);
            }
            for (cause, estimate) in creature.died_of.by_cause() {
                add(format!("{}.died_of.{}", creature.name, cause.key()), estimate, true);
            }
        }
        // These differ from one rule set to the next, so they come last.
        for creature in &self.creatures {
            for (condition, &estimate) in &creature.had {
                add(format!("{}.had.{condition}", creature.name), estimate, true);
            }
        }
        self.edges.iter().for_each(|(edge, &share)| add(format!("edges.{edge}"), share, true));
        metrics
    }

    /// The figure of this name, whatever its letter case.
    pub fn metric(&self, name: &str) -> Result<Metric> {
        let metrics = self.metrics();
        let exact = metrics.iter().find(|metric| metric.name == name);
        // Folding would drop the sign of an edge.
        let alike = |metric: &&Metric| match metric.name.starts_with("edges.") {
            true => metric.name == name.trim().to_lowercase().replace('+', "").replace('−', "-"),
            false => fold(&metric.name) == fold(name),
        };
        let found = exact.or_else(|| metrics.iter().find(alike)).cloned();
        found.ok_or_else(|| unknown("metric", name, metrics.iter().map(|metric| &*metric.name)))
    }

    /// The figure of a metric that is known to be sound. A condition that cannot arise in this
    /// fight, or an edge that was not met, has a share of 0.
    pub(crate) fn figure(&self, name: &str) -> Result<Estimate> {
        let may_be_absent = |(who, _): (&str, &str)| self.creatures.iter().any(|it| it.name == who);
        match self.metric(name) {
            Err(_)
                if name.starts_with("edges.")
                    || name.rsplit_once(".had.").is_some_and(may_be_absent) =>
            {
                Ok(Estimate::exact(0.0))
            }
            found => found.map(|metric| metric.estimate),
        }
    }
}
