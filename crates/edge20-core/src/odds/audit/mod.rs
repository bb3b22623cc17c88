//! The audit: a proof, over every stack of conditions, that no roll falls off the RNG.

mod fold;
mod grid;
mod one_roll;
mod stacks;
#[cfg(test)]
mod tests;
mod verdict;

use schemars::JsonSchema;
use serde::Serialize;

use self::one_roll::Audited;
use super::RollKind;
use crate::{Result, Rules};

/// What every stack of a rule set's conditions does to every roll that is on the RNG bare: on a
/// d20, that needs 2 to 20.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Audit {
    pub rules: String,
    /// Whether any stack makes any such roll certain, natural 1s and 20s aside.
    pub falls_off: bool,
    /// How many conditions the rules have.
    pub conditions: usize,
    /// Distinct net effects (flat points with net edge), counted for each kind of roll.
    pub stacks: u64,
    /// Those of them that push at least one need off the RNG.
    pub falls: u64,
    /// The lowest real chance of an attack, natural 20s included and miss chances left out.
    pub lowest_hit: f64,
    pub highest_hit: f64,
    /// For each kind of roll, the smallest stack that falls off each end; smallest first.
    pub examples: Vec<Fall>,
    pub rolls: Vec<RollAudit>,
    /// The findings, one paragraph each.
    pub verdict: Vec<String>,
}

/// The audit of one kind of roll.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RollAudit {
    /// `melee`, `ranged`, or a kind of save or check.
    pub roll: &'static str,
    /// Its name in a sentence.
    pub name: &'static str,
    pub stacks: u64,
    pub falls: u64,
    /// How many pairs of a net effect and a bare need fall off; a d20 has 19 for each effect.
    pub rolls_off: u64,
    /// The lowest real chance of success.
    pub lowest: f64,
    pub highest: f64,
    /// Bare needs past the die that some stack brings onto the RNG.
    pub rescued: Vec<NeedRange>,
    /// The same, were each step flat points; `None` unless the rules use the ladder.
    pub rescued_if_flat: Option<Vec<NeedRange>>,
}

/// A stack that pushes rolls off the RNG.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Fall {
    pub roll: &'static str,
    /// The conditions of whoever rolls.
    pub attacker: Vec<String>,
    /// The conditions of an attack's target.
    pub defender: Vec<String>,
    pub points: i32,
    pub edge: i32,
    /// The bare needs that fall off.
    pub needs: NeedRange,
    /// Whether they always succeed, rather than always fail.
    pub always_succeeds: bool,
    pub sentence: String,
}

/// The needs from `from` to `to`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct NeedRange {
    pub from: i32,
    pub to: i32,
}

/// Audits a rule set. It is an error only if the conditions are too many to fold exactly.
pub fn audit(rules: &Rules) -> Result<Audit> {
    let attacks = [false, true].map(|ranged| Audited::Attack { ranged });
    let (mut rolls, mut examples) = (Vec::new(), Vec::new());
    for audited in attacks.into_iter().chain(RollKind::ALL.map(Audited::Other)) {
        let (roll, falls) = audited.audit(&rules.keys)?;
        rolls.push(roll);
        examples.extend(falls);
    }
    examples.sort_by_key(|fall| fall.attacker.len() + fall.defender.len());
    let mut audit = Audit {
        rules: rules.name().into(),
        falls_off: !examples.is_empty(),
        conditions: rules.keys.conditions.len(),
        stacks: rolls.iter().map(|roll| roll.stacks).sum(),
        falls: rolls.iter().map(|roll| roll.falls).sum(),
        lowest_hit: rolls[0].lowest.min(rolls[1].lowest),
        highest_hit: rolls[0].highest.max(rolls[1].highest),
        examples,
        rolls,
        verdict: Vec::new(),
    };
    audit.verdict = verdict::paragraphs(&audit, &rules.keys);
    Ok(audit)
}
