//! The figures of a fight. The same shape holds their differences between two rule sets.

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
        let [damage, double_critical, massive_damage, dying, bleeding, coup_de_grace, constitution] =
            Cause::ALL.map(estimate);
        Self {
            damage,
            double_critical,
            massive_damage,
            dying,
            bleeding,
            coup_de_grace,
            constitution,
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
        } = *self;
        Cause::ALL.into_iter().zip([
            damage,
            double_critical,
            massive_damage,
            dying,
            bleeding,
            coup_de_grace,
            constitution,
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
        metrics
    }

    /// The figure of this name, whatever its letter case.
    pub fn metric(&self, name: &str) -> Result<Metric> {
        let metrics = self.metrics();
        let exact = metrics.iter().find(|metric| metric.name == name);
        let found =
            exact.or_else(|| metrics.iter().find(|metric| fold(&metric.name) == fold(name)));
        found
            .cloned()
            .ok_or_else(|| unknown("metric", name, metrics.iter().map(|metric| &*metric.name)))
    }
}
