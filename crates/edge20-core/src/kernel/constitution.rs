//! Constitution, which rage raises and poison lowers, and all that hangs on it.

use super::event::Change;
use super::prelude::*;
use crate::plan::Numbers;

/// A creature's maximum hit points at this Constitution. Each Hit Die keeps at least one.
#[inline(always)]
pub(crate) fn max_hp_at<L: Lanes>(numbers: &Numbers, who: &Who<L>, score: Int<L>) -> Int<L> {
    let (written, level) = (who.number(&numbers.hp), who.number(&numbers.level));
    let (shift, most) =
        ((score >> 1) - (who.number(&numbers.con) >> 1), who.number(&numbers.most_con_shift));
    (written + shift.min(most).max(Int::all(0) - most) * level).max(level.min(written))
}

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
        if self.extra(self.plan.layout.con_change).is_none() {
            return who.number(&self.plan.numbers.hp);
        }
        max_hp_at(&self.plan.numbers, who, self.con_score(who))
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

    /// Whether `damage` and `points` of Constitution damage would kill between them.
    #[inline(always)]
    pub(super) fn would_kill(&self, body: &Body<L>, damage: Int<L>, points: Int<L>) -> Mask<L> {
        let points = (!body.has_trait(traits::NO_CONSTITUTION)).then(points.max(0));
        let score = (self.con_score(&body.who) - points).max(0);
        let after = Body { max_hp: max_hp_at(&self.plan.numbers, &body.who, score), ..*body };
        let hp = body.hp.saturating_sub(damage).saturating_sub(body.max_hp - after.max_hp);
        score.is(0) | self.is_fatal(&after, hp)
    }
}
