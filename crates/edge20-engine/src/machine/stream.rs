//! xoshiro256++, several generators side by side, for rolls that need no pairing.

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::lanes::Lanes;

const GENERATORS: usize = 8;
const STEPS: usize = 16;
/// Words made at a time.
pub const BLOCK: usize = 4 * GENERATORS * STEPS;

/// A generator for one `part` of a run. Parts are independent, so any thread can take any.
pub fn generator(seed: u64, part: u64) -> Xoshiro256PlusPlus {
    let mut state = [0; 32];
    let (mut by_seed, mut by_part) =
        (SplitMix64::seed_from_u64(seed), SplitMix64::seed_from_u64(!part));
    for (turn, word) in (0..).step_by(13).zip(state.chunks_mut(8)) {
        // The rotation keeps one seed's parts apart from every other seed's.
        let mixed = by_seed.next_u64().wrapping_add(by_part.next_u64().rotate_left(turn + 7));
        word.copy_from_slice(&mixed.to_le_bytes());
    }
    Xoshiro256PlusPlus::from_seed(state)
}

/// Generators side by side. The words are the same on any lanes.
#[derive(Clone)]
pub struct Stream {
    state: [[u64; GENERATORS]; 4],
}

impl Stream {
    pub fn new(seed: u64, part: u64) -> Self {
        let mut seeder = generator(seed, part);
        Self { state: [(); 4].map(|()| [(); GENERATORS].map(|()| seeder.next_u64())) }
    }

    #[inline(always)]
    pub fn fill<L: Lanes>(&mut self, words: &mut [i16; BLOCK]) {
        let [a, b, c, d] = &self.state;
        let [mut a, mut b, mut c, mut d] = [L::longs(a), L::longs(b), L::longs(c), L::longs(d)];
        for step in words.as_chunks_mut::<{ 4 * GENERATORS }>().0 {
            *step = bytemuck::cast(L::each_long(L::add_longs(
                L::rotate_longs(L::add_longs(a, d), 23),
                a,
            )));
            let shifted = L::shl_longs(b, 17);
            (c, d) = (L::xor_longs(c, a), L::xor_longs(d, b));
            (b, a) = (L::xor_longs(b, c), L::xor_longs(a, d));
            (c, d) = (L::xor_longs(c, shifted), L::rotate_longs(d, 45));
        }
        self.state = [L::each_long(a), L::each_long(b), L::each_long(c), L::each_long(d)];
    }
}

/// The dice keys of `count` trials from `first`, a word at a time.
#[inline(always)]
pub fn keys<L: Lanes>(seed: u64, first: u64, count: usize) -> [Vec<i16>; 3] {
    let skip = (first % BLOCK as u64) as usize;
    let mut keys = [(); 3].map(|()| Vec::with_capacity(skip + count + BLOCK));
    let mut words = [0; BLOCK];
    for block in first / BLOCK as u64..(first + count as u64).div_ceil(BLOCK as u64) {
        let mut stream = Stream::new(seed, block);
        for key in &mut keys {
            stream.fill::<L>(&mut words);
            key.extend_from_slice(&words);
        }
    }
    keys.map(|mut key| {
        key.drain(..skip);
        key
    })
}
