//! The dice themselves: exactly uniform, independent, and the same from release to release.

use edge20_model::notation::Dice;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::dice::{Occasion, Purpose, Roller, Use};
use super::hashed::{DICE_VERSION, Hashed};
use super::stream::{BLOCK, Stream, generator, keys};
use super::uniform::{Uniform, Words, two_d20s};
use crate::lanes::{Int, Isa, Job, Lanes, Mask, One, vectorised};

#[test]
fn the_stream_is_xoshiro() {
    let mut seeder = generator(5, 9);
    let state: Vec<_> = (0..32).map(|_| seeder.next_u64()).collect();
    let mut words = [0; BLOCK];
    Stream::new(5, 9).fill::<One>(&mut words);
    let outputs: [u64; BLOCK / 4] = bytemuck::cast(words);
    for lane in 0..8 {
        let seed = bytemuck::cast([0, 8, 16, 24].map(|word| state[word + lane].to_le_bytes()));
        let mut reference = Xoshiro256PlusPlus::from_seed(seed);
        assert!(outputs[lane..].iter().step_by(8).all(|&output| output == reference.next_u64()));
    }
}

#[test]
fn every_pair_of_d20_faces_has_as_many_words() {
    let mut counts = [0; 400];
    for word in i16::MIN..=i16::MAX {
        let ([first, second], rejected) = two_d20s(Int::<One>::all(word));
        counts[(first.first() * 20 + second.first()) as usize] += u32::from(!rejected.any());
    }
    assert_eq!(counts, [65_536 / 400; 400]);
}

/// Gives one word, and then words that no die rejects.
struct Given(i16, usize);

impl Words<One> for Given {
    fn rekey(&mut self, _: [Int<One>; 3], _: Int<One>, _: Int<One>) {}

    fn word(&mut self, _: u64) -> Int<One> {
        self.1 += 1;
        Int::all(if self.1 == 1 { self.0 } else { -1 })
    }
}

/// How many words give each result at the first draw.
fn by_word(roll: impl Fn(&mut Uniform<Given>) -> Int<One>) -> Vec<u32> {
    let mut counts = vec![0; 101];
    for word in i16::MIN..=i16::MAX {
        let mut dice = Uniform(Given(word, 0));
        let result = roll(&mut dice).first() as usize;
        counts[result] += u32::from(dice.0.1 == 1);
    }
    counts
}

#[test]
fn dice_are_exactly_uniform() {
    let (purpose, all) = (Purpose::new(Occasion::Turn, Use::Damage), Mask::all(true));
    for sides in 1..=100 {
        let even = vec![65_536 / sides as u32; sides as usize];
        let one_die = Dice { count: 1, sides, bonus: 0 };
        assert_eq!(by_word(|dice| dice.roll(purpose, all, one_die))[1..=sides as usize], even);
        assert_eq!(
            by_word(|dice| dice.die(purpose, all, Int::all(sides)))[1..=sides as usize],
            even
        );
    }
    let ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]
        .map(|ways| ways * (65_536 / 216));
    assert_eq!(
        by_word(|dice| dice.roll(purpose, all, Dice { count: 3, sides: 6, bonus: 0 }))[3..=18],
        ways
    );
}

/// The words of 2^19 trials for each round, creature and purpose.
struct Draws<'a>(&'a [(i16, i16, u64)]);

impl Job for Draws<'_> {
    type Output = Vec<Vec<i16>>;

    fn run<L: Lanes>(self) -> Self::Output {
        vectorised!({
            let [a, b, c] = keys::<One>(0, 0, 1 << 19);
            let mut draws = vec![vec![0; 1 << 19]; self.0.len()];
            for (words, &(round, creature, number)) in draws.iter_mut().zip(self.0) {
                for at in (0..words.len()).step_by(L::WIDTH) {
                    let key = [Int::<L>::load(&a[at..]), Int::load(&b[at..]), Int::load(&c[at..])];
                    let mut hashed = Hashed::dice().0;
                    hashed.rekey(key, Int::all(round), Int::all(creature));
                    hashed.word(number).store(&mut words[at..]);
                }
            }
            draws
        })
    }
}

#[test]
fn the_dice_of_one_trial_are_uncorrelated() {
    let uses = [Use::Attack, Use::Confirm, Use::Damage, Use::Stun];
    let purposes = (0..2)
        .flat_map(|swing| uses.map(|used| Purpose::new(Occasion::Swing(swing), used).number()));
    let turns = [(1, 0), (2, 0), (3, 0), (1, 1), (2, 1)];
    let counters: Vec<_> =
        purposes.flat_map(|number| turns.map(|(round, who)| (round, who, number))).collect();
    let draws = Isa::available()[0].run(Draws(&counters));

    // The top four bits of two words, as a table of 256 cells that should fill evenly.
    let mut scores = Vec::new();
    for (index, first) in draws.iter().enumerate() {
        for second in &draws[..index] {
            let mut cells = [0u32; 256];
            for (&a, &b) in first.iter().zip(second) {
                cells[usize::from(a as u16 >> 12 << 4 | b as u16 >> 12)] += 1;
            }
            let expected = first.len() as f64 / 256.0;
            scores.push(
                cells
                    .iter()
                    .map(|&cell| (f64::from(cell) - expected).powi(2) / expected)
                    .sum::<f64>(),
            );
        }
    }
    let worst = scores.iter().copied().fold(0.0, f64::max);
    assert!(ChiSquared::new(255.0).unwrap().sf(worst) * scores.len() as f64 > 1e-9, "{worst}");
    // Pairs share their 40 margins, each of 15 degrees of freedom, which sets the mean's spread.
    let mean = scores.iter().sum::<f64>() / scores.len() as f64;
    let spread = (2.0 * 225.0 / scores.len() as f64 + 4.0 * 30.0 / 40.0).sqrt();
    assert!((mean - 255.0).abs() < 6.11 * spread, "{mean}");
}

/// Saved baselines and links rely on these. Changing them means a new `DICE_VERSION`.
#[test]
fn the_dice_are_pinned() {
    let key = keys::<One>(0, 1_000_000_007, 1).map(|words| Int::<One>::all(words[0]));
    let mut dice = Hashed::dice();
    dice.begin_turn(key, Int::all(3), Int::all(2));
    let hundreds = [Use::Attack, Use::Damage, Use::CoupDeGrace].map(|used| {
        let purpose = Purpose::new(Occasion::Swing(1), used).nth(2);
        dice.roll(purpose, Mask::all(true), Dice { count: 100, sides: 100, bonus: 0 }).first()
    });
    assert_eq!(
        (DICE_VERSION, key.map(Int::first), hundreds),
        (1, [-1952, -31649, -24257], [5377, 5314, 4045])
    );
}
