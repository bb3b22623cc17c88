//! The aftermath: turns go on without attacks until nobody is dying or bleeding.
//! These turns are all alike, so each lane takes its own creature's.

use super::initiative::NextTurn;
use super::prelude::*;
use crate::scenario::Side;

/// An urgency above any bleeding.
const DYING: i16 = 0xff;

/// Who on a side most needs first aid, as urgency × 64 + (63 − creature).
#[derive(Clone, Copy)]
struct Patient<L: Lanes>(Int<L>);

impl<L: Lanes> Patient<L> {
    #[inline(always)]
    fn exists(self) -> Mask<L> {
        self.0.above(63)
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// The first who is dying, else whoever bleeds most.
    #[inline(always)]
    fn patient(&self, side: Side) -> Patient<L> {
        let creatures = self.side(side);
        let (mut worst, mut order) = (Int::all(0), Int::all(63 - creatures.start as i16));
        for line in &self.lines[creatures] {
            let urgency =
                line[creature::STATUS].has(status::DYING).pick(DYING, line[creature::BLEEDING]);
            worst = worst.max(urgency << 6 | order);
            order -= 1;
        }
        Patient(worst)
    }

    /// Whether a rage has yet to end or a dose to take effect: either can still kill.
    #[inline(always)]
    fn anything_pending(&mut self) -> Mask<L> {
        let (plan, mut pending) = (self.plan, Mask::all(false));
        for creature in 0..self.creatures() {
            let state = self.lines[creature][creature::STATUS];
            let mut waiting = state & status::RAGING;
            for delayed in &plan.delayed {
                waiting |= *self.cell(delayed.pending.of(creature));
            }
            pending |= waiting.above(0) & state.lacks(status::DEAD);
        }
        pending
    }

    /// Plays aftermath turns for as long as `at_least` lanes have one, and at least once.
    pub(crate) fn aftermath(&mut self, mut lanes: Mask<L>, at_least: usize) {
        vectorised!({
            let plan = self.plan;
            let last_round =
                (self.trial[trial::RESULT] >> result::ROUNDS_SHIFT) + plan.rules.aftermath.rounds;
            let mut enough = 1;
            loop {
                let patients = [self.patient(Side::Party), self.patient(Side::Foes)];
                let mut unsettled = patients[0].exists() | patients[1].exists();
                if S::EXTRAS && plan.eventful {
                    unsettled |= self.anything_pending();
                }
                let (turn, new_round) = self.next_with_work(patients);
                let round = self.trial[trial::ROUND] + new_round.then(1);
                let over = lanes
                    & (!unsettled
                        | round.above(last_round)
                        | Mask::all(plan.rules.aftermath.rounds == 0));
                self.trial[trial::RESULT].add_bits(over, result::FINISHED);
                lanes &= !over;
                if lanes.count() < enough {
                    return;
                }
                self.trial[trial::TURN].set(lanes, turn);
                self.trial[trial::ROUND].set(lanes, round);
                self.aftermath_turn(patients, lanes);
                enough = at_least.max(1);
            }
        })
    }

    #[inline(always)]
    fn next_with_work(&self, patients: [Patient<L>; 2]) -> (Int<L>, Mask<L>) {
        let (mut next, mut low_byte) = (NextTurn::after(self.trial[trial::TURN]), Int::all(0));
        let eventful = Mask::all(S::EXTRAS && self.plan.eventful);
        let idle = if S::EXTRAS && self.plan.eventful {
            status::DEAD
        } else {
            status::DEAD | status::STABLE
        };
        for side in [Side::Party, Side::Foes] {
            let has_work = patients[side as usize].exists() | eventful;
            for line in &self.lines[self.side(side)] {
                next.offer(line, low_byte, has_work & line[creature::STATUS].lacks(idle));
                low_byte += 2;
            }
        }
        next.found()
    }

    #[inline(always)]
    fn aftermath_turn(&mut self, mut patients: [Patient<L>; 2], lanes: Mask<L>) {
        let plan = self.plan;
        let everyone = 0..self.creatures();
        let who = Who::among(everyone.clone(), self.actor());
        let mut healer =
            if S::EXTRAS { self.begin_turn(&who, lanes) } else { self.open_turn(&who, lanes) };
        let bleeding = healer.bleeding & 0xff;
        if S::EXTRAS && plan.fast_healing {
            patients = [self.patient(Side::Party), self.patient(Side::Foes)];
        }

        let patient =
            Patient(who.index.below(self.party_size() as i16).pick(patients[0].0, patients[1].0));
        // A disabled creature rests.
        let tends = lanes
            & patient.exists()
            & healer.conditions.lacks(plan.conditions.no_actions)
            & healer.hp.above(0);
        if tends.any() {
            self.first_aid(&mut healer, &Who::among(everyone, patient.0 & 63 ^ 63), tends);
        }
        self.close_turn(&mut healer, bleeding, lanes, lanes);
    }
}
