//! Initiative is an ability check, rolled once. The higher total goes first; a tie goes to the
//! higher bonus, and then to chance. Turns follow in that order, round after round, and a fight that
//! passes its last round is a draw.

use std::cmp::Ordering;
use std::ops::Range;

use super::prelude::*;
use crate::plan::layout::result;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Rolls initiative and gives the first turn.
    pub fn roll_initiative(&mut self) {
        apart!({
            if !self.tracked().is_empty() {
                self.begin_conditions();
            }
            self.new_dice(Int::all(-1), Int::all(0));
            for creature in 0..self.creatures() {
                self.roll_own_initiative(creature);
            }
            for later in 1..self.creatures() {
                for earlier in 0..later {
                    let ahead = self.goes_before(earlier, later);
                    self.go_later(later, ahead);
                    self.go_later(earlier, !ahead);
                }
            }
            self.fix_order();
            if self.has_effects() {
                self.at_fight_start();
            }
            self.pass_turn(0..self.creatures(), Mask::all(true));
        })
    }

    #[inline(always)]
    fn roll_own_initiative(&mut self, creature: usize) {
        let (plan, who, all) = (self.plan, Who::one(creature), Mask::all(true));
        let (fighter, ability) = (&plan.fighters[creature], &plan.conditions.ability);
        let (conditions, bonus) =
            (self.creature(creature).conditions(), Int::all(fighter.initiative));
        let (bonus, mut challenge) = self.own_roll(&who, conditions, (ability, false), [bonus; 2]);
        challenge.need = Int::all(0);
        let purpose = Purpose::new(Occasion::Turn, Use::Initiative).nth(creature);
        self.dice.note(all, Event::Check { who: who.index, bonus, dc: Int::all(0) });
        let kept = plan.ladder.roll(&mut self.dice, purpose, all, &challenge);
        self.set_initiative(creature, kept.total + bonus);

        // Those with the same bonus are shuffled: each takes a random place among the earlier ones.
        let rivals = &fighter.same_initiative;
        if !rivals.is_empty() {
            let places = Int::all(rivals.len() as i16 + 1);
            let place = self.dice.die(purpose.of(Use::Tie), all, places) - 1;
            for &rival in rivals {
                let theirs = self.place_among_ties(rival);
                *theirs += theirs.at_least(place).then(1);
            }
            *self.place_among_ties(creature) = place;
        }
    }

    #[inline(always)]
    fn goes_before(&self, one: usize, other: usize) -> Mask<L> {
        let ((score, place), (their_score, their_place)) =
            (self.initiative(one), self.initiative(other));
        let fighters = &self.plan.fighters;
        let wins_ties = match fighters[one].initiative.cmp(&fighters[other].initiative) {
            Ordering::Equal => place.below(their_place),
            by_bonus => Mask::all(by_bonus.is_gt()),
        };
        (score + wins_ties.then(1)).above(their_score)
    }

    /// The statuses of those whose turns can be passed over.
    #[inline(always)]
    pub(super) fn idle(&self) -> i16 {
        if self.beyond_weapons() { status::DEAD } else { status::DEAD | status::STABLE }
    }

    /// Moves on to the next of these creatures with anything to do.
    #[inline(always)]
    pub(super) fn pass_turn(&mut self, among: Range<usize>, lanes: Mask<L>) {
        let (mut lanes, next) = (lanes & self.undecided(), self.next_turn(among, self.idle()));
        let out_of_time = lanes & next.new_round & self.round().at_least(self.plan.max_rounds);
        if out_of_time.any() {
            std::hint::cold_path();
            self.conclude(out_of_time, Int::all(result::DRAW));
            lanes &= !out_of_time;
        }
        self.move_on(next, lanes);
        self.follow_round(lanes & next.new_round);
    }
}
