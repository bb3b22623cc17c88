//! A working copy of a creature, which may be a different one in each lane.

use super::prelude::*;
use super::state::Packed;

/// The numbers of a line that a hit can change.
const WORDS: usize = creature::TIMERS + 1;

/// [`Fight::put`] writes it back.
#[derive(Clone, Copy)]
pub struct Body<L: Lanes> {
    pub who: Who<L>,
    pub traits: Int<L>,
    pub max_hp: Int<L>,
    words: [Int<L>; WORDS],
}

impl<L: Lanes> Packed<L> for Body<L> {
    #[inline(always)]
    fn word(&self, place: usize) -> Int<L> {
        self.words[place]
    }

    #[inline(always)]
    fn word_mut(&mut self, place: usize) -> &mut Int<L> {
        &mut self.words[place]
    }
}

impl<L: Lanes> Body<L> {
    #[inline(always)]
    pub fn has_trait(&self, bits: i16) -> Mask<L> {
        self.traits.has(bits)
    }

    /// Takes over what a rule has done to a copy.
    #[inline(always)]
    pub fn take_changes(&mut self, copy: &Self) {
        let [a, b, c, d, e] = copy.words;
        (self.words, self.max_hp) = ([a, b, c, d, e], copy.max_hp);
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// The rules work `max_hp` out, as it hangs on Constitution.
    #[inline(always)]
    pub fn copy_of(&self, who: &Who<L>, max_hp: Int<L>) -> Body<L> {
        let lines = &self.lines[who.from..who.to];
        let [mut a, mut b, mut c, mut d, mut e, ..] = lines[0];
        let mut index = Int::all(who.from as i16);
        for line in &lines[1..] {
            index += 1;
            let here = who.index.is(index);
            a.set(here, line[0]);
            b.set(here, line[1]);
            c.set(here, line[2]);
            d.set(here, line[3]);
            e.set(here, line[4]);
        }
        let traits = who.number(&self.plan.numbers.traits);
        Body { who: *who, traits, max_hp, words: [a, b, c, d, e] }
    }

    /// Writes a body back. Rules change it only in their lanes, so the others are unharmed.
    #[inline(always)]
    pub fn put(&mut self, body: &Body<L>) {
        let (lines, [a, b, c, d, e]) = (self.lines_mut(body.who.candidates()), body.words);
        if let [line] = lines {
            (line[0], line[1], line[2], line[3], line[4]) = (a, b, c, d, e);
            return;
        }
        let mut index = Int::all(body.who.from as i16);
        #[expect(clippy::explicit_counter_loop, reason = "the counter is a vector")]
        for line in lines {
            let here = body.who.index.is(index);
            line[0].set(here, a);
            line[1].set(here, b);
            line[2].set(here, c);
            line[3].set(here, d);
            line[4].set(here, e);
            index += 1;
        }
    }

    /// Writes back a patient's status and bleeding: into its `healer` too, where they are one.
    #[inline(always)]
    pub fn put_patient(&mut self, patient: &Body<L>, healer: &mut Body<L>, lanes: Mask<L>) {
        let is_healer = lanes & patient.who.index.is(healer.who.index);
        for place in [creature::STATUS, creature::BLEEDING] {
            self.set(&patient.who, Field::own(place), lanes, patient.words[place]);
        }
        healer.words[creature::BLEEDING].set(is_healer, patient.words[creature::BLEEDING]);
    }
}
