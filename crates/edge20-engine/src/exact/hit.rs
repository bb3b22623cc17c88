//! The damage of a hit and of a critical hit.

use edge20_model::rules::Keys;
use edge20_model::{Error, Result};

use super::distribution::Distribution;
use super::faces::Chances;
use crate::lanes::{Int, Mask, One};
use crate::rules::SingleAttack;
use crate::rules::damage::{Unrolled, reduced};

pub struct HitDamage {
    pub plain: Distribution,
    critical: Distribution,
}

impl HitDamage {
    pub fn new(keys: &Keys, attack: &SingleAttack, reduction: i16) -> Result<Self> {
        let damage = |critical| landed(keys, attack, reduction, critical);
        let (critical, plain) = (damage(true)?, damage(false)?);
        Ok(Self { plain, critical })
    }

    /// The mean of one attack, misses included.
    pub fn mean(&self, chances: Chances) -> f64 {
        (chances.hit - chances.critical) * self.plain.mean + chances.critical * self.critical.mean
    }

    pub fn per_attack(&self, chances: Chances) -> Distribution {
        Distribution::one_of(&[
            (1.0 - chances.hit, &Distribution::nothing()),
            (chances.hit - chances.critical, &self.plain),
            (chances.critical, &self.critical),
        ])
    }
}

/// Damage reduction holds against the weapon's part alone, unless that is energy.
fn landed(
    keys: &Keys,
    attack: &SingleAttack,
    reduction: i16,
    critical: bool,
) -> Result<Distribution> {
    let hit = attack.hit(Mask::all(true), Mask::all(critical));
    let (weapon, energy) = Unrolled::parts(keys, &attack.damage, &hit);
    let reduction = if attack.damage.weapon_energy.is_some() { 0 } else { reduction };
    let mut total = weapon.map_or(Ok(Distribution::nothing()), |part| rolled(&part, reduction))?;
    for part in &energy {
        total = total.plus(&rolled(part, 0)?);
        fits(total.highest as i32)?;
    }
    Ok(total)
}

fn rolled(part: &Unrolled, reduction: i16) -> Result<Distribution> {
    fits(part.fixed + part.dice.iter().map(|dice| dice.highest_dice()).sum::<i32>())?;
    Ok(Distribution::of(&part.dice, |faces| {
        let sum = Int::<One>::all((part.fixed + faces) as i16);
        reduced(sum.max(part.least), Int::all(reduction)).first() as usize
    }))
}

/// A fight saturates a larger hit, so its mean would not be the rules' own.
fn fits(highest: i32) -> Result<()> {
    if highest < i16::MAX.into() {
        return Ok(());
    }
    Err(Error::new("one hit of this attack could deal more than the limit of 32,766 damage")
        .with_fix("use fewer dice or a lower multiplier"))
}
