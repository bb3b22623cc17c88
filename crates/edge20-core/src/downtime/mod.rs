//! Between fights: identifying, recharging, crafting, and what each level brings. All exact.

mod craft;
mod identify;
mod levels;
mod recharge;
#[cfg(test)]
mod tests;
mod tries;

pub use craft::{CraftRequest, Crafting, craft};
use edge20_engine::exact::faces::{self, Way};
use edge20_engine::plan::Ladder;
pub use identify::{Identification, IdentifyRequest, identify};
pub use levels::{Level, Levels, levels};
pub use recharge::{ItemKind, RechargeRequest, Recharging, recharge};
pub use tries::Spread;

use crate::odds::{RollKind, RollRequest};
use crate::{Result, Rules};

const NO_SUCH_RULE: &str = "these rules do not have that house rule";

/// A skill check, with the roller's conditions.
struct Check {
    chance: f64,
    ways: Vec<Way>,
    /// The DC less the bonus and flat points.
    need: i32,
}

impl Check {
    fn new(rules: &Rules, bonus: i32, dc: i32, with: &[String]) -> Result<Self> {
        let ladder = Ladder::new(&rules.keys);
        let request =
            RollRequest { kind: RollKind::Skill, bonus, dc, edge: 0, with: with.to_vec() };
        let (challenge, _) = request.settle(rules, &ladder)?;
        Ok(Self {
            chance: faces::success(&ladder, &challenge),
            ways: faces::ways(&ladder, &challenge),
            need: challenge.need.first().into(),
        })
    }
}

/// The first rule that applies, of those that would bar a task.
fn first_bar<const N: usize>(bars: [(bool, &str); N]) -> Option<String> {
    bars.into_iter().find(|(applies, _)| *applies).map(|(_, rule)| rule.into())
}

fn caster_level(level: i32) -> Result<i32> {
    crate::odds::within("the caster level", level, 1..=100).map(i32::from)
}
