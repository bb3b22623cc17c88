//! The bare generators, which the benchmarks take as the limit of speed.

use std::hint::black_box;

use crate::lanes::{Int, Isa, Job, Lanes, vectorised};
use crate::machine::hashed::Hashed;
use crate::machine::stream::{BLOCK, Stream};
use crate::machine::uniform::Words;

pub fn stream_words(isa: Isa, words: u64) {
    isa.run(StreamWords(words));
}

pub fn hashed_words(isa: Isa, turns: u64, words: u64) {
    isa.run(HashedWords { turns, words });
}

struct StreamWords(u64);

impl Job for StreamWords {
    type Output = ();

    fn run<L: Lanes>(self) {
        vectorised!({
            let (mut stream, mut words) = (Stream::new(0, 0), [0; BLOCK]);
            for _ in 0..self.0.div_ceil(BLOCK as u64) {
                stream.fill::<L>(&mut words);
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
