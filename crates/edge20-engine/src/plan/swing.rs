//! Attacks, spells and flasks as the rules see them, with each target's defences worked out.

use edge20_model::Result;
use edge20_model::creature::{Creature, Rider, Save, Spell};
use edge20_model::notation::{Attack, Dice, Energy};
use edge20_model::rules::Flask;

use super::build::Builder;
use super::{CreatureSet, DamageDice, Field, Infliction, Resistance, Table, Weapon, table};

/// Anything that is aimed at a foe.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Swing {
    pub name: String,
    /// None for a spell that needs no attack roll.
    pub bonus: Option<i16>,
    pub ranged: bool,
    /// A weapon in the hand, which can be dropped.
    pub held: bool,
    /// Conditions, rage and Power Attack change only a weapon's damage.
    pub is_weapon: bool,
    pub two_handed: bool,
    /// What each point of Power Attack adds to its damage.
    pub power_attack: i16,
    pub wounding: bool,
    pub has_burst: bool,
    /// A touch, or an attack without damage: a hit carries its riders though it deals nothing.
    pub always_carries: bool,
    /// Each creature's AC against it.
    pub ac: Table,
    pub threat: i16,
    pub damage: DamageDice,
    /// To the weapon's part of the damage.
    pub resistance: Resistance,
    /// To each kind of energy that it adds.
    pub energy_resistances: Vec<Resistance>,
    /// A spell's save, and whether a success still takes half damage.
    pub save: Option<(Save, bool)>,
    /// Only half of a spell's damage meets `resistance`.
    pub half_energy: bool,
    /// A spell's touch attacks on each target.
    pub rays: usize,
    /// Those whom a spell is never aimed at.
    pub immune: CreatureSet,
    pub inflicts: Option<Infliction>,
    pub riders: Vec<PlannedRider>,
    pub splash: i16,
}

/// A rider, with its condition and each target's resistance worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedRider {
    pub name: String,
    pub save: Option<Save>,
    /// 1 for each creature that it passes over.
    pub immune: Table,
    pub damage: Option<Dice>,
    pub resistance: Resistance,
    pub con_damage: Option<Dice>,
    pub inflicts: Option<Infliction>,
    /// Its second bite: a place in [`super::Plan::delayed`].
    pub later: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Delayed {
    pub rider: PlannedRider,
    pub source: usize,
    pub rounds: i16,
    /// Bit `n` is a dose that takes effect after `n` more of the bearer's turns.
    pub pending: Field,
}

fn passes(attack: &Attack, lists: &[Vec<String>]) -> bool {
    lists.iter().any(|kinds| kinds.iter().all(|kind| attack.bypasses.contains(kind)))
}

impl Builder<'_> {
    fn armour(&self, touch: bool) -> Table {
        table(&self.creatures, |creature| creature.ac_against(touch))
    }

    fn against_energy(&self, kind: Energy) -> Resistance {
        let resistance = |c: &Creature| match c.immune.energy.contains(&kind) {
            true => i16::MAX,
            false => c.resistance.get(&kind).copied().unwrap_or(0),
        };
        let lethal = |c: &Creature| c.regeneration.iter().any(|r| r.lethal_energy.contains(&kind));
        Resistance {
            reduction: table(&self.creatures, resistance),
            lethal: self
                .creatures
                .iter()
                .any(lethal)
                .then(|| table(&self.creatures, |c| lethal(c).into())),
        }
    }

    fn against_weapon(&self, attack: &Attack) -> Resistance {
        let reduction = |c: &Creature| {
            if passes(attack, &c.reduction.passed_by) { 0 } else { c.reduction.points }
        };
        let lethal =
            |c: &Creature| c.regeneration.iter().any(|r| passes(attack, &r.lethal_weapons));
        Resistance {
            reduction: table(&self.creatures, reduction),
            lethal: self
                .creatures
                .iter()
                .any(lethal)
                .then(|| table(&self.creatures, |c| lethal(c).into())),
        }
    }

    fn rider(&mut self, source: usize, rider: &Rider) -> Result<PlannedRider> {
        let known = self.riders.iter().find(|(by, other, _)| *by == source && other == rider);
        if let Some((.., planned)) = known {
            return Ok(planned.clone());
        }
        let mut planned = PlannedRider {
            name: rider.name.clone(),
            save: rider.save,
            immune: table(&self.creatures, |c| {
                c.is_immune(&rider.kinds, rider.save, rider.works_on_objects).into()
            }),
            damage: rider.damage,
            resistance: self.against_energy(rider.energy),
            con_damage: rider.con_damage,
            inflicts: self.infliction(rider.condition.as_ref(), rider.rounds)?,
            later: None,
        };
        if let Some(later) = &rider.later {
            let (damage, con_damage) = (later.damage, later.con_damage);
            let again = PlannedRider { damage, con_damage, inflicts: None, ..planned.clone() };
            planned.later = Some(self.delayed.len());
            let pending = self.layout.field();
            self.delayed.push(Delayed { rider: again, source, rounds: later.rounds, pending });
        }
        if rider.con_damage.or(rider.later.as_ref().and_then(|later| later.con_damage)).is_some() {
            self.constitution_changes();
        }
        self.riders.push((source, rider.clone(), planned.clone()));
        Ok(planned)
    }

    pub(super) fn routine(&mut self, owner: usize, attacks: &[Attack]) -> Result<Vec<Swing>> {
        let creature = self.creatures[owner].clone();
        let paired =
            |attack: &&Attack| attacks.iter().filter(|other| other.name == attack.name).count() > 1;
        let claw = attacks.iter().find(|attack| attack.name.to_lowercase().contains("claw"));
        let renders = claw.or_else(|| attacks.iter().find(paired)).map(|attack| &attack.name);
        let mut swings = Vec::new();
        for attack in attacks {
            let mut damage = DamageDice::of(attack, creature.sneak).by_kind();
            damage.rend = creature.rend.filter(|_| renders == Some(&attack.name));
            let carries =
                |rider: &&Rider| rider.on.as_ref().is_none_or(|name| *name == attack.name);
            let riders =
                creature.riders.iter().filter(carries).map(|rider| self.rider(owner, rider));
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
                power_attack: if attack.is_light() { 0 } else { 1 + i16::from(attack.two_handed) },
                wounding: attack.wounding,
                has_burst: damage.has_burst(),
                always_carries: attack.touch || damage.is_harmless(),
                ac: self.armour(attack.touch),
                threat: attack.threat,
                resistance: match &damage.weapon_energy {
                    Some(energy) => self.against_energy(energy.kind),
                    None => self.against_weapon(attack),
                },
                energy_resistances: damage
                    .energy
                    .iter()
                    .map(|it| self.against_energy(it.kind))
                    .collect(),
                damage,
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
            rays: 1,
            ac: self.armour(true),
            threat: if damage.is_some() { 20 } else { 21 },
            damage: DamageDice {
                weapon: damage.map(|dice| Weapon { dice, enhancement: 0, multiplier: 2 }),
                ..DamageDice::default()
            },
            resistance: self.against_energy(energy),
            ..Swing::default()
        }
    }

    pub(super) fn spell(&mut self, caster: usize, name: &str, spell: &Spell) -> Result<Swing> {
        let mut touch = self.touch(name, spell.damage, spell.energy);
        touch.damage.sneak = self.creatures[caster].sneak.filter(|_| spell.damage.is_some());
        let is_immune = |creature: usize| {
            self.creatures[creature].is_immune(&spell.kinds, spell.save, spell.works_on_objects)
        };
        Ok(Swing {
            immune: CreatureSet::of(is_immune, self.creatures.len()),
            half_energy: spell.half_energy,
            rays: spell.rays as usize,
            bonus: spell.touch,
            ranged: spell.ranged || spell.touch.is_none(),
            save: spell.save.map(|save| (save, spell.half)),
            inflicts: self.infliction(spell.condition.as_ref(), spell.rounds)?,
            ..touch
        })
    }

    pub(super) fn flask(
        &mut self,
        thrower: usize,
        name: &str,
        flask: &Flask,
        bonus: i16,
    ) -> Result<Swing> {
        let riders = flask.riders.iter().map(|rider| self.rider(thrower, rider));
        Ok(Swing {
            bonus: Some(bonus),
            riders: riders.collect::<Result<_>>()?,
            splash: flask.splash,
            ..self.touch(name, Some(flask.damage), flask.energy)
        })
    }
}
