//! Sharing a bestiary's fights among the threads.

use std::ops::{AddAssign, Range};

use crate::bestiary::Monster;
use crate::studies::steps::step;
use crate::{Result, Run};

/// Up to this many, a creature's trials are too little to share, and over too soon to watch.
const FEW_TRIALS: u64 = 100_000;

/// Results by their place in the bestiary, in whatever order the threads finish them.
struct Finished<T>(Vec<(u64, T)>);

impl<T> Default for Finished<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> AddAssign for Finished<T> {
    fn add_assign(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

/// Each creature's result, in order. The whole fails only if the run is cancelled.
pub(super) fn each<T: Send>(
    monsters: &[&Monster],
    trials: u64,
    run: &Run,
    play: impl Fn(&Monster, &Run) -> Result<T> + Sync,
) -> Result<Vec<Result<T>>> {
    if trials > FEW_TRIALS {
        let in_turn = |(at, &monster)| match play(monster, &step(run, at, monsters.len())) {
            Err(error) if error.is_cancelled() => Err(error),
            result => Ok(result),
        };
        return monsters.iter().enumerate().map(in_turn).collect();
    }
    let alone = Run { threads: Some(1), on_progress: None, ..run.clone() };
    let all = monsters.len() as u64;
    let Finished(mut finished) = run.share(0..all, all, 1, || {
        |places: Range<u64>| {
            Finished(places.map(|at| (at, play(monsters[at as usize], &alone))).collect())
        }
    })?;
    finished.sort_by_key(|(at, _)| *at);
    Ok(finished.into_iter().map(|(_, result)| result).collect())
}
