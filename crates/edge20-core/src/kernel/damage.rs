//! A hit's damage. Sums saturate at 32,767, which is more than any creature survives.

use super::dice::{Purpose, Roller, Use};
use super::event::{Event, Part};
use crate::lanes::{Int, Lanes, Mask};
use crate::notation::{Attack, Dice};
use crate::rules::{ExtraDice, Keys};

/// The part of an attack that a critical hit changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Weapon {
    pub dice: Dice,
    pub enhancement: i16,
    pub multiplier: i16,
}

impl Weapon {
    pub fn of(attack: &Attack) -> Self {
        Self { dice: attack.damage, enhancement: attack.enhancement, multiplier: attack.multiplier }
    }

    /// House: a critical hit's damage before points and extra dice.
    pub fn house_critical(&self) -> i16 {
        let enhancement = i32::from(self.enhancement);
        let multiplied = (self.dice.highest_dice() + enhancement) * i32::from(self.multiplier);
        let rest = i32::from(self.dice.bonus) - enhancement;
        (multiplied + rest).min(i16::MAX.into()) as i16
    }

    /// Weapon dice, bonus and `points`, before the minimum of 1.
    #[inline(always)]
    pub fn roll<L: Lanes>(
        &self,
        rules: &Keys,
        roller: &mut impl Roller<L>,
        purpose: Purpose,
        [hit, critical]: [Mask<L>; 2],
        points: Int<L>,
    ) -> Int<L> {
        if rules.critical.enabled {
            let rolled = roller.roll(purpose.of(Use::Damage), hit & !critical, self.dice);
            let highest = Int::all(self.house_critical());
            roller.note(critical, Event::Damage(Part::Critical, highest));
            return critical.pick(highest, rolled).saturating_add(points);
        }
        let mut damage = roller.roll(purpose.of(Use::Damage), hit, self.dice) + points;
        if critical.any() {
            for again in 1..self.multiplier as usize {
                let rolled = roller.roll(purpose.of(Use::Damage).nth(again), critical, self.dice);
                damage = damage.saturating_add(critical.then(rolled + points));
            }
        }
        damage
    }
}

/// Whether sneak attack and energy dice are at their highest on a critical hit.
pub(crate) fn maximises_extra_dice(rules: &Keys) -> bool {
    rules.critical.enabled && rules.critical.extra_dice == ExtraDice::Max
}

/// Sneak attack or energy dice, in the `hit` lanes; a critical hit never multiplies them.
#[inline(always)]
pub(crate) fn extra<L: Lanes>(
    rules: &Keys,
    roller: &mut impl Roller<L>,
    purpose: Purpose,
    [hit, critical]: [Mask<L>; 2],
    dice: Dice,
) -> Int<L> {
    let highest = critical & Mask::all(maximises_extra_dice(rules));
    let rolled = roller.roll(purpose, hit & !highest, dice);
    hit.then(highest.pick(dice.highest() as i16, rolled))
}

/// At least 1, and then less damage reduction.
#[inline(always)]
pub(crate) fn reduced<L: Lanes>(damage: Int<L>, reduction: Int<L>) -> Int<L> {
    (damage.max(1) - reduction).max(0)
}
