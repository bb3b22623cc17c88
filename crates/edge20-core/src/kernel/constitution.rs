//! Constitution, which rage raises and poison lowers, and all that hangs on it.

use super::event::Change;
use super::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    fn con_score(&self, who: &Who<L>) -> Int<L> {
        let score = who.number(&self.plan.numbers.con);
        match self.extra(self.plan.layout.con_change) {
            Some(change) => (score + self.get(who, change)).max(0),
            None => score,
        }
    }

    #[inline(always)]
    pub(super) fn con_modifier(&self, who: &Who<L>) -> Int<L> {
        (self.con_score(who) >> 1) - 5
    }

    /// How far the modifier is from the one that the creature's numbers were written with.
    #[inline(always)]
    pub(super) fn con_shift(&self, who: &Who<L>) -> Int<L> {
        if self.extra(self.plan.layout.con_change).is_none() {
            return Int::all(0);
        }
        (self.con_score(who) >> 1) - (who.number(&self.plan.numbers.con) >> 1)
    }

    #[inline(always)]
    pub(crate) fn max_hp(&self, who: &Who<L>) -> Int<L> {
        let written = who.number(&self.plan.numbers.hp);
        if self.extra(self.plan.layout.con_change).is_none() {
            return written;
        }
        // Each Hit Die keeps at least one hit point.
        let level = who.number(&self.plan.numbers.level);
        (written + self.con_shift(who) * level).max(level.min(written))
    }

    /// Changes the score, and hit points with it. A score of 0 is death.
    pub(super) fn change_con(&mut self, body: &mut Body<L>, by: Int<L>, lanes: Mask<L>) {
        vectorised!({
            let (Some(field), who) = (self.extra(self.plan.layout.con_change), body.who) else {
                return;
            };
            let lanes =
                lanes & body.status.lacks(status::DEAD) & !body.has_trait(traits::NO_CONSTITUTION);
            let before = body.max_hp;
            self.set(&who, field, lanes, self.get(&who, field) + by);
            body.max_hp = self.max_hp(&who);
            let (score, lost) = (self.con_score(&who), before - body.max_hp);
            self.dice.note(
                lanes,
                Event::Changes { who: who.index, what: Change::Constitution, by, to: score },
            );
            body.hp = body.hp.saturating_sub(lanes.then(lost));
            self.tell_hp(lanes & lost.above(0), body, Change::Loses, lost);
            self.tell_hp(lanes & lost.below(0), body, Change::Heals, Int::all(0) - lost);
            let fatal = lanes & (score.is(0) | self.is_fatal(body, body.hp));
            self.settle(body, lanes & lost.above(0) | fatal, fatal, Cause::Constitution);
        })
    }

    /// Constitution damage.
    #[inline(always)]
    pub(super) fn sap(&mut self, body: &mut Body<L>, points: Int<L>, lanes: Mask<L>) {
        self.change_con(body, Int::all(0) - points, lanes & points.above(0));
    }

    /// Whether `points` of Constitution damage would kill.
    #[inline(always)]
    pub(super) fn sapping_kills(&self, body: &Body<L>, points: Int<L>) -> Mask<L> {
        let (who, score) = (&body.who, self.con_score(&body.who));
        let left = (score - points).max(0);
        let lost = ((score >> 1) - (left >> 1)) * who.number(&self.plan.numbers.level);
        (left.is(0) | self.is_fatal(body, body.hp.saturating_sub(lost)))
            & !body.has_trait(traits::NO_CONSTITUTION)
    }
}
