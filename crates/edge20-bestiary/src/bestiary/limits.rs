//! What one bestiary may hold, so that none needs a gigabyte of memory.

use edge20_model::input::{Error, Result};
use edge20_model::notation::Attack;

use crate::Monster;

pub(super) const MOST_BYTES: u64 = 64 << 20;
pub(super) const MOST_CREATURES: usize = 20_000;
const MOST_LINES: usize = 2_000_000;

/// A few characters can stand for a great deal: `32 claws`, or `from = "level-15 wizard"`. So a
/// creature is also weighed as it is spelt out, with these bytes for each swing or action and for
/// each entry of a list, besides their text.
const SWING: usize = 256;
const ENTRY: usize = 64;

const SPLIT: &str = "split it into several files";

pub(super) fn too_many() -> Error {
    Error::new(format!("a bestiary takes at most {MOST_CREATURES} creatures")).with_fix(SPLIT)
}

/// Reading a line takes time, however little it says.
pub(super) fn check_lines(text: &str) -> Result<()> {
    let mut filled = text.split('\n').filter(|line| !line.is_empty());
    if text.len() > 2 * MOST_LINES && filled.nth(MOST_LINES).is_some() {
        let cause = format!("a bestiary takes at most {MOST_LINES} lines that are not blank");
        return Err(Error::new(cause).with_fix(SPLIT));
    }
    Ok(())
}

/// What has been read so far.
#[derive(Default)]
pub(super) struct Load {
    creatures: usize,
    bytes: usize,
}

impl Load {
    /// Counts one more creature, even one that could not be read.
    pub fn add(&mut self, monster: Option<&Monster>) -> Result<()> {
        self.creatures += 1;
        self.bytes += monster.map_or(0, weight);
        if self.creatures > MOST_CREATURES {
            return Err(too_many());
        }
        if self.bytes as u64 > MOST_BYTES {
            let most = MOST_BYTES >> 20;
            let cause = format!("spelt out swing by swing, this bestiary is past {most} MiB");
            return Err(Error::new(cause).with_fix(SPLIT));
        }
        Ok(())
    }
}

fn weight(Monster { keys, creature }: &Monster) -> usize {
    let list = |list: &[String]| list.iter().map(|entry| ENTRY + entry.len()).sum::<usize>();
    let swing = |swing: &Attack| {
        let dice = swing.energy.len() + swing.on_critical.len();
        SWING + swing.name.len() + list(&swing.ignored) + ENTRY * dice
    };
    let swings = keys.attack.iter().flat_map(|line| line.value.alternatives.iter().flatten());
    let played = creature.routine.iter().chain(&creature.ranged_routine);
    let lists = [&creature.ignored, &creature.unused_feats, &creature.guessed, &creature.unread];
    let named = creature.conditions.len() + creature.items.len() + creature.not_proficient.len();
    swings.map(swing).sum::<usize>()
        + played.map(|swing| list(&swing.bypasses)).sum::<usize>()
        + lists.into_iter().chain(&keys.notes).map(|it| list(it)).sum::<usize>()
        + SWING * (named + 4 * (creature.actions.len() + creature.riders.len()))
        + ENTRY * creature.reduction.passed_by.iter().flatten().count()
        + ENTRY * creature.regeneration.iter().flat_map(|it| &it.lethal_weapons).flatten().count()
}
