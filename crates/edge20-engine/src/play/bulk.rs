//! Single attacks and rolls by the million, outside any fight.

use std::ops::{AddAssign, Range};

use edge20_model::rules::{Die, Keys};

use crate::lanes::{Int, Isa, Job, Lanes, Mask, One, vectorised};
use crate::machine::Fight;
use crate::machine::challenge::Challenge;
use crate::machine::dice::{Occasion, Purpose, Roller, Use};
use crate::machine::hashed::{Hashed, HashedDice};
use crate::machine::stream::{BLOCK, Stream, keys};
use crate::machine::uniform::two_d20s;
use crate::plan::Ladder;
use crate::rules::SingleAttack;
use crate::rules::attack_roll::AttackRoll;
use crate::rules::damage::{DamageRoll, Hit, Rolled, reduced};

/// Trials that share a stream. A range of trials lies within one such part, from its start.
pub const PART: u64 = 1 << 18;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AttackTally {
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

/// Makes these trials of an attack, with confirmations and damage.
pub fn attacks(
    isa: Isa,
    rules: &Keys,
    attack: &SingleAttack,
    seed: u64,
    trials: Range<u64>,
) -> AttackTally {
    isa.run(Attacks { rules, ladder: &Ladder::new(rules), attack, seed, trials })
}

/// Makes these trials of a d20 roll, and counts the successes.
pub fn rolls(
    isa: Isa,
    ladder: &Ladder,
    roll: &Challenge<One>,
    seed: u64,
    trials: Range<u64>,
) -> u64 {
    let rolls = Rolls { ladder, roll, seed, trials };
    if ladder.die == Die::D20 { isa.run(rolls) } else { isa.run(OnAnotherDie(rolls)) }
}

/// The same roll in every lane.
#[inline(always)]
fn spread<L: Lanes>(ladder: &Ladder, roll: &Challenge<One>) -> Challenge<L> {
    Challenge::new(ladder, Int::all(roll.need.first()), Int::all(roll.edge.first()), roll.naturals)
}

struct Rolls<'a> {
    ladder: &'a Ladder,
    roll: &'a Challenge<One>,
    seed: u64,
    trials: Range<u64>,
}

impl Job for Rolls<'_> {
    type Output = u64;

    fn run<L: Lanes>(self) -> u64 {
        vectorised!({
            let challenge = spread::<L>(self.ladder, self.roll);
            let mut stream = Stream::new(self.seed, self.trials.start / PART);
            let mut words = [0; BLOCK];
            let (mut left, mut successes) = (self.trials.end - self.trials.start, 0);
            // A rejected word is no trial, so the loop runs on until enough are accepted.
            while left > 0 {
                stream.fill::<L>(&mut words);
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

struct OnAnotherDie<'a>(Rolls<'a>);

impl Job for OnAnotherDie<'_> {
    type Output = u64;

    fn run<L: Lanes>(self) -> u64 {
        vectorised!({
            let Rolls { ladder, roll, seed, trials } = self.0;
            let (challenge, count) =
                (spread::<L>(ladder, roll), (trials.end - trials.start) as usize);
            let (dice, purpose) = (&mut Hashed::dice(), Purpose::new(Occasion::Turn, Use::Save));
            let ([a, b, c], mut successes) = (keys::<L>(seed, trials.start, count + L::WIDTH), 0);
            for at in (0..count).step_by(L::WIDTH) {
                let key = [Int::load(&a[at..]), Int::load(&b[at..]), Int::load(&c[at..])];
                let lanes = Int::<L>::lane_numbers().below((count - at).min(L::WIDTH) as i16);
                dice.begin_turn(key, Int::all(0), Int::all(0));
                let kept = ladder.roll(dice, purpose, lanes, &challenge);
                successes += (lanes & kept.success).count() as u64;
            }
            successes
        })
    }
}

struct Attacks<'a> {
    rules: &'a Keys,
    ladder: &'a Ladder,
    attack: &'a SingleAttack,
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
            let challenge = spread(self.ladder, &self.attack.challenge);
            let setting = self.attack.setting.as_ref();
            let mut setting =
                setting.map(|(plan, swing)| (Fight::new(plan, Hashed::dice()), *swing));
            for start in self.trials.clone().step_by(BLOCK) {
                for words in &mut keys {
                    stream.fill::<L>(words);
                }
                let wanted = (self.trials.end - start).min(BLOCK as u64) as i16;
                for at in (0..BLOCK).step_by(L::WIDTH) {
                    let [a, b, c] = &keys;
                    let key = [Int::load(&a[at..]), Int::load(&b[at..]), Int::load(&c[at..])];
                    let lanes = Int::<L>::lane_numbers().below(wanted - at as i16);
                    self.attack(challenge, key, lanes, &mut tally, &mut setting)
                        .store(&mut damage[at..]);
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
        challenge: Challenge<L>,
        key: [Int<L>; 3],
        lanes: Mask<L>,
        tally: &mut AttackTally,
        setting: &mut Option<(Fight<L, HashedDice<L>>, usize)>,
    ) -> Int<L> {
        let Self { rules, ladder, attack, .. } = *self;
        let zero = Int::all(0);
        let purpose = Purpose::new(Occasion::Swing(0), Use::Attack);
        let dice = &mut Hashed::dice();
        dice.begin_turn(key, zero, zero);

        let roll = AttackRoll {
            challenge,
            kept: ladder.roll(dice, purpose, lanes, &challenge),
            threat: zero + attack.threat,
            miss_chance: zero + attack.miss_chance,
        };
        let outcome = roll.follow_up(rules, ladder, dice, purpose, lanes);
        tally.hits += outcome.hit.count() as u64;
        tally.criticals += outcome.critical.count() as u64;
        tally.double_criticals += outcome.double_critical.count() as u64;
        tally.fumbles += outcome.fumble.count() as u64;
        tally.falls += outcome.falls.count() as u64;

        let (natural, margin) = (roll.kept.natural, roll.kept.total - challenge.need);
        let roll = Rolled { natural, margin, edge: challenge.edge };
        let hit = &Hit { roll, ..attack.hit(outcome.hit, outcome.critical) };
        let roll = DamageRoll { rules, hit, purpose };
        let mut total =
            reduced(roll.weapon(dice, &attack.damage), zero + attack.weapon_reduction());
        for energy in &attack.damage.energy {
            total = total.saturating_add(roll.energy(dice, energy));
        }
        if let Some((fight, swing)) = setting {
            fight.dice = *dice;
            total = fight.first_hit(*swing, hit, total, purpose);
        }
        outcome.hit.then(total)
    }
}
