//! One attack, from `need` and edge to the hit or the fumble.

use super::attack_roll::AttackRoll;
use super::d20::Challenge;
use super::hit::Blow;
use super::prelude::*;
use super::sneak;
use crate::plan::{Field, Swing};
use crate::rules::FateUse;

/// How attacker and target stand towards each other.
#[derive(Clone, Copy)]
pub(super) struct Stance<L: Lanes> {
    pub challenge: Challenge<L>,
    pub miss_chance: Int<L>,
    pub damage_points: Int<L>,
    pub sneak: Mask<L>,
    /// Not immune to critical hits.
    pub vulnerable: Mask<L>,
    conditions: [Int<L>; 2],
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn stance(&self, attacker: usize, swing: &Swing, target: &Who<L>) -> Stance<L> {
        let (plan, kind) = (self.plan, usize::from(swing.ranged));
        let tables = &plan.conditions;
        let (mut own, mut groups) = (self.lines[attacker][creature::CONDITIONS], tables.groups);
        if !swing.ranged && plan.flanking && self.allies_of(attacker).len() > 1 {
            own.add_bits(self.flanks(attacker, target), bit::FLANKING);
            groups = groups.max(3);
        }
        let mine = self.shown_in(groups, &Who::one(attacker), own);
        let (attack, against) = (&tables.attack[kind], &tables.against[kind]);
        let [own_points, own_steps, mut damage_points] =
            mine.sums([&attack.points, &attack.steps, &tables.damage[kind]]);
        let theirs = self.shown(target, self.get(target, Field::own(creature::CONDITIONS)));
        let [their_points, their_steps] = theirs.sums([&against.points, &against.steps]);

        let nature = target.number(&plan.numbers.traits);
        let lost_dex = (theirs.bits & tables.loses_dex | nature & traits::LOST_DEX).has(-1);
        let mut ac = lost_dex.pick(target.number(&swing.ac[1]), target.number(&swing.ac[0]));
        let mut bonus = own_points + their_points + swing.bonus.unwrap_or(0);
        if S::EXTRAS && plan.eventful {
            damage_points = Mask::all(swing.is_weapon).then(damage_points);
            let [on_attack, on_damage] = self.fury(attacker, swing);
            (bonus, damage_points) = (bonus + on_attack, damage_points + on_damage);
            ac += self.rage_ac(target);
        }
        let miss_chance = match &tables.miss_chances {
            Some([own, against]) => mine.highest(own).max(theirs.highest(against)),
            None => Int::all(0),
        };
        let challenge = Challenge::new(&plan.ladder, ac - bonus, own_steps + their_steps, true);

        let vulnerable = nature.lacks(traits::IMMUNE_TO_CRITICALS);
        let mut sneak = Mask::all(false);
        if swing.sneak.is_some() {
            let exposed = lost_dex | mine.bits.has(tables.flanking) & Mask::all(!swing.ranged);
            sneak = vulnerable & sneak::applies(&plan.rules, challenge.edge, exposed, miss_chance);
        }
        let conditions = [mine.bits, theirs.bits];
        Stance { challenge, miss_chance, damage_points, sneak, vulnerable, conditions }
    }

    /// Makes one attack, adding the rend in the `rend` lanes. Returns the lanes that hit.
    pub(crate) fn attack(
        &mut self,
        attacker: usize,
        swing: &Swing,
        target: &Who<L>,
        occasion: Occasion,
        [lanes, rend]: [Mask<L>; 2],
    ) -> Mask<L> {
        vectorised!(self.strike(attacker, swing, target, occasion, [lanes, rend]))
    }

    /// The same, compiled into its caller.
    #[inline(always)]
    pub(super) fn strike(
        &mut self,
        attacker: usize,
        swing: &Swing,
        target: &Who<L>,
        occasion: Occasion,
        [lanes, rend]: [Mask<L>; 2],
    ) -> Mask<L> {
        let (plan, purpose) = (self.plan, Purpose::new(occasion, Use::Attack));

        let target = &self.narrow(target);
        let stance = self.stance(attacker, swing, target);
        let (with, conditions) = (&*swing.name, stance.conditions);
        self.dice.note(lanes, Event::Attack { attacker, with, target: target.index, conditions });
        let mut roll = AttackRoll {
            challenge: stance.challenge,
            kept: self.dice.d20(purpose, lanes, &plan.ladder, &stance.challenge),
            threat: stance.vulnerable.pick(swing.threat, 21),
            miss_chance: stance.miss_chance,
        };
        let again =
            self.spend_fate(&Who::one(attacker), FateUse::Attacks, lanes & !roll.kept.success);
        if S::EXTRAS && again.any() {
            self.reroll(&mut roll, purpose, again);
        }
        let outcome = roll.follow_up(&plan.rules, &plan.ladder, &mut self.dice, purpose, lanes);
        self.count_attack(attacker, lanes, plan.ladder.off_the_rng(&stance.challenge), outcome.hit);

        if outcome.fumble.any() {
            self.fumble(attacker, swing, &outcome, purpose);
        }
        if outcome.hit.any() {
            let blow = Blow {
                lanes: outcome.hit,
                critical: outcome.critical,
                double_critical: outcome.double_critical,
                sneak: outcome.hit & stance.sneak,
                rend: outcome.hit & rend,
                points: stance.damage_points,
            };
            if S::EXTRAS {
                self.land(attacker, swing, target, [purpose; 2], &blow);
            } else {
                self.take_hit(attacker, swing, target, [purpose; 2], &blow);
            }
        }
        outcome.hit
    }

    #[inline(always)]
    fn count_attack(
        &mut self,
        attacker: usize,
        lanes: Mask<L>,
        off_the_rng: Mask<L>,
        hit: Mask<L>,
    ) {
        let layout = &self.plan.layout;
        let (made, off) = (self.trial[trial::ATTACKS], self.trial[trial::OFF_THE_RNG]);
        let carries = layout.attack_carries;
        self.trial[trial::ATTACKS] = self.carry(made, carries.map(|c| c[0]), lanes.then(1));
        self.trial[trial::OFF_THE_RNG] =
            self.carry(off, carries.map(|c| c[1]), (lanes & off_the_rng).then(1));
        if let Some(by_side) = self.extra(layout.hits.as_ref()) {
            let [rolls, hits] = by_side[self.plan.side_of(attacker) as usize];
            *self.cell(rolls) = self.cell(rolls).saturating_add(lanes.then(1));
            *self.cell(hits) = self.cell(hits).saturating_add(hit.then(1));
        }
    }
}
