//! Exact distributions of damage.

use edge20_model::notation::Dice;

/// Damage from here up shares one chance. No creature has more hit points, and it bounds the work.
pub const POOLED_FROM: usize = 10_000;

/// Smaller chances count as none: their products would be subnormal, which is very slow.
const NEGLIGIBLE: f64 = 1e-150;

/// The chance of each amount from 0. The mean, variance and highest know nothing of pooling.
#[derive(Clone)]
pub struct Distribution {
    pub chances: Vec<f64>,
    pub mean: f64,
    pub variance: f64,
    pub highest: usize,
}

impl Distribution {
    pub fn nothing() -> Self {
        Self { chances: vec![1.0], mean: 0.0, variance: 0.0, highest: 0 }
    }

    /// The damage that `rule`, which never falls as its argument rises, makes of the dice's
    /// faces added up.
    pub fn of(dice: &[Dice], rule: impl Fn(i32) -> usize) -> Self {
        let mut sums = vec![1.0];
        for sides in dice.iter().flat_map(|dice| (0..dice.count).map(|_| dice.sides)) {
            sums = with_die(&sums, sides as usize);
        }
        let least: i32 = dice.iter().map(|dice| i32::from(dice.count)).sum();
        Self::of_amounts((least..).map(rule).zip(sums).collect())
    }

    /// From the chance of each amount, the lowest first.
    pub fn of_amounts(amounts: Vec<(usize, f64)>) -> Self {
        let highest = amounts.last().map_or(0, |&(amount, _)| amount);
        let mean: f64 = amounts.iter().map(|&(amount, chance)| amount as f64 * chance).sum();
        let mut chances = vec![0.0; highest.min(POOLED_FROM) + 1];
        let mut variance = 0.0;
        for (amount, chance) in amounts {
            chances[amount.min(POOLED_FROM)] += chance;
            variance += chance * (amount as f64 - mean) * (amount as f64 - mean);
        }
        Self { chances, mean, variance, highest }
    }

    /// One of several distributions, each with its chance.
    pub fn one_of(parts: &[(f64, &Self)]) -> Self {
        let parts = || parts.iter().filter(|(share, _)| *share > 0.0);
        let mean: f64 = parts().map(|(share, part)| share * part.mean).sum();
        let highest = parts().map(|(_, part)| part.highest).max().unwrap_or(0);
        let mut chances = vec![0.0; highest.min(POOLED_FROM) + 1];
        let mut variance = 0.0;
        for (share, part) in parts() {
            variance += share * (part.variance + (part.mean - mean) * (part.mean - mean));
            chances.iter_mut().zip(&part.chances).for_each(|(sum, chance)| *sum += share * chance);
        }
        Self { chances, mean, variance, highest }
    }

    /// The sum of two independent amounts.
    pub fn plus(&self, other: &Self) -> Self {
        let highest = self.highest + other.highest;
        let top = highest.min(POOLED_FROM);
        let mut chances = vec![0.0; top + 1];
        let at_least = self.at_least();
        let own: Vec<f64> =
            self.chances.iter().map(|&it| if it < NEGLIGIBLE { 0.0 } else { it }).collect();
        for (amount, &share) in other.chances.iter().enumerate() {
            if share >= NEGLIGIBLE {
                let below_top = chances[amount..top].iter_mut();
                below_top.zip(&own).for_each(|(sum, chance)| *sum += share * chance);
                chances[top] += share * at_least.get(top - amount).unwrap_or(&0.0);
            }
        }
        let (mean, variance) = (self.mean + other.mean, self.variance + other.variance);
        Self { chances, mean, variance, highest }
    }

    /// The chance of each amount or more.
    pub fn at_least(&self) -> Vec<f64> {
        let (mut at_least, mut tail) = (self.chances.clone(), 0.0);
        for chance in at_least.iter_mut().rev() {
            tail += *chance;
            *chance = tail.min(1.0);
        }
        at_least[0] = 1.0;
        at_least
    }
}

/// The least amount at which the running total of `chances` reaches `share`.
pub fn quantile(chances: &[f64], share: f64) -> usize {
    let mut total = 0.0;
    let reached = |chance: &f64| {
        total += chance;
        // An exact half must not be lost to rounding.
        total >= share - 1e-12
    };
    chances.iter().position(reached).unwrap_or(chances.len() - 1)
}

/// One more die, by a sliding window. Sums of dice are symmetric, so only the rising half is
/// worked out: on the falling half the subtraction would drown the tail in rounding error.
fn with_die(sums: &[f64], sides: usize) -> Vec<f64> {
    let length = sums.len() + sides - 1;
    let (mut next, mut window) = (vec![0.0; length], 0.0);
    for at in 0..length.div_ceil(2) {
        window += sums.get(at).unwrap_or(&0.0);
        if at >= sides {
            window -= sums[at - sides];
        }
        next[at] = if window < NEGLIGIBLE { 0.0 } else { window / sides as f64 };
        next[length - 1 - at] = next[at];
    }
    next
}
