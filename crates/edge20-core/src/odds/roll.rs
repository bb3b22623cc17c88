//! One saving throw or check.

use edge20_engine::exact::faces;
use edge20_engine::lanes::{Int, Isa, One};
use edge20_engine::machine::challenge::Challenge;
use edge20_engine::plan::Ladder;
use edge20_engine::plan::conditions::lean;
use edge20_engine::play::bulk;
use edge20_engine::rules::uncancelled;
use edge20_model::rules::Roll;
use serde::{Deserialize, Serialize};

use super::account::{Account, stack};
use super::{setting, within_limit};
use crate::statistics::{self, ALPHA};
use crate::{DICE_VERSION, Error, Estimate, Result, Rules, Run};

/// A d20 roll other than an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RollKind {
    #[serde(alias = "fortitude")]
    Fort,
    #[serde(alias = "ref")]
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

    /// Its key, its name in a sentence, and the engine's word for it.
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
        found.ok_or_else(|| edge20_model::input::unknown("kind of roll", text, keys))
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
        let bare_need = within_limit("the DC", self.dc)? - within_limit("the bonus", self.bonus)?;
        let (keys, roll, mut account) = (&rules.keys, self.kind.described().2, Account::default());
        let stack = stack(rules, &self.with, &mut account.notes)?;
        let (edge, [points, steps, leans]) =
            (within_limit("the edge", self.edge)?, stack.on(roll, keys));
        let leans = if ladder.cancels { leans | lean::of(edge) } else { 0 };
        let steps = uncancelled::<One>(Int::all(steps + edge), Int::all(leans)).first();
        let need = bare_need - points;
        let challenge = faces::challenge(ladder, need.into(), steps.into(), self.kind.is_save());
        account.add_conditions(keys, &stack, roll, "");
        account.add_edge(keys, edge);
        account.explain(keys, ladder, &challenge);
        account.notes.extend(setting::left_out(
            keys.effects.iter().filter(|it| it.1.value.enabled).map(|it| it.0),
        ));
        if self.kind.is_save()
            && keys.adjust.changes().iter().any(|it| it.0 == self.kind.described().0)
        {
            account.notes.push(
                "The rules adjust this save. The bonus given is taken as adjusted already.".into(),
            );
        }
        Ok((challenge, account))
    }
}

/// The exact chance of a saving throw or check, and a sampled one if `sample` is given.
pub fn roll(rules: &Rules, request: &RollRequest, sample: Option<&Run>) -> Result<RollOdds> {
    let ladder = Ladder::new(&rules.keys);
    let (challenge, account) = request.settle(rules, &ladder)?;
    let (need, edge) = (challenge.need.first(), challenge.edge.first());
    let (mut sampled, mut trials) = (None, 0);
    if let Some(run) = sample {
        trials = super::trials(run)?;
        let isa = Isa::choose(run.simd)?;
        let successes = run.share(0..trials, trials, bulk::PART, || {
            |trials| bulk::rolls(isa, &ladder, &challenge, run.seed, trials)
        })?;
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
