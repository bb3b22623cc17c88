//! xoshiro256++, several generators side by side, for rolls that need no pairing.

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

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

/// Generators in a layout that the compiler vectorises. The words are the same on any lanes.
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
    pub fn fill(&mut self, words: &mut [i16; BLOCK]) {
        let [mut a, mut b, mut c, mut d] = self.state;
        let mut outputs = [[0u64; GENERATORS]; STEPS];
        for output in &mut outputs {
            for i in 0..GENERATORS {
                output[i] = a[i].wrapping_add(d[i]).rotate_left(23).wrapping_add(a[i]);
                let shifted = b[i] << 17;
                c[i] ^= a[i];
                d[i] ^= b[i];
                b[i] ^= c[i];
                a[i] ^= d[i];
                c[i] ^= shifted;
                d[i] = d[i].rotate_left(45);
            }
        }
        self.state = [a, b, c, d];
        *words = bytemuck::cast(outputs);
    }
}

/// The dice keys of `count` trials from `first`, a word at a time.
#[inline(always)]
pub fn keys(seed: u64, first: u64, count: usize) -> [Vec<i16>; 3] {
    let skip = (first % BLOCK as u64) as usize;
    let mut keys = [(); 3].map(|()| Vec::with_capacity(skip + count + BLOCK));
    let mut words = [0; BLOCK];
    for block in first / BLOCK as u64..(first + count as u64).div_ceil(BLOCK as u64) {
        let mut stream = Stream::new(seed, block);
        for key in &mut keys {
            stream.fill(&mut words);
            key.extend_from_slice(&words);
        }
    }
    keys.map(|mut key| {
        key.drain(..skip);
        key
    })
}
