//! One attack outside any fight, by the same rules as within one.

use std::sync::Arc;

use edge20_model::notation::{Attack, Dice};
use edge20_model::rules::{Condition, Keys, Roll};

use super::damage::Hit;
use super::hit::Damage;
use super::prelude::*;
use super::stance::{Attacker, Stance, Target, uses_flat_footed_ac};
use crate::lanes::One;
use crate::plan::conditions::lean;
use crate::plan::{DamageDice, Ladder, Plan, Stack};

/// An attacker and its target, each with a plain list of conditions.
#[derive(Clone, Copy)]
pub struct Pairing<'a> {
    pub attacker: &'a Stack<'a>,
    pub target: &'a Stack<'a>,
    pub ac: i16,
    pub dex_to_ac: i16,
    /// On top of the conditions' own.
    pub steps: i16,
    pub sneak: Option<Dice>,
}

/// An attack with every condition worked out.
pub struct SingleAttack {
    pub challenge: Challenge<One>,
    pub threat: i16,
    pub miss_chance: i16,
    pub damage_points: i16,
    /// Whether a hit adds the sneak attack dice.
    pub sneak: bool,
    /// Damage reduction that it does not pass.
    pub reduction: i16,
    /// Where effects change its damage: a fight of it against its target, and its place in the routine.
    pub setting: Option<(Arc<Plan>, usize)>,
    pub(crate) damage: DamageDice,
}

impl Pairing<'_> {
    pub fn lost_dex(&self) -> bool {
        self.target.conditions().any(|condition| condition.loses_dex)
    }

    /// Whether the attack is made against flat-footed AC.
    pub fn is_flat_footed(&self, ladder: &Ladder) -> bool {
        self.lost_dex() && uses_flat_footed_ac(ladder)
    }

    pub fn attack(&self, rules: &Keys, ladder: &Ladder, attack: &Attack) -> SingleAttack {
        let stance = self.stance(rules, ladder, attack.bonus, attack.ranged);
        SingleAttack {
            challenge: stance.challenge,
            threat: rules.threat(attack.threat, attack.multiplier),
            miss_chance: stance.miss_chance.first(),
            damage_points: stance.damage_points.first(),
            sneak: stance.sneak.any(),
            reduction: 0,
            setting: None,
            damage: DamageDice::of(rules, attack, self.sneak),
        }
    }

    /// The attack roll alone.
    pub fn roll(&self, rules: &Keys, ladder: &Ladder, bonus: i16, ranged: bool) -> Challenge<One> {
        self.stance(rules, ladder, bonus, ranged).challenge
    }

    fn stance(&self, rules: &Keys, ladder: &Ladder, bonus: i16, ranged: bool) -> Stance<One> {
        let cancels = -i16::from(ladder.cancels);
        let highest = |stack: &Stack, chance: fn(&Condition) -> i16| {
            Int::all(stack.conditions().map(chance).max().unwrap_or(0))
        };
        let [points, steps, leans] = self.attacker.on(Roll::Attack { ranged }, rules).map(Int::all);
        let attacker = Attacker {
            bonus: points + bonus,
            steps: steps + self.steps,
            leans: (leans | lean::of(self.steps)) & cancels,
            miss_chance: highest(self.attacker, |condition| condition.own_miss_chance),
            damage_points: Int::all(self.attacker.sum(|condition| condition.damage(ranged))),
            flanks: Mask::all(!ranged && self.attacker.shown.contains_key("flanking")),
            has_sneak_attack: self.sneak.is_some(),
        };
        let [points, steps, leans] = self.target.on(Roll::Against { ranged }, rules).map(Int::all);
        let target = Target {
            ac: Int::all(self.ac),
            dex_to_ac: Int::all(self.dex_to_ac),
            lost_dex: Mask::all(self.lost_dex()),
            points,
            steps,
            leans: leans & cancels,
            miss_chance: highest(self.target, |condition| condition.miss_chance),
            vulnerable: Mask::all(true),
        };
        Stance::new(rules, ladder, &attacker, &target)
    }
}

impl<L: Lanes, R: Roller<L>> Fight<'_, L, R> {
    /// What effects make of a hit's damage, where the hit is the first of a fight of two.
    #[inline(always)]
    pub(crate) fn first_hit(
        &mut self,
        swing: usize,
        hit: &Hit<L>,
        amount: Int<L>,
        purpose: Purpose,
    ) -> Int<L> {
        self.reset([Int::all(0); 3]);
        // Nobody is flat-footed unasked; a listed `denied-dex` is tracked, and stays.
        for creature in 0..2 {
            self.creature_mut(creature).lose(Mask::all(true), bit::DENIED_DEX);
        }
        let attack = (0, &self.plan.fighters[0].routine[swing], &Who::one(1));
        self.before_damage(attack, hit, Damage { amount, lethal: Int::all(0) }, purpose).amount
    }
}

impl SingleAttack {
    /// It holds against the weapon's part alone, unless that is energy.
    #[inline(always)]
    pub(crate) fn weapon_reduction(&self) -> i16 {
        if self.damage.weapon_energy.is_some() { 0 } else { self.reduction }
    }

    #[inline(always)]
    pub(crate) fn hit<L: Lanes>(&self, lanes: Mask<L>, critical: Mask<L>) -> Hit<L> {
        let (sneak, points) = (lanes & Mask::all(self.sneak), Int::all(self.damage_points));
        Hit { sneak, points, ..Hit::with_criticals(lanes, critical) }
    }
}
