//! One attack outside any fight, by the same rules as within one.

use edge20_model::notation::{Attack, Dice};
use edge20_model::rules::{Condition, Keys, Roll};

use super::damage::Hit;
use super::prelude::*;
use super::stance::{Attacker, Stance, Target, uses_flat_footed_ac};
use crate::lanes::One;
use crate::plan::{DamageDice, Ladder, Stack};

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
            threat: attack.threat,
            miss_chance: stance.miss_chance.first(),
            damage_points: stance.damage_points.first(),
            sneak: stance.sneak.any(),
            damage: DamageDice::of(attack, self.sneak),
        }
    }

    /// The attack roll alone.
    pub fn roll(&self, rules: &Keys, ladder: &Ladder, bonus: i16, ranged: bool) -> Challenge<One> {
        self.stance(rules, ladder, bonus, ranged).challenge
    }

    fn stance(&self, rules: &Keys, ladder: &Ladder, bonus: i16, ranged: bool) -> Stance<One> {
        let highest = |stack: &Stack, chance: fn(&Condition) -> i16| {
            Int::all(stack.conditions().map(chance).max().unwrap_or(0))
        };
        let [points, steps] = self.attacker.on(Roll::Attack { ranged }, rules).map(Int::all);
        let attacker = Attacker {
            bonus: points + bonus,
            steps: steps + self.steps,
            miss_chance: highest(self.attacker, |condition| condition.own_miss_chance),
            damage_points: Int::all(self.attacker.sum(|condition| condition.damage(ranged))),
            flanks: Mask::all(!ranged && self.attacker.shown.contains_key("flanking")),
            has_sneak_attack: self.sneak.is_some(),
        };
        let [points, steps] = self.target.on(Roll::Against { ranged }, rules).map(Int::all);
        let target = Target {
            ac: Int::all(self.ac),
            dex_to_ac: Int::all(self.dex_to_ac),
            lost_dex: Mask::all(self.lost_dex()),
            points,
            steps,
            miss_chance: highest(self.target, |condition| condition.miss_chance),
            vulnerable: Mask::all(true),
        };
        Stance::new(rules, ladder, &attacker, &target)
    }
}

impl SingleAttack {
    #[inline(always)]
    pub(crate) fn hit<L: Lanes>(&self, lanes: Mask<L>, critical: Mask<L>) -> Hit<L> {
        let (sneak, points) = (lanes & Mask::all(self.sneak), Int::all(self.damage_points));
        Hit { sneak, points, ..Hit::with_criticals(lanes, critical) }
    }
}
