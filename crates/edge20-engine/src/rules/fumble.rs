//! House rule: a confirmed critical miss leaves the attacker off-balance. A worse one makes it drop
//! its weapon, and the worst makes it fall too, unless its gear allows a Balance check.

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
        body.gain(outcome.fumble, bit::OFF_BALANCE);
        if rule.rounds > 0 {
            body.keep_off_balance(outcome.fumble, self.turn_ends(&who, rule.rounds));
        }
        if swing.held {
            self.drop_weapon(&mut body, outcome.drops_weapon);
        }
        let mut falls = outcome.falls;
        if let Some(balance) = self.footing(attacker)
            && falls.any()
        {
            let purpose = purpose.of(Use::Balance);
            falls = self.fails_check(&body, Int::all(balance), rule.balance_dc, purpose, falls);
        }
        self.knock_prone(&mut body, falls);
        self.put(&body);
    }

    #[inline(always)]
    pub(super) fn drop_weapon(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let drops = lanes & body.has_trait(traits::CAN_DROP_WEAPON);
        let awake_and_armed = body.is_not(status::DISARMED | status::DOWN);
        self.tell(drops & awake_and_armed, &body.who, What::DropsWeapon);
        body.mark(drops, status::DISARMED);
    }

    #[inline(always)]
    pub(super) fn knock_prone(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        self.tell(lanes & body.lacks(bit::PRONE), &body.who, What::FallsProne);
        body.gain_unless_dead(lanes, body.is(status::DEAD), bit::PRONE);
    }
}
