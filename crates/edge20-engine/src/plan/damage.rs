//! The dice of a hit, and how each creature stands up to them.

use edge20_model::notation::{Attack, Dice, Energy};

use super::Table;

/// The part of an attack that a critical hit changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weapon {
    pub dice: Dice,
    pub enhancement: i16,
    pub multiplier: i16,
}

/// Everything that a hit may roll for damage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DamageDice {
    pub weapon: Option<Weapon>,
    pub sneak: Option<Dice>,
    pub rend: Option<Dice>,
    pub energy: Vec<EnergyDice>,
}

/// An attack's dice of one kind of energy, which meet resistance together.
#[derive(Clone, Debug, PartialEq)]
pub struct EnergyDice {
    pub kind: Energy,
    /// Each with the number that tells it from the attack's other energy dice.
    pub dice: Vec<(usize, Dice)>,
}

/// How each creature stands up to one kind of damage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resistance {
    /// Damage reduction or energy resistance.
    pub reduction: Table,
    /// 1 for each creature that regenerates and that it can kill, if there is one.
    pub lethal: Option<Table>,
}

impl DamageDice {
    /// An attack's own dice, with its energy numbered as written.
    pub fn of(attack: &Attack, sneak: Option<Dice>) -> Self {
        let Attack { damage: dice, enhancement, multiplier, deals_damage, .. } = *attack;
        let mut energy = Vec::<EnergyDice>::new();
        for (nth, written) in attack.energy.iter().enumerate() {
            match energy.iter_mut().find(|known| known.kind == written.kind) {
                Some(known) => known.dice.push((nth, written.dice)),
                None => {
                    energy.push(EnergyDice { kind: written.kind, dice: vec![(nth, written.dice)] })
                }
            }
        }
        Self {
            weapon: deals_damage.then_some(Weapon { dice, enhancement, multiplier }),
            sneak: sneak.filter(|_| deals_damage),
            rend: None,
            energy,
        }
    }

    /// With its energy numbered kind by kind, which is how `DICE_VERSION` 1 rolls it in a fight.
    pub(super) fn by_kind(mut self) -> Self {
        self.energy.sort_by_key(|energy| energy.kind);
        for (nth, dice) in self.energy.iter_mut().flat_map(|energy| &mut energy.dice).enumerate() {
            dice.0 = nth;
        }
        self
    }

    pub fn is_harmless(&self) -> bool {
        self.weapon.is_none() && self.energy.is_empty()
    }

    /// The dice that a critical hit does not multiply.
    pub fn extra(&self) -> impl Iterator<Item = &Dice> {
        let energy = self.energy.iter().flat_map(|energy| &energy.dice);
        energy.map(|(_, dice)| dice).chain(&self.sneak).chain(&self.rend)
    }
}
