//! Every pair of d20 faces, put through the rules.

use edge20_model::rules::Keys;

use crate::lanes::{Int, Mask, One};
use crate::machine::challenge::{Challenge, Kept};
use crate::machine::dice::{Occasion, Purpose, Use};
use crate::machine::loaded::Loaded;
use crate::plan::Ladder;
use crate::rules::SingleAttack;
use crate::rules::attack_roll::AttackRoll;

const PAIRS: u32 = 400;

/// A way for a roll to come out.
pub struct Way {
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

pub fn challenge(ladder: &Ladder, need: i32, steps: i32, naturals: bool) -> Challenge<One> {
    let lane = |number: i32| Int::all(number.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
    Challenge::new(ladder, lane(need), lane(steps), naturals)
}

fn pairs() -> impl Iterator<Item = [Int<One>; 2]> {
    (1..=20).flat_map(|first| (1..=20).map(move |second| [Int::all(first), Int::all(second)]))
}

/// The chance that a roll succeeds.
pub fn success(ladder: &Ladder, challenge: &Challenge<One>) -> f64 {
    let successes = pairs().filter(|&faces| ladder.judge(challenge, faces).success.any()).count();
    successes as f64 / f64::from(PAIRS)
}

/// The 400 pairs, grouped by the die that counts: at most 40 ways.
pub fn ways(ladder: &Ladder, challenge: &Challenge<One>) -> Vec<Way> {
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
pub struct Chances {
    pub hit: f64,
    pub critical: f64,
    pub double_critical: f64,
    pub fumble: f64,
    pub falls: f64,
}

/// Every attack roll, with every miss-chance result and confirmation that can follow it, were the
/// target's AC higher by `harder`.
pub fn attack(keys: &Keys, ladder: &Ladder, attack: &SingleAttack, harder: i32) -> Chances {
    let SingleAttack { challenge: Challenge { need, edge, .. }, threat, miss_chance, .. } = *attack;
    let challenge = &challenge(ladder, i32::from(need.first()) + harder, edge.first().into(), true);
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
                let dice = &mut Loaded::showing(second.faces);
                dice.percentile = percentile;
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
