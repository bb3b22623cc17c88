//! What a hit carries besides its damage: a short way to write an effect `on = "hit"`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::abilities::Immunity;
use super::{EffectKind, Named};
use crate::effect::{Effect, Moment, Receiver};
use crate::formula::Formula;
use crate::input::{Error, Result, is_default};
use crate::notation::{Dice, Energy};

const POISON: EffectKind = EffectKind(Immunity::Poison);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "RiderKeys", into = "RiderKeys")]
pub struct Rider {
    pub name: String,
    /// The attack that carries it, as in `Attack::name`; `None` for all of them.
    pub on: Option<String>,
    /// A success negates it.
    pub save: Option<Save>,
    pub kinds: Vec<EffectKind>,
    pub works_on_objects: bool,
    pub damage: Option<Dice>,
    pub energy: Energy,
    pub con_damage: Option<Dice>,
    pub condition: Option<Named>,
    pub rounds: i16,
    pub later: Option<Later>,
}

impl Rider {
    /// What it does as it hits.
    pub fn effect(&self) -> Effect {
        Effect {
            condition: self.condition.clone(),
            rounds: Some(Formula::new(self.rounds)),
            ..self.dealing(self.damage, self.con_damage)
        }
    }

    /// Its second bite, and the rounds until then.
    pub fn later_effect(&self) -> Option<(Effect, i16)> {
        self.later.as_ref().map(|it| (self.dealing(it.damage, it.con_damage), it.rounds))
    }

    fn dealing(&self, damage: Option<Dice>, con_damage: Option<Dice>) -> Effect {
        Effect {
            on: Some(Moment::Hit),
            to: Receiver::Other,
            kinds: self.kinds.clone(),
            save: self.save.map(|save| save.kind),
            dc: self.save.map(|save| Formula::new(save.dc)),
            works_on_objects: self.works_on_objects,
            damage: damage.map(Formula::new),
            energy: self.energy,
            con_damage: con_damage.map(Formula::new),
            ..Effect::default()
        }
    }
}

/// A rider's second bite. It comes whatever the first save was, and allows the same save again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Later {
    /// Rounds after the hit.
    #[schemars(range(min = 1, max = 14))]
    pub rounds: i16,
    /// Damage, of the rider's energy.
    pub damage: Option<Dice>,
    /// Constitution damage.
    pub con_damage: Option<Dice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Save {
    pub kind: SaveKind,
    pub dc: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SaveKind {
    #[serde(alias = "fortitude")]
    Fort,
    #[serde(alias = "ref")]
    Reflex,
    Will,
}

impl Save {
    /// Joins the keys `save` and `dc`, neither of which means anything alone.
    fn from_keys(kind: Option<SaveKind>, dc: Option<i16>) -> Result<Option<Self>> {
        match (kind, dc) {
            (Some(kind), Some(dc)) => Ok(Some(Self { kind, dc })),
            (None, None) => Ok(None),
            (Some(_), None) => Err(Error::new("`save` needs a `dc`").with_fix("add dc = 15")),
            (None, Some(_)) => Err(Error::new("`dc` needs a `save`")
                .with_fix(r#"add save = "fort", "reflex" or "will""#)),
        }
    }
}

/// What a hit carries besides its damage.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct RiderKeys {
    /// What the log calls it.
    name: Option<String>,
    /// The attack that carries it, such as "bite". Without this, all of them do.
    on: Option<String>,
    /// The save that negates it.
    save: Option<SaveKind>,
    /// That save's DC.
    #[schemars(range(min = -1000, max = 1000))]
    dc: Option<i16>,
    /// What immunities stop it: "poison", "paralysis". Without this, what its name tells.
    kinds: Option<Vec<EffectKind>>,
    /// Whether it is a poison, whatever its name and `kinds`.
    poison: Option<bool>,
    /// Whether its Fortitude save is asked of a creature without Constitution too.
    #[serde(default, skip_serializing_if = "is_default")]
    works_on_objects: bool,
    /// Further damage.
    damage: Option<Dice>,
    /// That damage's kind.
    #[serde(default, skip_serializing_if = "is_default")]
    energy: Energy,
    /// Constitution damage.
    con_damage: Option<Dice>,
    /// A condition that it gives.
    condition: Option<Named>,
    /// How long the condition lasts; 1 if not given.
    #[schemars(range(min = 1, max = 1000))]
    rounds: Option<i16>,
    /// A second bite, some rounds later.
    later: Option<Later>,
}

impl TryFrom<RiderKeys> for Rider {
    type Error = Error;

    fn try_from(keys: RiderKeys) -> Result<Self> {
        let RiderKeys { name, on, damage, energy, con_damage, condition, later, .. } = keys;
        let bites_later = later.as_ref().is_some_and(|l| l.damage.or(l.con_damage).is_some());
        if damage.or(con_damage).is_none() && condition.is_none() && !bites_later {
            return Err(Error::new("this rider does nothing")
                .with_fix("give it `damage`, `con_damage` or a `condition`"));
        }
        let name = name.or_else(|| Some(condition.as_ref()?.name.clone()));
        let name = name.unwrap_or_else(|| "rider".into());
        let mut kinds = keys.kinds.unwrap_or_else(|| EffectKind::of_name(&name));
        if let Some(poison) = keys.poison.filter(|&is| is != kinds.contains(&POISON)) {
            kinds.retain(|kind| *kind != POISON);
            kinds.extend(poison.then_some(POISON));
        }
        let works_on_objects = keys.works_on_objects;
        let (save, rounds) = (Save::from_keys(keys.save, keys.dc)?, keys.rounds.unwrap_or(1));
        Ok(Self {
            name,
            on,
            save,
            kinds,
            works_on_objects,
            damage,
            energy,
            con_damage,
            condition,
            rounds,
            later,
        })
    }
}

impl From<Rider> for RiderKeys {
    fn from(rider: Rider) -> Self {
        let Rider {
            name,
            on,
            save,
            kinds,
            works_on_objects,
            damage,
            energy,
            con_damage,
            condition,
            rounds,
            later,
        } = rider;
        let named = EffectKind::of_name(&name);
        let poison = kinds.contains(&POISON);
        Self {
            poison: (poison || named.contains(&POISON)).then_some(poison),
            kinds: (kinds != named).then_some(kinds),
            works_on_objects,
            name: Some(name),
            on,
            save: save.map(|save| save.kind),
            dc: save.map(|save| save.dc),
            damage,
            energy,
            con_damage,
            rounds: (condition.is_some() || rounds != 1).then_some(rounds),
            condition,
            later,
        }
    }
}
