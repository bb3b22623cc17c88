//! Dropping, dying and death, by the SRD or by the house rule.

use super::event::Change;
use super::prelude::*;
use crate::plan::Plan;
use crate::rules::{self, FateUse};

/// One steady dying roll, in the high byte of the bleeding.
const STEADY: i16 = 1 << 8;

#[inline(always)]
pub(super) fn dead_at<L: Lanes>(plan: &Plan, max_hp: Int<L>, nature: Int<L>) -> Int<L> {
    let rule = &plan.rules.dying;
    let mut depth = Int::all(rule.dead_at);
    if rule.enabled {
        let share = max_hp / plan.divisors.dead;
        depth = match rule.threshold {
            rules::Threshold::Deeper => share.max(depth),
            rules::Threshold::Shallower => share.min(depth).max(1),
        };
    }
    nature.lacks(traits::DIES_AT_ZERO).then(Int::all(0) - depth)
}

#[inline(always)]
pub(super) fn wakes_with<L: Lanes>(plan: &Plan, max_hp: Int<L>) -> Int<L> {
    (max_hp / plan.divisors.wake).max(1)
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// The fewest hit points at which a creature is conscious.
    #[inline(always)]
    pub(super) fn awake_from(&self) -> i16 {
        self.plan.rules.dying.enabled.into()
    }

    #[inline(always)]
    pub(super) fn regenerates(&self, body: &Body<L>) -> Mask<L> {
        if S::EXTRAS { body.has_trait(traits::REGENERATES) } else { Mask::all(false) }
    }

    /// Whether having `hp` kills. A creature that regenerates dies only of its lethal damage.
    #[inline(always)]
    pub(super) fn is_fatal(&self, body: &Body<L>, hp: Int<L>) -> Mask<L> {
        hp.at_most(self.threshold(Threshold::Dead, body)) & !self.regenerates(body)
    }

    /// What follows from losing hit points: dropping, or in the `fatal` lanes death.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        body: &mut Body<L>,
        lanes: Mask<L>,
        fatal: Mask<L>,
        cause: Cause,
    ) {
        body.bleeding.remove_bits(lanes & body.hp.at_most(0), 0xff);
        let down = lanes & body.hp.below(self.awake_from()) & !fatal;
        self.tell(down & body.status.lacks(status::DOWN), &body.who, What::Drops);
        self.tell(fatal, &body.who, What::Dies(cause));
        self.collapse(body, down | fatal, fatal.pick(status::DEAD | cause.bits(), status::DYING));
        body.bleeding.remove_bits(fatal, -1);
        self.check_bloodied(body, lanes);
    }

    #[inline(always)]
    pub(super) fn kill(&mut self, body: &mut Body<L>, lanes: Mask<L>, cause: Cause) {
        self.tell(lanes, &body.who, What::Dies(cause));
        self.collapse(body, lanes, Int::all(status::DEAD | cause.bits()));
        body.bleeding.remove_bits(lanes, -1);
    }

    #[inline(always)]
    fn collapse(&mut self, body: &mut Body<L>, lanes: Mask<L>, into: Int<L>) {
        body.status.set(lanes, body.status & !status::DOWN | into | status::DROPPED);
        body.conditions.add_bits(lanes, bit::UNCONSCIOUS | bit::PRONE);
        self.drop_weapon(body, lanes);
    }

    /// Ends dying, and with it the run of steady rolls.
    #[inline(always)]
    pub(super) fn stabilise(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let lanes = lanes & body.status.has(status::DYING);
        self.tell(lanes & body.hp.below(self.awake_from()), &body.who, What::Stable);
        body.status ^= lanes.then(status::DYING | status::STABLE);
        body.bleeding.set(lanes, 0);
    }

    /// What follows from gaining hit points. Whoever wakes is still prone and unarmed.
    #[inline(always)]
    pub(super) fn revive(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        self.stabilise(body, lanes);
        let wakes = lanes & body.status.has(status::STABLE) & body.hp.at_least(self.awake_from());
        self.tell(wakes, &body.who, What::Wakes);
        body.status.remove_bits(wakes, status::STABLE);
        body.conditions.remove_bits(wakes, bit::UNCONSCIOUS);
        self.check_bloodied(body, lanes);
    }

    #[inline(always)]
    pub(super) fn dying_roll(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let (rule, who) = (&self.plan.rules.dying, body.who);
        let lanes = lanes & !self.regenerates(body);
        let purpose = Purpose::new(Occasion::Turn, Use::Dying);
        let (mut worse, mut better);
        if rule.enabled {
            let bonus = self.con_modifier(&who);
            self.dice.note(lanes, Event::Check { who: who.index, bonus, dc: Int::all(0) });
            let total = self.dice.die(purpose, lanes, Int::all(20)) + bonus;
            better = lanes & total.at_least(rule.wakes_from);
            worse = lanes & !better & total.at_most(rule.worse_up_to);
        } else {
            better = self.dice.percent(purpose, lanes, rule.srd_stable_chance);
            worse = lanes & !better;
        }
        let fatal = self.is_fatal(body, body.hp - rule.loss);
        let spared = self.spend_fate(&who, FateUse::Death, worse & fatal);
        (worse, better) = (worse & !spared, better | spared);

        body.hp -= worse.then(rule.loss);
        self.tell_hp(worse, body, Change::Loses, Int::all(rule.loss));
        self.kill(body, worse & fatal, Cause::Dying);
        if !rule.enabled {
            return self.stabilise(body, better);
        }
        let steady = lanes & !worse & !better;
        body.bleeding.set(lanes, steady.then(body.bleeding + STEADY));
        self.stabilise(body, steady & (body.bleeding >> 8).at_least(rule.stable_after));
        if !better.any() {
            return;
        }
        let before = body.hp;
        body.hp.set(better, self.threshold(Threshold::Wakes, body));
        self.tell_hp(better, body, Change::Heals, body.hp - before);
        self.revive(body, better);
    }

    /// By the SRD, a disabled creature that exerts itself loses a hit point.
    #[inline(always)]
    pub(crate) fn strain(&mut self, creature: usize, lanes: Mask<L>) {
        if self.awake_from() > 0 {
            return;
        }
        let lanes = lanes
            & self.lines[creature][creature::HP].is(0)
            & self.is_conscious(creature)
            & self.undecided();
        if lanes.any() {
            let mut body = self.body(&Who::one(creature));
            body.hp -= lanes.then(1);
            self.tell_hp(lanes, &body, Change::Loses, Int::all(1));
            let fatal = lanes & self.is_fatal(&body, body.hp);
            self.settle(&mut body, lanes, fatal, Cause::Dying);
            self.put(&body);
            self.decide(lanes);
        }
    }
}
