//! The start of a fight, and the order of its turns.

use std::ops::Range;

use super::d20::Challenge;
use super::prelude::*;

/// The bits of [`trial::TURN`].
const TURN_BITS: i16 = 0x3fff;

/// Finds whose turn comes next among the creatures offered to it.
pub(super) struct NextTurn<L: Lanes> {
    /// Just past the present creature's place in the order.
    after: Int<L>,
    nearest: Int<L>,
}

impl<L: Lanes> NextTurn<L> {
    #[inline(always)]
    pub fn after(turn: Int<L>) -> Self {
        Self { after: (turn | 0xff) + 1, nearest: Int::all(i16::MAX) }
    }

    #[inline(always)]
    pub fn offer(&mut self, line: &[Int<L>; 8], low_byte: Int<L>, busy: Mask<L>) {
        let distance = ((line[creature::LINKS] & !0xff | low_byte) - self.after) & TURN_BITS;
        self.nearest = self.nearest.min(distance | (!busy).then(i16::MAX));
    }

    /// The turn, and whether it belongs to a new round.
    #[inline(always)]
    pub fn found(&self) -> (Int<L>, Mask<L>) {
        let turn = (self.after + self.nearest) & TURN_BITS;
        (turn, turn.below(self.after))
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Sets every creature up as the scenario has it, with this dice key.
    #[inline(always)]
    pub(crate) fn reset(&mut self, [a, b, c]: [Int<L>; 3]) {
        let (plan, zero) = (self.plan, Int::all(0));
        let before_first = if plan.surprise.is_some() { -1 } else { 0 };
        self.trial = [a, b, c, zero + before_first, zero + TURN_BITS, zero, zero, zero];
        for (index, (line, fighter)) in self.lines.iter_mut().zip(&plan.fighters).enumerate() {
            *line = [zero; 8];
            line[creature::HP] = zero + plan.numbers.hp.as_flattened()[index];
            line[creature::CONDITIONS] = zero + fighter.conditions;
            line[creature::LINKS] = zero + creature::NOBODY;
        }
        let extras = self.lines[plan.fighters.len()..].as_flattened_mut();
        for (cell, &start) in extras.iter_mut().zip(&plan.layout.extras) {
            *cell = zero + start;
        }
    }

    /// For creatures that come from an earlier fight: works out who is dead, down or bloodied.
    pub(crate) fn take_stock(&mut self) {
        vectorised!({
            for creature in 0..self.creatures() {
                let mut body = self.body(&Who::one(creature));
                let (dead, all) = (body.status.has(status::DEAD), Mask::all(true));
                self.settle(&mut body, all, dead, Cause::Damage);
                self.stabilise(&mut body, all);
                self.put(&body);
            }
            self.decide(Mask::all(true));
        })
    }

    /// Rolls initiative and gives the first turn.
    pub(crate) fn roll_initiative(&mut self) {
        vectorised!({
            let (plan, all, [a, b, c, ..]) = (self.plan, Mask::all(true), self.trial);
            let count = self.creatures();
            self.dice.begin_turn([a, b, c], Int::all(-1), Int::all(0));
            // Until the ranks are known, the counters hold each score and its place among ties.
            let (score, tie) = (creature::DEALT, creature::BLED);
            for (index, fighter) in plan.fighters.iter().enumerate() {
                let who = Who::one(index);
                let shown = self.shown(&who, self.lines[index][creature::CONDITIONS]);
                let ability = &plan.conditions.ability;
                let [points, steps] = shown.sums([&ability.points, &ability.steps]);
                let bonus = points + fighter.initiative;
                let challenge = Challenge::new(&plan.ladder, Int::all(0), steps, false);
                let purpose = Purpose::new(Occasion::Turn, Use::Initiative).nth(index);
                self.dice.note(all, Event::Check { who: who.index, bonus, dc: Int::all(0) });
                self.lines[index][score] =
                    self.dice.d20(purpose, all, &plan.ladder, &challenge).total + bonus;

                // Those with the same bonus are shuffled: each takes a random place among the earlier ones.
                let rivals = &fighter.same_initiative;
                if !rivals.is_empty() {
                    let place =
                        self.dice.die(purpose.of(Use::Tie), all, Int::all(rivals.len() as i16 + 1))
                            - 1;
                    for &rival in rivals {
                        let theirs = &mut self.lines[rival][tie];
                        *theirs += theirs.at_least(place).then(1);
                    }
                    self.lines[index][tie] = place;
                }
            }
            for later in 1..count {
                for earlier in 0..later {
                    let (mine, theirs) = (&self.lines[earlier], &self.lines[later]);
                    let wins_ties = match plan.fighters[earlier]
                        .initiative
                        .cmp(&plan.fighters[later].initiative)
                    {
                        std::cmp::Ordering::Equal => mine[tie].below(theirs[tie]),
                        by_bonus => Mask::all(by_bonus.is_gt()),
                    };
                    let ahead = (mine[score] + wins_ties.then(1)).above(theirs[score]);
                    self.lines[later][creature::LINKS] += ahead.then(1 << 8);
                    self.lines[earlier][creature::LINKS] += (!ahead).then(1 << 8);
                }
            }
            for line in &mut self.lines[..count] {
                (line[score], line[tie]) = (Int::all(0), Int::all(0));
            }
            self.pass_turn(0..count, all);
        })
    }

    /// Moves on to the next of these creatures with anything to do. Passing the last round is a draw.
    #[inline(always)]
    pub(crate) fn pass_turn(&mut self, among: Range<usize>, lanes: Mask<L>) {
        let (plan, mut lanes) = (self.plan, lanes & self.undecided());
        let idle =
            if S::EXTRAS && plan.eventful { status::DEAD } else { status::DEAD | status::STABLE };
        let mut next = NextTurn::after(self.trial[trial::TURN]);
        let mut low_byte = Int::all(2 * among.start as i16);
        for line in &self.lines[among] {
            let hindered = line[creature::CONDITIONS] & (bit::PRONE | bit::STUNNED)
                | line[creature::STATUS] & status::DISARMED;
            let busy = if S::ONE_AGAINST_ONE {
                Mask::all(true)
            } else {
                line[creature::STATUS].lacks(idle)
            };
            next.offer(line, low_byte | hindered.min(1), busy);
            low_byte += 2;
        }
        let (turn, new_round) = next.found();
        let out_of_time = lanes & new_round & self.trial[trial::ROUND].at_least(plan.max_rounds);
        if out_of_time.any() {
            std::hint::cold_path();
            self.conclude(out_of_time, Int::all(result::DRAW));
            lanes &= !out_of_time;
        }
        self.trial[trial::TURN].set(lanes, turn);
        self.trial[trial::ROUND] += (lanes & new_round).then(1);
    }
}
