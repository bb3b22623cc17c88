//! Dice from xoshiro256++, and one d20 roll.

use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::keys::{Edge, Mode, Natural};

/// Such as 2d6+3.
#[derive(Clone, Copy, Default)]
pub struct Pool {
    pub count: i32,
    pub sides: i32,
    pub bonus: i32,
}

impl Pool {
    pub fn highest(self) -> i32 {
        self.count * self.sides + self.bonus
    }
}

/// A d20 roll about to be made.
#[derive(Clone, Copy)]
pub struct Roll {
    need: i32,
    /// Net steps, after the cap.
    pub edge: i32,
    /// The points that the steps are worth in flat mode.
    points: i32,
    /// The second die's offset.
    second: Option<i32>,
    natural: Natural,
    /// Whether a natural 1 always fails and a natural 20 always succeeds.
    naturals: bool,
}

#[derive(Clone, Copy)]
pub struct Rolled {
    pub natural: i32,
    pub value: i32,
    pub success: bool,
}

impl Edge {
    pub fn check(&self, need: i32, steps: i32) -> Roll {
        let natural = Natural::KeptDie;
        Roll { naturals: false, natural, ..self.attack_or_save(need, steps) }
    }

    pub fn attack_or_save(&self, need: i32, steps: i32) -> Roll {
        let capped = steps.max(-(self.lose.len() as i32)).min(self.gain.len() as i32);
        let (edge, points, second) = match self.mode {
            Mode::Off => (0, 0, None),
            Mode::Flat if self.cap_flat => (capped, capped * self.step, None),
            Mode::Flat => (steps, steps * self.step, None),
            Mode::Ladder if capped > 0 => (capped, 0, Some(self.gain[capped as usize - 1])),
            Mode::Ladder if capped < 0 => (capped, 0, Some(self.lose[-capped as usize - 1])),
            Mode::Ladder => (0, 0, None),
        };
        Roll { need, edge, points, second, natural: self.natural, naturals: true }
    }
}

impl Roll {
    /// Whether it always succeeds or always fails, naturals aside.
    pub fn is_off_the_rng(&self) -> bool {
        let shift = match self.second {
            None => self.points,
            Some(offset) if self.edge > 0 => offset.max(0),
            Some(offset) => offset.min(0),
        };
        !(2..=20).contains(&(self.need - shift))
    }

    fn judge(&self, natural: i32, value: i32) -> Rolled {
        let meets = value >= self.need;
        let success = if self.naturals { (natural == 20) | (natural != 1) & meets } else { meets };
        Rolled { natural, value, success }
    }
}

pub struct Dice {
    generator: Xoshiro256PlusPlus,
    /// Rolls made, whatever their number of dice: what the limit has to produce.
    pub rolls: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), rolls: 0 }
    }

    fn face(&mut self, sides: i32) -> i32 {
        self.generator.random_range(0..sides as u32) as i32 + 1
    }

    pub fn die(&mut self, sides: i32) -> i32 {
        self.rolls += 1;
        self.face(sides)
    }

    pub fn pool(&mut self, pool: Pool) -> i32 {
        self.rolls += 1;
        (0..pool.count).map(|_| self.face(pool.sides)).sum::<i32>() + pool.bonus
    }

    pub fn tie_breaker(&mut self) -> u32 {
        self.generator.next_u32()
    }

    #[inline(always)]
    pub fn d20(&mut self, roll: &Roll) -> Rolled {
        let first = self.die(20);
        let Some(offset) = roll.second else { return roll.judge(first, first + roll.points) };
        let second = self.face(20);
        if roll.natural == Natural::BestOutcome {
            let (a, b) = (roll.judge(first, first), roll.judge(second, second + offset));
            let rank = |r: Rolled| (r.success, r.natural == 20, r.natural != 1, r.value);
            let swap = if roll.edge > 0 { rank(b) > rank(a) } else { rank(b) < rank(a) };
            return if swap { b } else { a };
        }
        let swap = (second + offset - first) * roll.edge > 0;
        // A coin toss that no branch predictor can call.
        let (face, value) =
            std::hint::select_unpredictable(swap, (second, second + offset), (first, first));
        let natural = if roll.natural == Natural::Adjusted { value.clamp(1, 20) } else { face };
        roll.judge(natural, value)
    }
}
