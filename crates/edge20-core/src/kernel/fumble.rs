//! House rule: what a confirmed critical miss does to the attacker.

use super::attack_roll::Outcome;
use super::prelude::*;
use crate::plan::Swing;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn fumble(
        &mut self,
        attacker: usize,
        swing: &Swing,
        outcome: &Outcome<L>,
        purpose: Purpose,
    ) {
        let (rule, who) = (&self.plan.rules.fumble, Who::one(attacker));
        let mut body = self.body(&who);
        self.tell(outcome.fumble, &who, What::Fumbles);
        body.conditions.add_bits(outcome.fumble, bit::OFF_BALANCE);
        if rule.rounds > 0 {
            let ends = (body.timers >> 8).max(self.turn_ends(&who, rule.rounds));
            body.timers.set(outcome.fumble, body.timers & 0xff | ends << 8);
        }
        if swing.held {
            self.drop_weapon(&mut body, outcome.drops_weapon);
        }
        let mut falls = outcome.falls;
        if S::EXTRAS
            && let Some(balance) = self.plan.fighters[attacker].footing
            && falls.any()
        {
            falls = self.fails_check(
                &body,
                Int::all(balance),
                rule.balance_dc,
                purpose.of(Use::Balance),
                falls,
            );
        }
        self.knock_prone(&mut body, falls);
        self.put(&body);
    }

    #[inline(always)]
    pub(super) fn drop_weapon(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let drops = lanes.then(body.traits & traits::CAN_DROP_WEAPON);
        let awake_and_armed = body.status.lacks(status::DISARMED | status::DOWN);
        self.tell(drops.above(0) & awake_and_armed, &body.who, What::DropsWeapon);
        body.status |= drops;
    }

    #[inline(always)]
    pub(super) fn knock_prone(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        self.tell(lanes & body.conditions.lacks(bit::PRONE), &body.who, What::FallsProne);
        body.conditions.add_bits(lanes, bit::PRONE);
    }
}
