//! Taking a hit, in order: the damage, less any save, reduction and resistance; a double critical;
//! massive damage; stunning; bleeding; and then the spell's condition and the riders.
//!
//! A hit that deals nothing, or that fate turns aside, has none of these consequences.

use edge20_model::creature::{Save, SaveKind};
use edge20_model::rules::FateUse;

use super::damage::{DamageRoll, Hit, reduced};
use super::prelude::*;
use crate::machine::event::Part;
use crate::plan::{Resistance, Swing};

#[derive(Clone, Copy)]
pub(super) struct Damage<L: Lanes> {
    pub amount: Int<L>,
    /// The part that can kill a creature that regenerates.
    pub lethal: Int<L>,
}

impl<L: Lanes> Damage<L> {
    /// What is left of `rolled` after the target's reduction or resistance.
    #[inline(always)]
    pub fn past(resistance: &Resistance, target: &Who<L>, rolled: Int<L>) -> Self {
        let amount = reduced(rolled, target.number(&resistance.reduction));
        let lethal = match &resistance.lethal {
            Some(lethal) => amount * target.number(lethal),
            None => Int::all(0),
        };
        Self { amount, lethal }
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Resolves a hit in full, and returns the damage that could kill. The targets of one spell
    /// share the first purpose, and so its damage roll; the second is for this target's saves.
    #[inline(always)]
    pub(super) fn take_hit(
        &mut self,
        attacker: usize,
        swing: &Swing,
        target: &Who<L>,
        [rolls, saves]: [Purpose; 2],
        hit: &Hit<L>,
    ) -> Int<L> {
        common!({
            let body = &mut self.body(target);
            self.tell(hit.critical, target, What::Critical);
            self.tell(hit.sneak, target, What::SneakAttack);
            self.tell(hit.rend, target, What::Rent);
            let (damage, unsaved) = self.roll_damage(swing, body, [rolls, saves], hit);
            let hurt = hit.lanes & damage.amount.above(0);
            let lanes = self.wound(attacker, body, damage, hurt);
            let (damage, deadly) =
                (lanes.then(damage.amount), lanes.then(self.deadly(body, damage)));

            if (lanes & hit.double_critical).any() {
                self.double_critical(body, deadly, saves, lanes & hit.double_critical);
            }
            self.massive_damage(body, deadly, saves, lanes);
            self.stun(body, damage, saves, lanes);
            self.open_wound(body, damage, swing, lanes, hit.critical | hit.sneak);
            let landed = lanes | hit.lanes & !hurt;
            if let Some(infliction) = self.infliction(swing) {
                // A spell's condition hangs on the save, whatever became of its damage.
                self.inflict(body, infliction, landed & unsaved);
            }
            for (nth, rider) in self.riders(swing).iter().enumerate() {
                let carried = if swing.always_carries { landed } else { lanes };
                self.apply_rider(attacker, body, rider, saves.nth(nth), carried);
            }
            self.put(body);
            self.decide(hit.lanes & body.is(status::DOWN));
            deadly
        })
    }

    /// Also returns the lanes that did not save against it.
    #[inline(always)]
    fn roll_damage(
        &mut self,
        swing: &Swing,
        body: &Body<L>,
        [purpose, saves]: [Purpose; 2],
        hit: &Hit<L>,
    ) -> (Damage<L>, Mask<L>) {
        let (roll, target) = (DamageRoll { rules: &self.plan.rules, hit, purpose }, &body.who);
        let (mut rolled, mut unsaved) = (roll.weapon(&mut self.dice, &swing.damage), hit.lanes);
        if let Some((save, half)) = self.save_against(swing) {
            let purpose = saves.of(Use::Save);
            unsaved = self.fails_save(body, save.kind, Int::all(save.dc), purpose, hit.lanes);
            let half = half && swing.damage.weapon.is_some();
            rolled = self.after_save(body, (save, half), rolled, [hit.lanes, unsaved]);
        }
        let resisted = if self.is_half_energy(swing) { rolled.half() } else { rolled };
        let mut damage = Damage::past(&swing.resistance, target, resisted);
        damage.amount += rolled - resisted;
        self.dice.note(hit.lanes, Event::Damage(Part::Stopped, rolled - damage.amount));
        for (energy, resistance) in swing.damage.energy.iter().zip(&swing.energy_resistances) {
            let rolled = roll.energy(&mut self.dice, energy);
            let energy = Damage::past(resistance, target, rolled);
            self.dice.note(hit.lanes, Event::Damage(Part::Stopped, rolled - energy.amount));
            damage.amount = damage.amount.saturating_add(energy.amount);
            damage.lethal = damage.lethal.saturating_add(energy.lethal);
        }
        (damage, unsaved)
    }

    /// A save leaves `half` of the damage, or none. Against Reflex for half, evasion makes that
    /// none, and improved evasion halves a failure too; neither helps the helpless.
    #[inline(always)]
    fn after_save(
        &mut self,
        body: &Body<L>,
        (save, half): (Save, bool),
        rolled: Int<L>,
        [lanes, unsaved]: [Mask<L>; 2],
    ) -> Int<L> {
        let can_evade = Mask::all(half && save.kind == SaveKind::Reflex)
            & body.lacks(self.plan.conditions.helpless);
        let evades = can_evade & !unsaved & body.has_trait(traits::EVASION);
        let halved = !unsaved | can_evade & body.has_trait(traits::IMPROVED_EVASION);
        self.tell(lanes & evades, &body.who, What::Evades);
        (!evades & (unsaved | Mask::all(half))).then(halved.pick(rolled.half(), rolled))
    }

    /// Subtracts damage. Returns the lanes in which it took effect and fate did not step in.
    #[inline(always)]
    pub(super) fn wound(
        &mut self,
        by: usize,
        body: &mut Body<L>,
        damage: Damage<L>,
        lanes: Mask<L>,
    ) -> Mask<L> {
        let hp = body.hp().saturating_sub(damage.amount);
        let fatal = self.is_fatal(body, hp) | self.dies_of_lethal(body, damage.lethal);
        let spared = self.spend_fate(&body.who, FateUse::Death, lanes & fatal);
        let (lanes, at_zero) = (lanes & !spared, self.left_at_zero(body, spared));
        let lethal = self.lethal_so_far(&body.who).saturating_add(damage.lethal);
        self.set_lethal(&body.who, lethal, lanes);
        body.set_hp(lanes, hp);
        self.tell_hp(lanes, body, Change::Damage { by }, damage.amount);
        self.count_dealt(by, lanes.then(damage.amount));
        self.settle(body, lanes | at_zero, lanes & fatal, Cause::Damage);
        lanes
    }
}
