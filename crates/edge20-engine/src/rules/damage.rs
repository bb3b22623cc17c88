//! A hit's damage comes in parts, and each part meets its own reduction or resistance.
//!
//! The weapon's part is its dice, bonus and points, with any sneak attack and rend, and is never
//! under 1. Each kind of energy is a part of its own. By the SRD a critical hit rolls the weapon's
//! dice, bonus and points several times over; by the house rule it multiplies their highest roll and
//! the enhancement. It never multiplies the extra dice. A weapon's own dice multiply even if they
//! are energy, and a burst adds its dice even against what is immune to critical hits.
//!
//! Sums saturate at 32,767, which is more than any creature survives.

use edge20_model::notation::Dice;
use edge20_model::rules::{ExtraDice, Keys};

use super::prelude::*;
use crate::lanes::One;
use crate::machine::event::Part;
use crate::machine::loaded::Loaded;
use crate::plan::{DamageDice, EnergyDice, Weapon};

/// The least that a weapon's part comes to, and an energy's.
const LEAST: [i16; 2] = [1, 0];

/// A hit whose damage is still to be rolled.
#[derive(Clone, Copy)]
pub struct Hit<L: Lanes> {
    pub lanes: Mask<L>,
    pub critical: Mask<L>,
    pub double_critical: Mask<L>,
    /// The critical hits, and those that would be but for immunity.
    pub burst: Mask<L>,
    pub sneak: Mask<L>,
    pub rend: Mask<L>,
    pub points: Int<L>,
    pub roll: Rolled<L>,
}

/// What effects can ask of an attack roll; all 0 where there was none.
#[derive(Clone, Copy)]
pub struct Rolled<L: Lanes> {
    pub natural: Int<L>,
    pub margin: Int<L>,
    pub edge: Int<L>,
}

impl<L: Lanes> Hit<L> {
    #[inline(always)]
    pub fn plain(lanes: Mask<L>) -> Self {
        let (none, points) = (Mask::all(false), Int::all(0));
        Self {
            lanes,
            critical: none,
            double_critical: none,
            burst: none,
            sneak: none,
            rend: none,
            points,
            roll: Rolled { natural: points, margin: points, edge: points },
        }
    }

    /// With the `critical` lanes critical hits, on a target that is open to them.
    #[inline(always)]
    pub fn with_criticals(lanes: Mask<L>, critical: Mask<L>) -> Self {
        Self { critical, burst: critical, ..Self::plain(lanes) }
    }
}

/// The hit, and where its dice come from.
pub struct DamageRoll<'a, L: Lanes> {
    pub rules: &'a Keys,
    pub hit: &'a Hit<L>,
    pub purpose: Purpose,
}

impl<L: Lanes> DamageRoll<'_, L> {
    /// The weapon's part; 0 where the attack has none.
    #[inline(always)]
    pub fn weapon(&self, dice: &mut impl Roller<L>, damage: &DamageDice) -> Int<L> {
        match &damage.weapon {
            Some(weapon) => self.weapon_sum(dice, weapon, damage).max(LEAST[0]),
            None => Int::all(0),
        }
    }

    /// One energy's part.
    #[inline(always)]
    pub fn energy(&self, dice: &mut impl Roller<L>, energy: &EnergyDice) -> Int<L> {
        self.energy_sum(dice, energy).max(LEAST[1])
    }

    #[inline(always)]
    fn weapon_sum(&self, dice: &mut impl Roller<L>, weapon: &Weapon, all: &DamageDice) -> Int<L> {
        let (hit, purpose) = (self.hit, self.purpose);
        let mut sum = self.multiplied(dice, weapon);
        dice.note(hit.lanes, Event::Damage(Part::Points, hit.points));
        if let Some(energy) = &all.weapon_energy {
            sum = sum.saturating_add(self.energy_sum(dice, energy));
        }
        if let Some(sneak) = all.sneak
            && hit.sneak.any()
        {
            sum = sum.saturating_add(self.extra(dice, purpose.of(Use::Sneak), hit.sneak, sneak));
        }
        if let Some(rend) = all.rend
            && hit.rend.any()
        {
            sum =
                sum.saturating_add(hit.rend.then(dice.roll(purpose.of(Use::Rend), hit.rend, rend)));
        }
        sum
    }

    #[inline(always)]
    fn energy_sum(&self, dice: &mut impl Roller<L>, energy: &EnergyDice) -> Int<L> {
        let mut sum = Int::all(0);
        for &(nth, written) in &energy.dice {
            let purpose = self.purpose.of(Use::Energy).nth(nth);
            sum = sum.saturating_add(self.extra(dice, purpose, self.hit.lanes, written));
        }
        for (nth, &burst) in energy.bursts.iter().enumerate() {
            let purpose = self.purpose.of(Use::Burst).nth(8 * nth + energy.kind as usize);
            sum = sum.saturating_add(self.extra(dice, purpose, self.hit.burst, burst));
        }
        sum
    }

    /// What a critical hit changes.
    #[inline(always)]
    fn multiplied(&self, dice: &mut impl Roller<L>, weapon: &Weapon) -> Int<L> {
        let (Hit { lanes, critical, points, .. }, purpose) =
            (*self.hit, self.purpose.of(Use::Damage));
        if self.rules.critical.enabled {
            let rolled = dice.roll(purpose, lanes & !critical, weapon.dice);
            let highest = Int::all(weapon.house_critical());
            dice.note(critical, Event::Damage(Part::Critical, highest));
            return critical.pick(highest, rolled).saturating_add(points);
        }
        let mut sum = dice.roll(purpose, lanes, weapon.dice) + points;
        if critical.any() {
            for again in 1..weapon.multiplier as usize {
                let rolled = dice.roll(purpose.nth(again), critical, weapon.dice);
                sum = sum.saturating_add(critical.then(rolled + points));
            }
        }
        sum
    }

    /// Sneak attack or energy dice. One reading of the house rule has them at their highest on a
    /// critical hit.
    #[inline(always)]
    fn extra(
        &self,
        dice: &mut impl Roller<L>,
        purpose: Purpose,
        lanes: Mask<L>,
        of: Dice,
    ) -> Int<L> {
        let rule = &self.rules.critical;
        let highest =
            self.hit.critical & Mask::all(rule.enabled && rule.extra_dice == ExtraDice::Max);
        let rolled = dice.roll(purpose, lanes & !highest, of);
        lanes.then(highest.pick(of.highest() as i16, rolled))
    }
}

impl Weapon {
    /// House: a critical hit's damage before points and extra dice.
    #[inline(always)]
    pub fn house_critical(&self) -> i16 {
        let enhancement = i32::from(self.enhancement);
        let multiplied = (self.dice.highest_dice() + enhancement) * i32::from(self.multiplier);
        let rest = i32::from(self.dice.bonus) - enhancement;
        (multiplied + rest).min(i16::MAX.into()) as i16
    }
}

/// What is left of a part after damage reduction or resistance.
#[inline(always)]
pub fn reduced<L: Lanes>(part: Int<L>, reduction: Int<L>) -> Int<L> {
    (part - reduction).max(0)
}

/// A part of a hit's damage with its dice unrolled, for those who work with its odds.
pub struct Unrolled {
    /// What it would be if every die showed 0.
    pub fixed: i32,
    pub dice: Vec<Dice>,
    pub least: i16,
}

impl Unrolled {
    /// The weapon's part, if there is one, and each energy's.
    pub fn parts(rules: &Keys, damage: &DamageDice, hit: &Hit<One>) -> (Option<Self>, Vec<Self>) {
        let roll =
            DamageRoll { rules, hit, purpose: Purpose::new(Occasion::Swing(0), Use::Damage) };
        let part = |least, sum: &dyn Fn(&mut Loaded) -> Int<One>| {
            let mut dice = Loaded::for_damage();
            Self { fixed: sum(&mut dice).first().into(), dice: dice.asked, least }
        };
        let weapon = |weapon| part(LEAST[0], &|dice| roll.weapon_sum(dice, weapon, damage));
        let energy = |energy| part(LEAST[1], &|dice| roll.energy_sum(dice, energy));
        (damage.weapon.as_ref().map(weapon), damage.energy.iter().map(energy).collect())
    }

    /// The mean before its least and any reduction.
    pub fn mean(&self) -> f64 {
        let faces = self.dice.iter().map(|dice| dice.mean() - f64::from(dice.bonus));
        f64::from(self.fixed) + faces.sum::<f64>()
    }
}
