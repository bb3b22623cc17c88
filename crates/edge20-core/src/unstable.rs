//! What this workspace's own crates need: the bare generators, as the benchmarks' limit, and a
//! run that the browser's workers share.
//!
//! No part of the API: any release may change or remove this module.

pub use crate::fights::shared::SharedRun;
use std::hint::black_box;

use crate::kernel::hashed::Hashed;
use crate::kernel::stream::{BLOCK, Stream};
use crate::kernel::uniform::Words;
use crate::lanes::{Int, Isa, Job, Lanes, vectorised};
use crate::{Result, Simd};

/// Makes at least `words` words of the stream that bulk rolls use. A word is a pair of d20s.
pub fn stream_words(simd: Simd, words: u64) -> Result<()> {
    Isa::choose(simd).map(|isa| isa.run(StreamWords(words)))
}

/// Keys `turns` turns, and shares `words` words among them, as a fight's dice do in full lanes.
pub fn hashed_words(simd: Simd, turns: u64, words: u64) -> Result<()> {
    Isa::choose(simd).map(|isa| isa.run(HashedWords { turns, words }))
}

struct StreamWords(u64);

impl Job for StreamWords {
    type Output = ();

    fn run<L: Lanes>(self) {
        vectorised!({
            let (mut stream, mut words) = (Stream::new(0, 0), [0; BLOCK]);
            for _ in 0..self.0.div_ceil(BLOCK as u64) {
                stream.fill(&mut words);
                black_box(&words);
            }
        })
    }
}

struct HashedWords {
    turns: u64,
    words: u64,
}

impl Job for HashedWords {
    type Output = ();

    fn run<L: Lanes>(self) {
        vectorised!({
            let (mut hashed, mut owed) = (Hashed::<L>::dice().0, 0);
            for _ in 0..self.turns.div_ceil(L::WIDTH as u64) {
                let [a, b, c, round, creature] = *black_box(&[Int::all(1); 5]);
                hashed.rekey([a, b, c], round, creature);
                owed += self.words;
                while owed >= self.turns {
                    // A rule's purpose is a constant, but each word is still worked out anew.
                    black_box(black_box(&mut hashed).word(3));
                    owed -= self.turns;
                }
            }
        })
    }
}
