//! Riders: poison, a condition or further damage that a hit carries, now or some rounds later.

use super::hit::Damage;
use super::prelude::*;
use crate::plan::{Carried, Swing};
use crate::rules::FateUse;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// A rider's damage is not a hit of its own, so it forces no further saves.
    pub(super) fn ride(
        &mut self,
        source: usize,
        body: &mut Body<L>,
        rider: &Carried,
        purpose: Purpose,
        lanes: Mask<L>,
    ) {
        vectorised!({
            let who = body.who;
            let immune = body.has_trait(traits::IMMUNE_TO_POISON) & Mask::all(rider.poison);
            let mut lanes = lanes & body.status.lacks(status::DEAD) & !immune;
            if !lanes.any() {
                return;
            }
            self.tell(lanes, &who, What::Suffers(&rider.name));
            if let Some(later) = rider.later {
                let delayed = &self.plan.delayed[later];
                let due = 1 << (delayed.rounds - 1);
                let dose = who.index.is(self.actor()).pick(due << 1, due);
                self.set(&who, delayed.pending, lanes, self.get(&who, delayed.pending) | dose);
            }
            if let Some(save) = rider.save {
                lanes = self.fails_save(
                    body,
                    save.kind,
                    Int::all(save.dc),
                    purpose.of(Use::RiderSave),
                    lanes,
                );
            }
            let rolled = self.dice.roll(
                purpose.of(Use::RiderDamage),
                lanes,
                rider.damage.unwrap_or_default(),
            );
            let damage = Damage::past(&rider.harm, &who, rolled);
            let con = self.dice.roll(
                purpose.of(Use::ConDamage),
                lanes,
                rider.con_damage.unwrap_or_default(),
            );
            if rider.save.is_some() {
                let fatal = self.would_kill(body, damage.amount, con);
                lanes &= !self.spend_fate(&who, FateUse::Death, lanes & fatal);
            }
            self.wound(source, body, damage, lanes & damage.amount.above(0));
            self.sap(body, con, lanes);
            if let Some(infliction) = &rider.inflicts {
                self.inflict(body, infliction, lanes);
            }
        })
    }

    /// The end of the bearer's turn: doses that are due take effect.
    #[inline(always)]
    pub(super) fn take_doses(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        for (index, delayed) in self.plan.delayed.iter().enumerate() {
            let doses = lanes.then(self.get(&body.who, delayed.pending));
            if doses.above(0).any() {
                self.set(&body.who, delayed.pending, lanes, doses >> 1);
                let purpose = Purpose::new(Occasion::Later { rider: index }, Use::RiderSave);
                self.ride(delayed.source, body, &delayed.rider, purpose, doses.has(1));
            }
        }
    }

    /// A flask that hits splashes the thrower's side, each member in its `bystanders` lanes.
    pub(super) fn splash(
        &mut self,
        thrower: usize,
        swing: &Swing,
        bystanders: &[Mask<L>],
        hit: Mask<L>,
    ) {
        vectorised!({
            for (ally, &near) in self.allies_of(thrower).zip(bystanders) {
                let (who, lanes) = (Who::one(ally), hit & near);
                if lanes.any() {
                    let (mut body, damage) =
                        (self.body(&who), Damage::past(&swing.harm, &who, Int::all(swing.splash)));
                    self.tell(lanes, &who, What::Splashed);
                    self.wound(thrower, &mut body, damage, lanes & damage.amount.above(0));
                    self.put(&body);
                    self.decide(lanes);
                }
            }
        })
    }
}
