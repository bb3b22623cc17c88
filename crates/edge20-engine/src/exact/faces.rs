//! Every pair of results of the die, put through the rules.

use edge20_model::rules::Keys;
use rustc_hash::FxHashMap;

use crate::lanes::{Int, Mask, One};
use crate::machine::challenge::{Challenge, Kept};
use crate::machine::dice::{Occasion, Purpose, Use};
use crate::machine::loaded::Loaded;
use crate::plan::Ladder;
use crate::rules::SingleAttack;
use crate::rules::attack_roll::AttackRoll;

/// A way for a roll to come out.
pub struct Way {
    /// One of the pairs of faces that give it.
    pub faces: [Int<One>; 2],
    pub kept: Kept<One>,
    /// A whole number, so that sums of these are exact.
    pairs: f64,
    pub chance: f64,
}

pub fn challenge(ladder: &Ladder, need: i32, steps: i32, naturals: bool) -> Challenge<One> {
    let lane = |number: i32| Int::all(number.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
    Challenge::new(ladder, lane(need), lane(steps), naturals)
}

/// The chance that a roll succeeds.
pub fn success(ladder: &Ladder, challenge: &Challenge<One>) -> f64 {
    let succeeds = |faces: [i16; 2]| ladder.judge(challenge, faces.map(Int::all)).success.any();
    ladder.ways_that(succeeds) / ladder.all_pairs()
}

/// The pairs, grouped by the die that counts: at most two ways for each result.
pub fn ways(ladder: &Ladder, challenge: &Challenge<One>) -> Vec<Way> {
    let mut places = FxHashMap::default();
    let mut ways: Vec<Way> = Vec::with_capacity(40);
    for (faces, pairs) in ladder.pairs() {
        let faces = faces.map(Int::all);
        let kept = ladder.judge(challenge, faces);
        let place =
            *places.entry((kept.natural.first(), kept.total.first())).or_insert_with(|| {
                ways.push(Way { faces, kept, pairs: 0.0, chance: 0.0 });
                ways.len() - 1
            });
        ways[place].pairs += pairs;
    }
    ways.iter_mut().for_each(|way| way.chance = way.pairs / ladder.all_pairs());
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

/// One way for an attack roll to come out, with the chances of that and each thing that follows.
pub struct Landing {
    pub natural: i16,
    pub margin: i16,
    pub chances: Chances,
}

/// Every attack roll, with every miss-chance result and confirmation that can follow it, were the
/// target's AC higher by `harder`.
pub fn attack(keys: &Keys, ladder: &Ladder, attack: &SingleAttack, harder: i32) -> Chances {
    let mut all = [0.0; 5];
    for (.., counts) in counted(keys, ladder, attack, harder) {
        all.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
    }
    Chances::of(ladder, all)
}

/// The same, roll by roll.
pub fn landings(keys: &Keys, ladder: &Ladder, attack: &SingleAttack) -> Vec<Landing> {
    let each = counted(keys, ladder, attack, 0).into_iter();
    each.map(|(natural, margin, counts)| Landing {
        natural,
        margin,
        chances: Chances::of(ladder, counts),
    })
    .collect()
}

impl Chances {
    fn of(ladder: &Ladder, counts: [f64; 5]) -> Self {
        let all = ladder.all_pairs() * 100.0 * ladder.all_pairs();
        let [hit, critical, double_critical, fumble, falls] = counts.map(|count| count / all);
        Self { hit, critical, double_critical, fumble, falls }
    }
}

/// Each way's natural roll and margin, and the ways for each of [`Chances`] to follow.
fn counted(
    keys: &Keys,
    ladder: &Ladder,
    attack: &SingleAttack,
    harder: i32,
) -> Vec<(i16, i16, [f64; 5])> {
    let SingleAttack { challenge: Challenge { need, edge, .. }, threat, miss_chance, .. } = *attack;
    let challenge = &challenge(ladder, i32::from(need.first()) + harder, edge.first().into(), true);
    let confirmations = ways(ladder, &ladder.confirmation(challenge));
    let purpose = Purpose::new(Occasion::Swing(0), Use::Attack);
    let lost = f64::from(miss_chance.clamp(0, 100));
    let after = |first: Way| {
        let roll = AttackRoll {
            challenge: *challenge,
            kept: first.kept,
            threat: Int::all(threat),
            miss_chance: Int::all(miss_chance),
        };
        let mut counts = [0.0; 5];
        for (percentile, percent) in [(1, lost), (100, 100.0 - lost)] {
            for second in &confirmations {
                let dice = &mut Loaded::showing(second.faces);
                dice.percentile = percentile;
                let it = roll.follow_up(keys, ladder, dice, purpose, Mask::all(true));
                let events = [it.hit, it.critical, it.double_critical, it.fumble, it.falls];
                for (count, happened) in counts.iter_mut().zip(events) {
                    *count += f64::from(happened.any()) * first.pairs * percent * second.pairs;
                }
            }
        }
        (first.kept.natural.first(), (first.kept.total - challenge.need).first(), counts)
    };
    ways(ladder, challenge).into_iter().map(after).collect()
}
