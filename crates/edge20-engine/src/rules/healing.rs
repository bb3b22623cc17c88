//! Healing gives hit points back, up to the maximum. It makes the dying stable, and may stop
//! bleeding. By the house rule on dying, magic counts up from 0; fast healing never does.
//!
//! First aid is a Heal check, which makes the patient stable and stops its bleeding.

use edge20_model::rules::Keys;

use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Healing {
    Magical,
    Fast,
    Regeneration,
}

/// Hit points, and how many of those missing are lethal damage.
#[derive(Clone, Copy)]
pub struct Health<L: Lanes> {
    pub hp: Int<L>,
    pub lethal: Int<L>,
    pub most: Int<L>,
}

impl Healing {
    /// What an `amount` above 0 leaves.
    #[inline(always)]
    pub fn leaves<L: Lanes>(self, rules: &Keys, amount: Int<L>, of: Health<L>) -> Health<L> {
        let Health { hp, lethal, most } = of;
        if self == Self::Regeneration {
            return Health { hp: hp.saturating_add(amount).min(most - lethal).max(hp), ..of };
        }
        let from = if self == Self::Magical && rules.dying.enabled { hp.max(0) } else { hp };
        let hp = from.saturating_add(amount).min(most);
        Health { hp, lethal: (lethal - amount).min(most.saturating_sub(hp)).max(0), most }
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn heal(&mut self, body: &mut Body<L>, by: Healing, amount: Int<L>, lanes: Mask<L>) {
        extra!(body, {
            let (rules, before) = (&self.plan.rules, body.hp());
            let lanes = lanes & body.is_alive() & amount.above(0);
            let lethal = self.lethal_so_far(&body.who);
            let healed = by.leaves(rules, amount, Health { hp: before, lethal, most: body.max_hp });
            body.set_hp(lanes, healed.hp);
            self.set_lethal(&body.who, healed.lethal, lanes);
            self.tell_hp(lanes & body.hp().above(before), body, Change::Heals, body.hp() - before);
            if rules.bleeders.stopped_by_magic {
                self.stop_bleeding(body, lanes);
            }
            self.revive(body, lanes);
        })
    }

    /// The start of a turn.
    #[inline(always)]
    pub(super) fn heal_fast(&mut self, body: &mut Body<L>, lanes: Mask<L>) {
        let numbers = &self.plan.numbers;
        for (by, rate) in
            [(Healing::Fast, &numbers.fast_healing), (Healing::Regeneration, &numbers.regeneration)]
        {
            let amount = body.who.number(rate);
            let lanes = lanes & amount.above(0);
            if lanes.any() {
                let beyond_it =
                    Mask::all(by == Healing::Regeneration).then(self.lethal_so_far(&body.who));
                let hurt = body.hp().below(body.max_hp - beyond_it) & body.is_alive();
                self.tell(lanes & hurt, &body.who, What::HealsFast);
                self.heal(body, by, amount, lanes);
            }
        }
    }

    #[inline(always)]
    pub(super) fn first_aid(&mut self, healer: &mut Body<L>, patient: &Who<L>, lanes: Mask<L>) {
        let (bonus, dc) =
            (healer.who.number(&self.plan.numbers.heal), self.plan.rules.first_aid.dc);
        let purpose = Purpose::new(Occasion::Turn, Use::Heal);
        self.dice.note(lanes, Event::Tends { patient: patient.index });
        let helped = lanes & !self.fails_check(&{ *healer }, bonus, dc, purpose, lanes);
        if helped.any() {
            let mut body = self.body(patient);
            self.stabilise(&mut body, helped);
            self.stop_bleeding(&mut body, helped);
            self.put_patient(&body, healer, helped);
        }
    }
}
