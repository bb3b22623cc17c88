//! Every pair of d20 faces, put through the kernel's rules.

use crate::kernel::attack_roll::AttackRoll;
use crate::kernel::d20::{Challenge, Kept, Ladder};
use crate::kernel::dice::{Occasion, Purpose, Roller, Use};
use crate::lanes::{Int, Mask, One};
use crate::notation::Dice;
use crate::rules::Keys;

const PAIRS: u32 = 400;

/// A way for a roll to come out.
pub(crate) struct Way {
    /// One of the pairs of faces that give it.
    pub faces: [Int<One>; 2],
    pub kept: Kept<One>,
    pairs: u32,
}

impl Way {
    pub fn chance(&self) -> f64 {
        f64::from(self.pairs) / f64::from(PAIRS)
    }
}

pub(crate) fn challenge(ladder: &Ladder, need: i32, steps: i32, naturals: bool) -> Challenge<One> {
    let lane = |number: i32| Int::all(number.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
    Challenge::new(ladder, lane(need), lane(steps), naturals)
}

fn pairs() -> impl Iterator<Item = [Int<One>; 2]> {
    (1..=20).flat_map(|first| (1..=20).map(move |second| [Int::all(first), Int::all(second)]))
}

/// The chance that a roll succeeds.
pub(crate) fn success(ladder: &Ladder, challenge: &Challenge<One>) -> f64 {
    let successes = pairs().filter(|&faces| ladder.judge(challenge, faces).success.any()).count();
    successes as f64 / f64::from(PAIRS)
}

/// The 400 pairs, grouped by the die that counts: at most 40 ways.
pub(crate) fn ways(ladder: &Ladder, challenge: &Challenge<One>) -> Vec<Way> {
    let die = |kept: Kept<One>| (kept.natural.first(), kept.total.first());
    let mut ways: Vec<Way> = Vec::with_capacity(40);
    for faces in pairs() {
        let kept = ladder.judge(challenge, faces);
        match ways.iter_mut().find(|way| die(way.kept) == die(kept)) {
            Some(way) => way.pairs += 1,
            None => ways.push(Way { faces, kept, pairs: 1 }),
        }
    }
    ways
}

/// The chances of what an attack roll can lead to.
#[derive(Clone, Copy)]
pub(super) struct Chances {
    pub hit: f64,
    pub critical: f64,
    pub double_critical: f64,
    pub fumble: f64,
    pub falls: f64,
}

/// Every attack roll, with every miss-chance result and confirmation that can follow it.
pub(super) fn attack(
    keys: &Keys,
    ladder: &Ladder,
    challenge: &Challenge<One>,
    threat: i16,
    miss_chance: i16,
) -> Chances {
    let confirmations = ways(ladder, &ladder.confirmation(challenge));
    let purpose = Purpose::new(Occasion::Swing(0), Use::Attack);
    let lost = miss_chance.clamp(0, 100) as u32;
    let mut counts = [0; 5];
    for first in ways(ladder, challenge) {
        let roll = AttackRoll {
            challenge: *challenge,
            kept: first.kept,
            threat: Int::all(threat),
            miss_chance: Int::all(miss_chance),
        };
        for (percentile, percent) in [(1, lost), (100, 100 - lost)] {
            for second in &confirmations {
                let dice = &mut Loaded { faces: second.faces, percentile, asked: Vec::new() };
                let it = roll.follow_up(keys, ladder, dice, purpose, Mask::all(true));
                let events = [it.hit, it.critical, it.double_critical, it.fumble, it.falls];
                for (count, happened) in counts.iter_mut().zip(events) {
                    *count += u32::from(happened.any()) * first.pairs * percent * second.pairs;
                }
            }
        }
    }
    let [hit, critical, double_critical, fumble, falls] =
        counts.map(|count| f64::from(count) / f64::from(PAIRS * 100 * PAIRS));
    Chances { hit, critical, double_critical, fumble, falls }
}

/// Dice that show what they are told to. Damage dice show only their bonus and are written
/// down, so that a damage rule reveals its fixed part and the dice that it adds.
pub(crate) struct Loaded {
    faces: [Int<One>; 2],
    percentile: i16,
    pub asked: Vec<Dice>,
}

impl Loaded {
    pub fn for_damage() -> Self {
        Self::showing([Int::all(1); 2])
    }

    pub fn showing(faces: [Int<One>; 2]) -> Self {
        Self { faces, percentile: 1, asked: Vec::new() }
    }
}

impl Roller<One> for Loaded {
    fn begin_turn(&mut self, _: [Int<One>; 3], _: Int<One>, _: Int<One>) {}

    fn faces(&mut self, _: Purpose, _: Mask<One>, _: &Challenge<One>) -> [Int<One>; 2] {
        self.faces
    }

    fn roll(&mut self, _: Purpose, lanes: Mask<One>, dice: Dice) -> Int<One> {
        if lanes.any() {
            self.asked.push(dice);
        }
        Int::all(dice.bonus)
    }

    fn die(&mut self, _: Purpose, _: Mask<One>, _: Int<One>) -> Int<One> {
        Int::all(self.percentile)
    }
}
