//! One saving throw or check.

use serde::{Deserialize, Serialize};

use super::account::{Account, Stack};
use super::{faces, modest};
use crate::kernel::bulk;
use crate::kernel::d20::{Challenge, Ladder};
use crate::lanes::One;
use crate::rules::Roll;
use crate::statistics::{self, ALPHA};
use crate::{DICE_VERSION, Error, Estimate, Result, Rules, Run};

/// A d20 roll other than an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RollKind {
    Fort,
    Reflex,
    Will,
    #[default]
    Skill,
    Search,
    Spot,
    Ability,
}

impl RollKind {
    pub(super) const ALL: [Self; 7] = [
        Self::Fort,
        Self::Reflex,
        Self::Will,
        Self::Skill,
        Self::Search,
        Self::Spot,
        Self::Ability,
    ];

    /// Its key, its name in a sentence, and the kernel's word for it.
    pub(super) fn described(self) -> (&'static str, &'static str, Roll) {
        match self {
            Self::Fort => ("fort", "Fortitude save", Roll::Fort),
            Self::Reflex => ("reflex", "Reflex save", Roll::Reflex),
            Self::Will => ("will", "Will save", Roll::Will),
            Self::Skill => ("skill", "skill check", Roll::Skill),
            Self::Search => ("search", "Search check", Roll::Search),
            Self::Spot => ("spot", "Spot check", Roll::Spot),
            Self::Ability => ("ability", "ability check", Roll::Ability),
        }
    }

    pub(super) fn is_save(self) -> bool {
        matches!(self, Self::Fort | Self::Reflex | Self::Will)
    }
}

impl std::str::FromStr for RollKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let key = match text.trim().to_lowercase().as_str() {
            "fortitude" => "fort".into(),
            "ref" => "reflex".into(),
            key => key.to_owned(),
        };
        let keys = Self::ALL.map(|kind| kind.described().0);
        let found = Self::ALL.into_iter().find(|kind| kind.described().0 == key);
        found.ok_or_else(|| crate::input::unknown("kind of roll", text, keys))
    }
}

/// A saving throw or check against a DC.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RollRequest {
    pub kind: RollKind,
    pub bonus: i32,
    pub dc: i32,
    /// Steps on top of the conditions' own.
    pub edge: i32,
    /// The roller's conditions.
    pub with: Vec<String>,
}

/// The odds of a saving throw or check.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RollOdds {
    pub rules: String,
    /// Such as `Reflex save +4 against DC 15`.
    pub roll: String,
    /// The DC less the bonus, after flat points.
    pub need: i32,
    /// Net edge.
    pub edge: i32,
    pub account: Account,
    pub exact: Success<f64>,
    pub sampled: Option<Success<Estimate>>,
    /// 0 when nothing was sampled.
    pub trials: u64,
    pub seed: u64,
    pub dice_version: u32,
}

/// The chance of success.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Success<T> {
    pub success: T,
}

impl RollRequest {
    pub(crate) fn settle(
        &self,
        rules: &Rules,
        ladder: &Ladder,
    ) -> Result<(Challenge<One>, Account)> {
        let bare_need = modest("the DC", self.dc)? - modest("the bonus", self.bonus)?;
        let mut account = Account::default();
        let stack = Stack::new(rules, &self.with, &mut account.notes)?;
        account.sources.extend(stack.sources(&rules.keys, self.kind.described().2, ""));
        account.add_edge(&rules.keys, modest("the edge", self.edge)?);
        Ok((account.settle(&rules.keys, ladder, bare_need.into(), self.kind.is_save()), account))
    }
}

/// The exact chance of a saving throw or check, and a sampled one if `sample` is given.
pub fn roll(rules: &Rules, request: &RollRequest, sample: Option<&Run>) -> Result<RollOdds> {
    let ladder = Ladder::new(&rules.keys.edge);
    let (challenge, account) = request.settle(rules, &ladder)?;
    let (need, edge) = (challenge.need.first(), challenge.edge.first());
    let (mut sampled, mut trials) = (None, 0);
    if let Some(run) = sample {
        trials = super::trials(run)?;
        let successes = bulk::rolls(&rules.keys, need, edge, challenge.naturals, trials, run)?;
        sampled = Some(Success { success: statistics::chance(successes, trials, ALPHA) });
    }
    Ok(RollOdds {
        rules: rules.name().into(),
        roll: format!(
            "{} {:+} against DC {}",
            request.kind.described().1,
            request.bonus,
            request.dc
        ),
        need: need.into(),
        edge: edge.into(),
        account,
        exact: Success { success: faces::success(&ladder, &challenge) },
        sampled,
        trials,
        seed: sample.map_or(0, |run| run.seed),
        dice_version: DICE_VERSION,
    })
}
