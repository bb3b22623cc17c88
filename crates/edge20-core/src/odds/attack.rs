//! One attack: exact odds beside sampled ones.

use edge20_engine::exact::{HitDamage, faces};
use edge20_engine::lanes::Isa;
use edge20_engine::plan::Ladder;
use edge20_engine::play::bulk::{self, AttackTally};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Account;
use super::matchup::{Matchup, title};
use crate::statistics::{self, ALPHA, Moments};
use crate::{DICE_VERSION, Estimate, Result, Rules, Run};

/// An attack on a target.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AttackRequest {
    /// A bonus (`+7`) or a stat block's attack line.
    pub attack: String,
    pub ac: i32,
    /// `None` is the same as `ac`.
    pub flat_footed_ac: Option<i32>,
    /// Steps on top of the conditions' own.
    pub edge: i32,
    /// The attacker's conditions.
    pub attacker: Vec<String>,
    /// The target's conditions.
    pub defender: Vec<String>,
    /// Makes the attack a ranged one, and picks the line's first ranged alternative.
    pub ranged: bool,
    /// Sneak attack dice, such as `3d6`.
    pub sneak: Option<String>,
    /// Numbers for the rules' formulas, such as `attacker.level=5` and `target.hp=30`.
    pub given: Vec<String>,
}

/// The odds of an attack line's first swing.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AttackOdds {
    pub rules: String,
    /// Such as `rapier +8 melee against AC 17`.
    pub attack: String,
    /// AC less the bonus, after flat points.
    pub need: i32,
    /// Net edge.
    pub edge: i32,
    /// Whether a hit adds the sneak attack dice.
    pub sneak_attack: bool,
    pub account: Account,
    pub exact: AttackFigures<f64>,
    pub sampled: Option<AttackFigures<Estimate>>,
    /// 0 when nothing was sampled.
    pub trials: u64,
    pub seed: u64,
    pub dice_version: u32,
}

/// Chances per attack, and its mean damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "{T}AttackFigures")]
#[non_exhaustive]
pub struct AttackFigures<T> {
    /// Critical hits included.
    pub hit: T,
    pub critical: T,
    pub double_critical: T,
    /// Any confirmed critical miss.
    pub fumble: T,
    /// The worst critical miss, which leaves the attacker prone.
    pub falls_prone: T,
    /// Misses included.
    pub damage: T,
}

/// The exact odds of an attack, and sampled ones if `sample` is given.
pub fn attack(rules: &Rules, request: &AttackRequest, sample: Option<&Run>) -> Result<AttackOdds> {
    attack_at(rules, request, sample, ALPHA)
}

pub(super) fn attack_at(
    rules: &Rules,
    request: &AttackRequest,
    sample: Option<&Run>,
    alpha: f64,
) -> Result<AttackOdds> {
    let (keys, ladder) = (&rules.keys, Ladder::new(&rules.keys));
    let matchup = Matchup::new(rules, request, 1)?;
    let (swing, mut account) = matchup.settle(&ladder, 0, 0);
    let chances = faces::attack(keys, &ladder, &swing, 0);
    if matchup.routine.len() > 1 {
        let swings = matchup.routine.len();
        account.notes.push(format!("These are the odds of the first of {swings} swings."));
    }
    let damage = HitDamage::new(keys, &swing)?;
    let (mut mean, mut reach) = (damage.mean(chances), damage.plain.highest);
    if swing.setting.is_some() {
        let changed = damage.per_attack(&swing, chances)?;
        (mean, reach) = (changed.mean, changed.highest);
    }
    let (mut sampled, mut trials) = (None, 0);
    if let Some(run) = sample {
        trials = super::trials(run)?;
        let isa = Isa::choose(run.simd)?;
        let tally = run.share(0..trials, trials, bulk::PART, || {
            |trials| bulk::attacks(isa, keys, &swing, run.seed, trials)
        })?;
        sampled = Some(estimates(tally, trials, reach as f64, alpha));
    }
    Ok(AttackOdds {
        rules: rules.name().into(),
        attack: format!("{} against AC {}", title(&matchup.routine[0]), request.ac),
        need: swing.challenge.need.first().into(),
        edge: swing.challenge.edge.first().into(),
        sneak_attack: swing.sneak,
        account,
        exact: AttackFigures {
            hit: chances.hit,
            critical: chances.critical,
            double_critical: chances.double_critical,
            fumble: chances.fumble,
            falls_prone: chances.falls,
            damage: mean,
        },
        sampled,
        trials,
        seed: sample.map_or(0, |run| run.seed),
        dice_version: DICE_VERSION,
    })
}

fn estimates(tally: AttackTally, trials: u64, reach: f64, alpha: f64) -> AttackFigures<Estimate> {
    let chance = |count| statistics::chance(count, trials, alpha);
    let damage = Moments { sum: tally.damage.into(), squares: tally.damage_squared };
    AttackFigures {
        hit: chance(tally.hits),
        critical: chance(tally.criticals),
        double_critical: chance(tally.double_criticals),
        fumble: chance(tally.fumbles),
        falls_prone: chance(tally.falls),
        damage: statistics::mean(damage, trials, reach, alpha),
    }
}
