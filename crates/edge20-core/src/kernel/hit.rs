//! Taking a hit: its damage, and then each consequence in order.

use super::damage;
use super::event::{Change, Part};
use super::prelude::*;
use crate::plan::{Harm, Swing};
use crate::rules::{FateUse, Lethal};
use crate::scenario::SaveKind;

/// A hit whose damage is still to be rolled.
#[derive(Clone, Copy)]
pub(super) struct Blow<L: Lanes> {
    pub lanes: Mask<L>,
    pub critical: Mask<L>,
    pub double_critical: Mask<L>,
    pub sneak: Mask<L>,
    pub rend: Mask<L>,
    pub points: Int<L>,
}

impl<L: Lanes> Blow<L> {
    #[inline(always)]
    pub fn plain(lanes: Mask<L>) -> Self {
        let none = Mask::all(false);
        Self {
            lanes,
            critical: none,
            double_critical: none,
            sneak: none,
            rend: none,
            points: Int::all(0),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Damage<L: Lanes> {
    pub amount: Int<L>,
    /// The part that can kill a creature that regenerates.
    pub lethal: Int<L>,
}

impl<L: Lanes> Damage<L> {
    /// What is left of `rolled` after the target's reduction or resistance.
    #[inline(always)]
    pub fn past(harm: &Harm, target: &Who<L>, rolled: Int<L>) -> Self {
        let amount = (rolled.max(0) - target.number(&harm.reduction)).max(0);
        let lethal = match &harm.lethal {
            Some(lethal) => amount * target.number(lethal),
            None => Int::all(0),
        };
        Self { amount, lethal }
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Resolves a hit in full, and returns its damage. The targets of one spell share the first
    /// purpose, and so its damage roll; the second is for this target's saves.
    pub(super) fn land(
        &mut self,
        attacker: usize,
        swing: &Swing,
        target: &Who<L>,
        [rolls, saves]: [Purpose; 2],
        blow: &Blow<L>,
    ) -> Int<L> {
        vectorised!(self.take_hit(attacker, swing, target, [rolls, saves], blow))
    }

    #[inline(always)]
    pub(super) fn take_hit(
        &mut self,
        attacker: usize,
        swing: &Swing,
        target: &Who<L>,
        [rolls, saves]: [Purpose; 2],
        blow: &Blow<L>,
    ) -> Int<L> {
        let body = &mut self.body(target);
        self.tell(blow.critical, target, What::Critical);
        self.tell(blow.sneak, target, What::SneakAttack);
        self.tell(blow.rend, target, What::Rent);
        let (mut damage, unsaved) = self.roll_damage(swing, body, [rolls, saves], blow);
        let hurt = blow.lanes & damage.amount.above(0);
        let lanes = self.wound(attacker, body, damage, hurt);
        damage.amount = lanes.then(damage.amount);

        if (lanes & blow.double_critical).any() {
            lend!(
                body,
                self.double_critical(body, damage.amount, saves, lanes & blow.double_critical)
            );
        }
        self.massive_damage(body, damage.amount, saves, lanes);
        self.stun(body, damage.amount, saves, lanes);
        self.open_wound(body, damage.amount, swing, lanes, blow.critical | blow.sneak);
        if S::EXTRAS && self.plan.eventful {
            // A touch that deals no damage still carries its riders; a blow that is shrugged off does not.
            let harmless = Mask::all(swing.weapon.is_none() && swing.energy.is_empty());
            let carried = lanes | blow.lanes & harmless;
            if let Some(infliction) = &swing.inflicts {
                // A spell's condition hangs on the save, whatever became of its damage.
                let afflicted = (lanes | blow.lanes & !hurt) & unsaved;
                lend!(body, self.inflict(body, infliction, afflicted));
            }
            for (nth, rider) in swing.riders.iter().enumerate() {
                lend!(body, self.ride(attacker, body, rider, saves.nth(nth), carried));
            }
        }
        self.put(body);
        self.decide(blow.lanes & body.status.has(status::DOWN));
        damage.amount
    }

    /// Also returns the lanes that did not save against it.
    #[inline(always)]
    fn roll_damage(
        &mut self,
        swing: &Swing,
        body: &Body<L>,
        [rolls, saves]: [Purpose; 2],
        blow: &Blow<L>,
    ) -> (Damage<L>, Mask<L>) {
        let (rules, target) = (&self.plan.rules, &body.who);
        let landed = [blow.lanes, blow.critical];
        let mut rolled = Int::all(0);
        if let Some(weapon) = &swing.weapon {
            rolled = weapon.roll(rules, &mut self.dice, rolls, landed, blow.points);
            self.dice.note(blow.lanes, Event::Damage(Part::Points, blow.points));
            if let Some(dice) = swing.sneak
                && blow.sneak.any()
            {
                let landed = [blow.sneak, blow.critical];
                rolled = rolled.saturating_add(damage::extra(
                    rules,
                    &mut self.dice,
                    rolls.of(Use::Sneak),
                    landed,
                    dice,
                ));
            }
            if let Some(dice) = swing.rend
                && blow.rend.any()
            {
                rolled = rolled.saturating_add(blow.rend.then(self.dice.roll(
                    rolls.of(Use::Rend),
                    blow.rend,
                    dice,
                )));
            }
            rolled = damage::reduced(rolled, Int::all(0));
        }
        let mut unsaved = blow.lanes;
        if let Some((save, half)) = self.extra(swing.save) {
            unsaved = self.fails_save(
                body,
                save.kind,
                Int::all(save.dc),
                saves.of(Use::Save),
                blow.lanes,
            );
            let can_evade =
                Mask::all(half && save.kind == SaveKind::Reflex && swing.weapon.is_some())
                    & body.conditions.lacks(self.plan.conditions.helpless);
            let evades = can_evade & !unsaved & body.has_trait(traits::EVASION);
            let halved = !unsaved | can_evade & body.has_trait(traits::IMPROVED_EVASION);
            self.tell(blow.lanes & evades, target, What::Evades);
            rolled = (!evades & (unsaved | Mask::all(half))).then(halved.pick(rolled >> 1, rolled));
        }
        let mut damage = Damage::past(&swing.harm, target, rolled);
        self.dice.note(blow.lanes, Event::Damage(Part::Stopped, rolled - damage.amount));
        let mut nth = 0;
        for (all_dice, harm) in &swing.energy {
            let mut rolled = Int::all(0);
            for &dice in all_dice {
                let purpose = rolls.of(Use::Energy).nth(nth);
                rolled = rolled.saturating_add(damage::extra(
                    rules,
                    &mut self.dice,
                    purpose,
                    landed,
                    dice,
                ));
                nth += 1;
            }
            let energy = Damage::past(harm, target, rolled);
            self.dice.note(blow.lanes, Event::Damage(Part::Stopped, rolled - energy.amount));
            damage.amount = damage.amount.saturating_add(energy.amount);
            damage.lethal = damage.lethal.saturating_add(energy.lethal);
        }
        (damage, unsaved)
    }

    /// Subtracts damage. Returns the lanes in which it took effect and fate did not step in.
    #[inline(always)]
    pub(super) fn wound(
        &mut self,
        by: usize,
        body: &mut Body<L>,
        damage: Damage<L>,
        mut lanes: Mask<L>,
    ) -> Mask<L> {
        let (plan, who) = (self.plan, body.who);
        let hp = body.hp.saturating_sub(damage.amount);
        let mut fatal = self.is_fatal(body, hp);
        let mut lethal = Int::all(0);
        if let Some(field) = self.extra(plan.layout.lethal) {
            lethal = self.get(&who, field).saturating_add(damage.lethal);
            fatal |= (body.max_hp - lethal).at_most(self.threshold(Threshold::Dead, body))
                & body.has_trait(traits::REGENERATES);
        }
        let spared = self.spend_fate(&who, FateUse::Death, lanes & fatal);
        lanes &= !spared;
        let mut changed = lanes;
        if S::EXTRAS && plan.rules.fate.lethal == Lethal::Zero && spared.any() {
            let floored = spared & !body.has_trait(traits::DIES_AT_ZERO);
            let lost = body.hp;
            body.hp.set(floored, 0);
            self.tell_hp(floored, body, Change::Loses, lost);
            if !plan.rules.dying.enabled {
                lend!(body, self.revive(body, floored));
            }
            changed |= floored;
        }
        if let Some(field) = self.extra(plan.layout.lethal) {
            self.set(&who, field, lanes, lethal);
        }
        body.hp.set(lanes, hp);
        self.tell_hp(lanes, body, Change::Damage { by }, damage.amount);
        self.count(
            &Who::one(by),
            creature::DEALT,
            self.extra(plan.layout.dealt_carries),
            lanes.then(damage.amount),
        );
        self.settle(body, changed, lanes & fatal, Cause::Damage);
        lanes
    }
}
