//! Exact odds of single rolls and attacks, the audit, and damage distributions.
//!
//! Nothing here knows a rule: die faces are enumerated through the engine's own functions on
//! one lane.

mod account;
mod attack;
mod audit;
mod damage;
mod matchup;
mod roll;
mod setting;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;
#[doc(hidden)]
pub mod words;

pub use account::{Account, Source};
pub use attack::{AttackFigures, AttackOdds, AttackRequest, attack};
pub use audit::{Audit, Fall, NeedRange, RollAudit, audit};
pub use damage::{AtAc, AtLeast, DamageOdds, DamageRequest, SwingDamage, damage};
pub use roll::{RollKind, RollOdds, RollRequest, Success, roll};
pub use table::{TableRow, table};

use crate::{Error, Result, Run};

/// The largest size of a bonus, target number or edge in a request.
const LARGEST: i32 = 1_000;

/// Refuses a number outside `range`, and narrows it to a lane's width.
pub(crate) fn within(what: &str, value: i32, range: std::ops::RangeInclusive<i16>) -> Result<i16> {
    i16::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        Error::new(format!("{what} is {value}, which is outside the limit")).with_fix(format!(
            "give a number from {} to {}",
            range.start(),
            range.end()
        ))
    })
}

pub(crate) fn within_limit(what: &str, value: i32) -> Result<i16> {
    within(what, value, -LARGEST as i16..=LARGEST as i16)
}

/// How many rolls to sample. An `error` gets enough for a chance of one half, whose interval
/// is the widest.
fn trials(run: &Run) -> Result<u64> {
    let Some(error) = run.error else { return run.trials_or(1_000_000) };
    let enough = ((0.98 / error) * (0.98 / error) + 2.0 / error).ceil() as u64;
    Ok(enough.clamp(1, run.trials_or(crate::run::MOST_TRIALS)?))
}
