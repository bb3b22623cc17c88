//! Dice that show the faces a test has asked for.

use std::collections::{HashMap, VecDeque};

use edge20_engine::lanes::{Int, Mask, One};
use edge20_engine::machine::challenge::Challenge;
use edge20_engine::machine::dice::{Purpose, Roller, Use};
use edge20_model::notation::Dice;

/// Unscripted, an attack misses, a save or check succeeds, damage is at its lowest, and a dying
/// creature gets no worse.
#[derive(Default)]
pub(super) struct Script {
    pub queued: HashMap<Use, VecDeque<[i16; 2]>>,
    /// Each d20 roll that was made, with its `need` and edge.
    pub asked: Vec<(Use, i16, i16)>,
    /// A purpose has one result a turn, as with the real dice.
    this_turn: Vec<(Purpose, [i16; 2])>,
}

impl Script {
    fn next(&mut self, purpose: Purpose, lanes: Mask<One>, default: i16) -> [i16; 2] {
        if !lanes.any() {
            return [default; 2];
        }
        if let Some(&(_, faces)) = self.this_turn.iter().find(|(other, _)| *other == purpose) {
            return faces;
        }
        let queued = self.queued.get_mut(&purpose.used_for).and_then(VecDeque::pop_front);
        let faces = queued.unwrap_or([default; 2]);
        self.this_turn.push((purpose, faces));
        faces
    }
}

impl Roller<One> for &mut Script {
    fn begin_turn(&mut self, _: [Int<One>; 3], _: Int<One>, _: Int<One>) {
        self.this_turn.clear();
    }

    fn faces(&mut self, purpose: Purpose, lanes: Mask<One>, to: &Challenge<One>) -> [Int<One>; 2] {
        if lanes.any() {
            self.asked.push((purpose.used_for, to.need.first(), to.edge.first()));
        }
        let default = match purpose.used_for {
            Use::Attack | Use::Confirm | Use::Reroll => 2,
            Use::Initiative => 10,
            _ => 20,
        };
        self.next(purpose, lanes, default).map(Int::all)
    }

    fn roll(&mut self, purpose: Purpose, lanes: Mask<One>, dice: Dice) -> Int<One> {
        let [sum, _] = self.next(purpose, lanes & Mask::all(dice.count > 0), dice.count);
        assert!((dice.count..=dice.count * dice.sides).contains(&sum), "{dice} cannot show {sum}");
        Int::all(sum + dice.bonus)
    }

    fn die(&mut self, purpose: Purpose, lanes: Mask<One>, sides: Int<One>) -> Int<One> {
        let default = match (purpose.used_for, sides.first()) {
            (Use::Dying, 20) => 15,
            (Use::MissChance | Use::SpellFailure, _) => 100,
            _ => 1,
        };
        let [face, _] = self.next(purpose, lanes, default);
        assert!((1..=sides.first()).contains(&face), "a d{} cannot show {face}", sides.first());
        Int::all(face)
    }
}
