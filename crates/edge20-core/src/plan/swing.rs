//! Attacks, spells and flasks as the kernel sees them, with each target's defences worked out.

use super::build::Builder;
use super::{Field, Infliction, Table, table};
use crate::Result;
use crate::kernel::damage::Weapon;
use crate::notation::{Attack, Dice, Energy};
use crate::rules::{Flask, Mode};
use crate::scenario::{Creature, Rider, Save, Spell};

/// How each creature stands up to one kind of damage.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Harm {
    /// Damage reduction or energy resistance.
    pub reduction: Table,
    /// 1 for each creature that regenerates and that it can kill, if there is one.
    pub lethal: Option<Table>,
}

/// Anything that is aimed at a foe.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Swing {
    pub name: String,
    /// None for a spell that needs no attack roll.
    pub bonus: Option<i16>,
    pub ranged: bool,
    /// A weapon in the hand, which can be dropped.
    pub held: bool,
    /// Conditions, rage and Power Attack change only a weapon's damage.
    pub is_weapon: bool,
    pub two_handed: bool,
    pub wounding: bool,
    /// The target's AC with its Dexterity, and without.
    pub ac: [Table; 2],
    pub threat: i16,
    pub weapon: Option<Weapon>,
    pub harm: Harm,
    pub energy: Vec<(Vec<Dice>, Harm)>,
    pub sneak: Option<Dice>,
    pub rend: Option<Dice>,
    /// A spell's save, and whether a success still takes half damage.
    pub save: Option<(Save, bool)>,
    pub inflicts: Option<Infliction>,
    pub riders: Vec<Carried>,
    pub splash: i16,
}

/// A rider.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Carried {
    pub name: String,
    pub save: Option<Save>,
    pub poison: bool,
    pub damage: Option<Dice>,
    pub harm: Harm,
    pub con_damage: Option<Dice>,
    pub inflicts: Option<Infliction>,
    /// Its second bite: a place in [`super::Plan::delayed`].
    pub later: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Delayed {
    pub rider: Carried,
    pub source: usize,
    pub rounds: i16,
    /// Bit `n` is a dose that takes effect after `n` more of the bearer's turns.
    pub pending: Field,
}

fn passes(attack: &Attack, lists: &[Vec<String>]) -> bool {
    let has =
        |kind: &String| attack.bypasses.contains(kind) || kind == "magic" && attack.enhancement > 0;
    lists.iter().any(|kinds| kinds.iter().all(has))
}

impl Builder<'_> {
    fn armour(&self, touch: bool) -> [Table; 2] {
        let with_dex = |c: &Creature| if touch { c.touch_ac } else { c.ac };
        // With edge on, losing Dexterity is steps for the attacker and leaves AC alone.
        let dex = |c: &Creature| {
            if self.rules.keys.edge.mode == Mode::Off { c.ac - c.flat_footed_ac } else { 0 }
        };
        [table(&self.creatures, with_dex), table(&self.creatures, |c| with_dex(c) - dex(c))]
    }

    fn energy_harm(&self, kind: Energy) -> Harm {
        let resistance = |c: &Creature| match c.immune.energy.contains(&kind) {
            true => i16::MAX,
            false => c.resistance.get(&kind).copied().unwrap_or(0),
        };
        let lethal = |c: &Creature| c.regeneration.iter().any(|r| r.lethal_energy.contains(&kind));
        Harm {
            reduction: table(&self.creatures, resistance),
            lethal: self
                .creatures
                .iter()
                .any(lethal)
                .then(|| table(&self.creatures, |c| lethal(c).into())),
        }
    }

    fn weapon_harm(&self, attack: &Attack) -> Harm {
        let reduction = |c: &Creature| {
            if passes(attack, &c.reduction.passed_by) { 0 } else { c.reduction.points }
        };
        let lethal =
            |c: &Creature| c.regeneration.iter().any(|r| passes(attack, &r.lethal_weapons));
        Harm {
            reduction: table(&self.creatures, reduction),
            lethal: self
                .creatures
                .iter()
                .any(lethal)
                .then(|| table(&self.creatures, |c| lethal(c).into())),
        }
    }

    fn carried(&mut self, source: usize, rider: &Rider) -> Result<Carried> {
        let known = self.riders.iter().find(|(by, other, _)| *by == source && other == rider);
        if let Some((.., carried)) = known {
            return Ok(carried.clone());
        }
        let mut carried = Carried {
            name: rider.name.clone(),
            save: rider.save,
            poison: rider.poison,
            damage: rider.damage,
            harm: self.energy_harm(rider.energy),
            con_damage: rider.con_damage,
            inflicts: self.infliction(rider.condition.as_ref(), rider.rounds)?,
            later: None,
        };
        if let Some(later) = &rider.later {
            let (damage, con_damage) = (later.damage, later.con_damage);
            let again = Carried { damage, con_damage, inflicts: None, ..carried.clone() };
            carried.later = Some(self.delayed.len());
            let pending = self.layout.field();
            self.delayed.push(Delayed { rider: again, source, rounds: later.rounds, pending });
        }
        if rider.con_damage.or(rider.later.as_ref().and_then(|later| later.con_damage)).is_some() {
            self.constitution_changes();
        }
        self.riders.push((source, rider.clone(), carried.clone()));
        Ok(carried)
    }

    pub(super) fn routine(&mut self, owner: usize, attacks: &[Attack]) -> Result<Vec<Swing>> {
        let creature = self.creatures[owner].clone();
        let paired =
            |attack: &&Attack| attacks.iter().filter(|other| other.name == attack.name).count() > 1;
        let claw = attacks.iter().find(|attack| attack.name.to_lowercase().contains("claw"));
        let renders = claw.or_else(|| attacks.iter().find(paired)).map(|attack| &attack.name);
        let mut swings = Vec::new();
        for attack in attacks {
            let mut kinds: Vec<_> = attack.energy.iter().map(|energy| energy.kind).collect();
            kinds.sort();
            kinds.dedup();
            let dice_of =
                |kind| attack.energy.iter().filter(|e| e.kind == kind).map(|e| e.dice).collect();
            let energy =
                kinds.into_iter().map(|kind| (dice_of(kind), self.energy_harm(kind))).collect();
            let carries =
                |rider: &&Rider| rider.on.as_ref().is_none_or(|name| *name == attack.name);
            let riders =
                creature.riders.iter().filter(carries).map(|rider| self.carried(owner, rider));
            let riders = riders.collect::<Result<_>>()?;
            if attack.wounding && !self.rules.keys.bleeders.enabled {
                self.constitution_changes();
            }
            swings.push(Swing {
                name: attack.name.clone(),
                bonus: Some(attack.bonus),
                ranged: attack.ranged,
                held: !attack.natural,
                is_weapon: true,
                two_handed: attack.two_handed,
                wounding: attack.wounding,
                ac: self.armour(attack.touch),
                threat: attack.threat,
                weapon: attack.deals_damage.then(|| Weapon::of(attack)),
                harm: self.weapon_harm(attack),
                energy,
                sneak: creature.sneak.filter(|_| attack.deals_damage),
                rend: creature.rend.filter(|_| renders == Some(&attack.name)),
                riders,
                ..Swing::default()
            });
        }
        Ok(swings)
    }

    /// What spells and flasks share: a touch attack that threatens on a 20 for double damage.
    fn touch(&self, name: &str, damage: Option<Dice>, energy: Energy) -> Swing {
        Swing {
            name: name.to_owned(),
            ranged: true,
            ac: self.armour(true),
            threat: if damage.is_some() { 20 } else { 21 },
            weapon: damage.map(|dice| Weapon { dice, enhancement: 0, multiplier: 2 }),
            harm: self.energy_harm(energy),
            ..Swing::default()
        }
    }

    pub(super) fn spell(&mut self, caster: usize, name: &str, spell: &Spell) -> Result<Swing> {
        Ok(Swing {
            bonus: spell.touch,
            ranged: spell.ranged || spell.touch.is_none(),
            sneak: self.creatures[caster].sneak.filter(|_| spell.damage.is_some()),
            save: spell.save.map(|save| (save, spell.half)),
            inflicts: self.infliction(spell.condition.as_ref(), spell.rounds)?,
            ..self.touch(name, spell.damage, spell.energy)
        })
    }

    pub(super) fn flask(
        &mut self,
        thrower: usize,
        name: &str,
        flask: &Flask,
        bonus: i16,
    ) -> Result<Swing> {
        let riders = flask.riders.iter().map(|rider| self.carried(thrower, rider));
        Ok(Swing {
            bonus: Some(bonus),
            riders: riders.collect::<Result<_>>()?,
            splash: flask.splash,
            ..self.touch(name, Some(flask.damage), flask.energy)
        })
    }
}
