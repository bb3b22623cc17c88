//! Single attacks and rolls by the million, outside any fight.

use std::ops::{AddAssign, Range};

use super::attack_roll::AttackRoll;
use super::d20::{Challenge, Ladder};
use super::damage::{self, Weapon};
use super::dice::{Occasion, Purpose, Roller, Use};
use super::hashed::Hashed;
use super::stream::{BLOCK, Stream};
use super::uniform::two_d20s;
use crate::lanes::{Int, Isa, Job, Lanes, Mask, vectorised};
use crate::notation::{Attack, Dice};
use crate::rules::Keys;
use crate::{Result, Run};

/// Trials that share a stream.
const PART: u64 = 1 << 18;

/// An attack with every condition already worked out.
#[derive(Clone, Copy)]
pub(crate) struct Standing<'a> {
    pub attack: &'a Attack,
    pub need: i16,
    /// Summed steps; the ladder's cap is applied here.
    pub steps: i16,
    pub miss_chance: i16,
    pub damage_points: i16,
    /// The sneak attack dice, if they apply.
    pub sneak: Option<Dice>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct AttackTally {
    pub hits: u64,
    pub criticals: u64,
    pub double_criticals: u64,
    pub fumbles: u64,
    pub falls: u64,
    pub damage: u64,
    pub damage_squared: u128,
}

impl AddAssign for AttackTally {
    fn add_assign(&mut self, other: Self) {
        self.hits += other.hits;
        self.criticals += other.criticals;
        self.double_criticals += other.double_criticals;
        self.fumbles += other.fumbles;
        self.falls += other.falls;
        self.damage += other.damage;
        self.damage_squared += other.damage_squared;
    }
}

/// Makes `trials` attacks, with confirmations and damage.
pub(crate) fn attacks(
    rules: &Keys,
    standing: Standing,
    trials: u64,
    run: &Run,
) -> Result<AttackTally> {
    let (isa, ladder) = (Isa::choose(run.simd)?, Ladder::new(&rules.edge));
    run.share(0..trials, trials, PART, || {
        |trials| isa.run(Attacks { rules, ladder: &ladder, standing, seed: run.seed, trials })
    })
}

/// Makes `trials` d20 rolls and counts the successes. `naturals` is true for attacks and saves.
pub(crate) fn rolls(
    rules: &Keys,
    need: i16,
    steps: i16,
    naturals: bool,
    trials: u64,
    run: &Run,
) -> Result<u64> {
    let (isa, ladder) = (Isa::choose(run.simd)?, Ladder::new(&rules.edge));
    run.share(0..trials, trials, PART, || {
        |trials| isa.run(Rolls { ladder: &ladder, need, steps, naturals, seed: run.seed, trials })
    })
}

struct Rolls<'a> {
    ladder: &'a Ladder,
    need: i16,
    steps: i16,
    naturals: bool,
    seed: u64,
    trials: Range<u64>,
}

impl Job for Rolls<'_> {
    type Output = u64;

    fn run<L: Lanes>(self) -> u64 {
        vectorised!({
            let (need, steps) = (Int::<L>::all(self.need), Int::all(self.steps));
            let challenge = Challenge::new(self.ladder, need, steps, self.naturals);
            let mut stream = Stream::new(self.seed, self.trials.start / PART);
            let mut words = [0; BLOCK];
            let (mut left, mut successes) = (self.trials.end - self.trials.start, 0);
            // A rejected word is no trial, so the loop runs on until enough are accepted.
            while left > 0 {
                stream.fill(&mut words);
                let wanted = left.min(BLOCK as u64) as i16;
                let (mut made, mut passed) = (Int::<L>::all(0), Int::<L>::all(0));
                let mut numbers = Int::<L>::lane_numbers();
                for at in (0..BLOCK).step_by(L::WIDTH) {
                    let ([first, second], rejected) = two_d20s(Int::load(&words[at..]));
                    let lanes = numbers.below(wanted) & !rejected;
                    let kept = self.ladder.judge(&challenge, [first + 1, second + 1]);
                    made -= lanes.then(-1);
                    passed -= (lanes & kept.success).then(-1);
                    numbers += L::WIDTH as i16;
                }
                left -= made.each().iter().sum::<i16>() as u64;
                successes += passed.each().iter().sum::<i16>() as u64;
            }
            successes
        })
    }
}

struct Attacks<'a> {
    rules: &'a Keys,
    ladder: &'a Ladder,
    standing: Standing<'a>,
    seed: u64,
    trials: Range<u64>,
}

impl Job for Attacks<'_> {
    type Output = AttackTally;

    fn run<L: Lanes>(self) -> AttackTally {
        vectorised!({
            let mut stream = Stream::new(self.seed, self.trials.start / PART);
            let (mut keys, mut damage) = ([[0; BLOCK]; 3], [0; BLOCK]);
            let mut tally = AttackTally::default();
            for start in self.trials.clone().step_by(BLOCK) {
                for words in &mut keys {
                    stream.fill(words);
                }
                let wanted = (self.trials.end - start).min(BLOCK as u64) as i16;
                for at in (0..BLOCK).step_by(L::WIDTH) {
                    let [a, b, c] = &keys;
                    let key = [Int::load(&a[at..]), Int::load(&b[at..]), Int::load(&c[at..])];
                    let lanes = Int::<L>::lane_numbers().below(wanted - at as i16);
                    self.attack(key, lanes, &mut tally).store(&mut damage[at..]);
                }
                let (mut sum, mut squares) = (0u32, 0u64);
                for &damage in &damage {
                    sum += damage as u32;
                    squares += u64::from(damage as u32 * damage as u32);
                }
                tally.damage += u64::from(sum);
                tally.damage_squared += u128::from(squares);
            }
            tally
        })
    }
}

impl Attacks<'_> {
    /// One attack in each lane. Returns its damage.
    #[inline(always)]
    fn attack<L: Lanes>(
        &self,
        key: [Int<L>; 3],
        lanes: Mask<L>,
        tally: &mut AttackTally,
    ) -> Int<L> {
        let Self { rules, ladder, standing, .. } = *self;
        let (attack, zero) = (standing.attack, Int::all(0));
        let purpose = Purpose::new(Occasion::Swing(0), Use::Attack);
        let dice = &mut Hashed::dice();
        dice.begin_turn(key, zero, zero);

        let challenge = Challenge::new(ladder, zero + standing.need, zero + standing.steps, true);
        let roll = AttackRoll {
            challenge,
            kept: dice.d20(purpose, lanes, ladder, &challenge),
            threat: zero + attack.threat,
            miss_chance: zero + standing.miss_chance,
        };
        let outcome = roll.follow_up(rules, ladder, dice, purpose, lanes);
        tally.hits += outcome.hit.count() as u64;
        tally.criticals += outcome.critical.count() as u64;
        tally.double_criticals += outcome.double_critical.count() as u64;
        tally.fumbles += outcome.fumble.count() as u64;
        tally.falls += outcome.falls.count() as u64;

        let landed = [outcome.hit, outcome.critical];
        let mut total = zero;
        if attack.deals_damage {
            let points = zero + standing.damage_points;
            total = Weapon::of(attack).roll(rules, dice, purpose, landed, points);
            if let Some(sneak) = standing.sneak {
                let extra = damage::extra(rules, dice, purpose.of(Use::Sneak), landed, sneak);
                total = total.saturating_add(extra);
            }
            total = damage::reduced(total, zero);
        }
        for (nth, energy) in attack.energy.iter().enumerate() {
            let purpose = purpose.of(Use::Energy).nth(nth);
            total = total
                .saturating_add(damage::extra(rules, dice, purpose, landed, energy.dice).max(0));
        }
        outcome.hit.then(total)
    }
}
