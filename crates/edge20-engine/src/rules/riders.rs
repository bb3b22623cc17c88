//! A rider is poison, a condition or further damage that a hit carries. A save turns it aside. It
//! may bite again some rounds later, with a new save, whatever became of the first.
//!
//! A rider's damage is not a hit of its own, so it forces no further saves.

use edge20_model::rules::FateUse;

use super::hit::Damage;
use super::prelude::*;
use crate::plan::{PlannedRider, Swing};

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn apply_rider(
        &mut self,
        source: usize,
        body: &mut Body<L>,
        rider: &PlannedRider,
        purpose: Purpose,
        lanes: Mask<L>,
    ) {
        extra!(body, {
            let (plan, who) = (self.plan, body.who);
            let mut lanes = lanes & body.is_alive() & who.number(&rider.immune).is(0);
            if !lanes.any() {
                return;
            }
            self.tell(lanes, &who, What::Suffers(&rider.name));
            if let Some(later) = rider.later {
                self.add_dose(&who, &plan.delayed[later], lanes);
            }
            if let Some(save) = rider.save {
                let purpose = purpose.of(Use::RiderSave);
                lanes = self.fails_save(body, save.kind, Int::all(save.dc), purpose, lanes);
            }
            let (damage, con) =
                (rider.damage.unwrap_or_default(), rider.con_damage.unwrap_or_default());
            let rolled = self.dice.roll(purpose.of(Use::RiderDamage), lanes, damage).max(0);
            let damage = Damage::past(&rider.resistance, &who, rolled);
            let con = self.dice.roll(purpose.of(Use::ConDamage), lanes, con);
            if rider.save.is_some() {
                let fatal = self.would_kill(body, damage.amount, con);
                lanes &= !self.spend_fate(&who, FateUse::Death, lanes & fatal);
            }
            self.wound(source, body, damage, lanes & damage.amount.above(0));
            self.damage_constitution(body, con, lanes);
            if let Some(infliction) = &rider.inflicts {
                self.inflict(body, infliction, lanes);
            }
        })
    }

    /// The end of the bearer's turn: doses that are due take effect.
    #[inline(always)]
    pub(super) fn take_doses(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        for (index, delayed) in self.delayed().iter().enumerate() {
            if (lanes & self.awaits_dose(&body.who, delayed)).any() {
                let due = self.run_down_doses(&body.who, delayed, lanes);
                let purpose = Purpose::new(Occasion::Later { rider: index }, Use::RiderSave);
                self.apply_rider(delayed.source, body, &delayed.rider, purpose, due);
            }
        }
    }

    /// A flask that hits splashes those of the thrower's side who threaten its target.
    pub(super) fn splash(&mut self, thrower: usize, swing: &Swing, target: &Who<L>, hit: Mask<L>) {
        extra!({
            for ally in self.allies_of(thrower) {
                let (who, lanes) = (Who::one(ally), hit & self.threatens(ally, target));
                if lanes.any() {
                    let damage = Damage::past(&swing.resistance, &who, Int::all(swing.splash));
                    let mut body = self.body(&who);
                    self.tell(lanes, &who, What::Splashed);
                    self.wound(thrower, &mut body, damage, lanes & damage.amount.above(0));
                    self.put(&body);
                    self.decide(lanes);
                }
            }
        })
    }
}
