//! One trial on one lane, with any dice: for the log, and for tests that script their dice.

use crate::lanes::{Int, Mask, One};
use crate::machine::dice::Roller;
use crate::machine::{Fight, State};
use crate::plan::Plan;

pub struct Ending {
    /// One of the outcomes in [`crate::plan::layout::result`].
    pub outcome: i16,
    pub rounds: i16,
    /// Each creature's.
    pub hp: Vec<i16>,
}

/// Plays a trial to the end of its aftermath.
pub fn one_trial(plan: &Plan, dice: &mut dyn Roller<One>, key: [i16; 3]) -> Ending {
    let mut fight = Fight::<One, _>::new(plan, dice);
    fight.reset(key.map(Int::all));
    fight.roll_initiative();
    loop {
        let queue = fight.queue().first() as usize;
        if queue > fight.aftermath_queue() {
            break;
        }
        fight.play_queue(queue, Mask::all(true), 1);
    }
    Ending {
        outcome: fight.outcome().first(),
        rounds: fight.deciding_round().first(),
        hp: fight.each_of(0..fight.creatures()).iter().map(|it| it.hp().first()).collect(),
    }
}
