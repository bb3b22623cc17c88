//! Action lists: a creature takes the first entry that applies, and otherwise attacks.

mod care;
mod finishing;
mod power_attack;
mod rage;
mod spells;
mod triggers;

pub(super) use power_attack::Trades;

use super::prelude::*;
use super::turn::Actions;
use crate::plan::{Act, Choice};

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Returns the lanes in which the actor exerted itself.
    pub(super) fn act(&mut self, actor: usize, actions: Actions<L>) -> Mask<L> {
        vectorised!({
            let none = Mask::all(false);
            // Entries that only change how it attacks leave their lanes to one shared attack.
            let (mut open, mut attacking, mut exerted) = (actions.one, none, none);
            for choice in &self.plan.fighters[actor].choices {
                let mut lanes = open & self.can_pay(actor, choice);
                if lanes.any() {
                    lanes &= self.triggered(actor, choice);
                }
                if !lanes.any() {
                    continue;
                }
                let taken = self.take(actor, choice, actions.only(lanes));
                match choice.act {
                    Act::Rage { .. } => continue,
                    Act::Attack | Act::PowerAttack(_) | Act::FightDefensively { .. } => {
                        attacking |= taken
                    }
                    Act::Potion(_) => {}
                    _ => exerted |= taken,
                }
                open &= !taken;
            }
            attacking |= open;
            if attacking.any() {
                exerted |= self.fight_on(actor, actions.only(attacking));
            }
            exerted
        })
    }

    /// Takes the action where it has a point, and returns those lanes.
    #[inline(always)]
    fn take(&mut self, actor: usize, choice: &Choice, actions: Actions<L>) -> Mask<L> {
        let lanes = actions.one;
        match &choice.act {
            Act::Attack => self.pay(actor, choice, None, lanes),
            Act::FightDefensively { defensive } => {
                self.lines[actor][creature::CONDITIONS].add_bits(lanes, *defensive);
                self.pay(actor, choice, None, lanes)
            }
            Act::Aim { aiming } => self.aim(actor, choice, *aiming, actions.two),
            Act::PowerAttack(trade) => self.power_attack(actor, choice, *trade, actions),
            Act::FinishOff => self.finish_off(actor, choice, actions),
            Act::CoupDeGrace => self.coup_de_grace(actor, choice, actions.two),
            Act::FirstAid | Act::Heal(_) | Act::Potion(_) => self.care(actor, choice, lanes),
            Act::Cast { swing, targets, wasted } => {
                self.cast(actor, choice, swing, (*targets, wasted), lanes)
            }
            Act::Rage { rounds } => self.rage(actor, choice, *rounds, lanes),
        }
    }

    /// House rule: both actions, for one steadier shot.
    #[inline(always)]
    fn aim(&mut self, actor: usize, choice: &Choice, aiming: i16, lanes: Mask<L>) -> Mask<L> {
        self.pay(actor, choice, None, lanes);
        let (steady, none) = (self.provoke(actor, lanes), Mask::all(false));
        self.lines[actor][creature::CONDITIONS].add_bits(steady, aiming);
        let swings = &self.plan.fighters[actor].ranged_routine;
        self.routine(actor, swings, Actions { one: steady, two: none }, none);
        lanes
    }

    #[inline(always)]
    fn can_pay(&mut self, actor: usize, choice: &Choice) -> Mask<L> {
        let raging = if choice.spell_level.is_some() { status::RAGING } else { 0 };
        let mut can = self.lines[actor][creature::STATUS].lacks(raging);
        for &cell in &choice.spends {
            can &= self.cell(cell).above(0);
        }
        can
    }

    /// Spends the use and the slot. Returns the lanes in which the action then works: a spell
    /// can be lost to armour or to a bloodied caster's failing concentration.
    fn pay(
        &mut self,
        actor: usize,
        choice: &Choice,
        to: Option<Int<L>>,
        lanes: Mask<L>,
    ) -> Mask<L> {
        vectorised!({
            self.dice.note(lanes, Event::Does { who: actor, action: &choice.name, to });
            for &cell in &choice.spends {
                *self.cell(cell) -= lanes.then(1);
            }
            let Some(level) = choice.spell_level else { return lanes };
            let mut lost = self.loses_concentration(actor, level, lanes);
            let failure = self.plan.fighters[actor].spell_failure;
            if failure > 0 {
                lost |= self.dice.percent(
                    Purpose::new(Occasion::Turn, Use::SpellFailure),
                    lanes & !lost,
                    failure,
                );
            }
            self.tell(lost, &Who::one(actor), What::LosesSpell);
            lanes & !lost
        })
    }
}
