//! The damage of a hit and of a critical hit.

use super::distribution::Distribution;
use super::faces::{Chances, Loaded};
use crate::kernel::bulk::Standing;
use crate::kernel::damage::{self, Weapon};
use crate::kernel::dice::{Occasion, Purpose, Use};
use crate::lanes::{Int, Mask, One};
use crate::rules::Keys;
use crate::{Error, Result};

pub(super) struct HitDamage {
    pub plain: Distribution,
    critical: Distribution,
}

impl HitDamage {
    pub fn new(keys: &Keys, standing: &Standing, reduction: i16) -> Result<Self> {
        let damage = |critical| landed(keys, standing, reduction, critical);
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

fn landed(
    keys: &Keys,
    standing: &Standing,
    reduction: i16,
    critical: bool,
) -> Result<Distribution> {
    let attack = standing.attack;
    let purpose = Purpose::new(Occasion::Swing(0), Use::Damage);
    let lanes = [Mask::<One>::all(true), Mask::all(critical)];
    let mut total = Distribution::nothing();
    if attack.deals_damage {
        let (dice, points) = (&mut Loaded::for_damage(), Int::all(standing.damage_points));
        let mut fixed = Weapon::of(attack).roll(keys, dice, purpose, lanes, points);
        if let Some(sneak) = standing.sneak {
            fixed = fixed.saturating_add(damage::extra(keys, dice, purpose, lanes, sneak));
        }
        let fixed = i32::from(fixed.first());
        fits(fixed + dice.asked.iter().map(|dice| dice.highest_dice()).sum::<i32>())?;
        total = Distribution::of(&dice.asked, |faces| {
            let rolled = Int::<One>::all((fixed + faces) as i16);
            damage::reduced(rolled, Int::all(reduction)).first() as usize
        });
    }
    for energy in &attack.energy {
        let dice = &mut Loaded::for_damage();
        let fixed = i32::from(damage::extra(keys, dice, purpose, lanes, energy.dice).first());
        total = total.plus(&Distribution::of(&dice.asked, |faces| (fixed + faces).max(0) as usize));
        fits(total.highest as i32)?;
    }
    Ok(total)
}

/// The kernel saturates a larger hit, so its mean would not be the rules' own.
fn fits(highest: i32) -> Result<()> {
    if highest < i16::MAX.into() {
        return Ok(());
    }
    Err(Error::new("one hit of this attack could deal more than the limit of 32,766 damage")
        .with_fix("use fewer dice or a lower multiplier"))
}
