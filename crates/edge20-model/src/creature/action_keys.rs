//! An entry of an action list, as a file gives it.

use std::fmt;
use std::str::FromStr;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::triggers::When;
use super::{Action, Activity, Cost, EffectKind, Named, SaveKind, Spell, Trade};
use crate::effect::{Effect, Receiver};
use crate::formula::Formula;
use crate::input::{Error, Place, Placed, Result, toml_value, written_as_text};
use crate::notation::{Dice, Energy};

/// Something to do instead of a plain attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ActionKeys {
    /// What it does.
    #[serde(rename = "do")]
    pub verb: Verb,
    /// What the log calls it, such as "fireball".
    pub name: Option<String>,
    /// Triggers joined by "and": "an ally is dying", "round 1". Without this, always.
    pub when: Option<Placed<When>>,
    /// Uses in a day; without this, no limit.
    #[schemars(range(min = 0, max = 1000))]
    pub uses: Option<i16>,
    /// The level of a true spell, which takes a slot and needs concentration.
    #[schemars(range(min = 0, max = 9))]
    pub level: Option<i16>,
    /// The turns that pass before it can be used again, such as "1d4".
    pub recharge: Option<Formula>,
    /// heal, potion: the hit points restored.
    pub amount: Option<Dice>,
    /// spell: whom it is cast on: "foes" (the default), "self", "allies" or "side".
    pub to: Option<Receiver>,
    /// spell: its damage.
    pub damage: Option<Formula>,
    /// spell: the kind of that damage.
    pub energy: Option<Energy>,
    /// spell: whether only half of the damage is of that kind, as with flame strike.
    pub half_energy: Option<bool>,
    /// spell: what immunities stop it: "mind-affecting". Without this, what its name tells.
    pub kinds: Option<Vec<EffectKind>>,
    /// spell: whether its Fortitude save is asked of a creature without Constitution too.
    pub works_on_objects: Option<bool>,
    /// spell: the save that it allows.
    pub save: Option<SaveKind>,
    /// spell: that save's DC.
    #[schemars(range(min = -1000, max = 1000))]
    pub dc: Option<Formula>,
    /// spell: whether a save halves the damage (the default) or negates it.
    pub half: Option<bool>,
    /// spell: how many creatures it catches; 1 if not given.
    #[schemars(range(min = 1, max = 64))]
    pub targets: Option<i16>,
    /// spell: the bonus of the touch attack that it needs.
    #[schemars(range(min = -1000, max = 1000))]
    pub touch: Option<i16>,
    /// spell: how many such attacks it makes on a target, each for the `damage`; 1 if not given.
    #[schemars(range(min = 1, max = 10))]
    pub rays: Option<i16>,
    /// spell: whether that touch attack is ranged (the default).
    pub ranged: Option<bool>,
    /// spell: a condition that it gives.
    pub condition: Option<Named>,
    /// spell, rage: how long the condition or the rage lasts; 1 round for a spell if not given.
    #[schemars(range(min = 1, max = 1000))]
    pub rounds: Option<Formula>,
    /// spell: a condition that it ends, or takes `by` levels off.
    pub cure: Option<Named>,
    /// spell: the levels that it gives or cures.
    pub by: Option<Formula>,
    /// spell: magical healing.
    pub heal: Option<Formula>,
    /// spell: Constitution damage.
    pub con_damage: Option<Formula>,
    /// spell: added to the target's bleeding.
    pub bleed: Option<Formula>,
    /// spell: added to the target's own numbers: { wounds = -2 }.
    pub add: Option<IndexMap<String, Formula>>,
    /// spell: whether the target falls to -1 hit points.
    pub drop: Option<bool>,
    /// spell: whether the target dies.
    pub kill: Option<bool>,
    /// throw: the flask.
    pub item: Option<Named>,
    /// throw: the ranged attack bonus.
    #[schemars(range(min = -1000, max = 1000))]
    pub bonus: Option<i16>,
    /// power-attack: the points traded, or "best".
    pub trade: Option<TradeKey>,
    /// power-attack: the most that "best" trades, which is the base attack bonus.
    #[schemars(range(min = 1, max = 100))]
    pub up_to: Option<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Attack,
    Aim,
    FirstAid,
    Heal,
    Potion,
    #[serde(alias = "cast")]
    Spell,
    Throw,
    CoupDeGrace,
    FinishOff,
    Rage,
    PowerAttack,
    FightDefensively,
}

impl Verb {
    /// Its keys, besides those that every action has.
    fn keys(self) -> &'static str {
        match self {
            Self::Heal => "amount level",
            Self::Potion => "amount",
            Self::Spell => {
                "level damage energy half_energy kinds works_on_objects save dc half targets touch \
                 rays ranged condition rounds to cure by heal con_damage bleed add drop kill"
            }
            Self::Throw => "item bonus",
            Self::Rage => "rounds",
            Self::PowerAttack => "trade up_to",
            _ => "",
        }
    }
}

/// `None` is "best".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TradeKey(Option<i16>);

impl FromStr for TradeKey {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().parse() {
            Ok(points @ 1..=100) => Ok(Self(Some(points))),
            _ if text.trim().eq_ignore_ascii_case("best") => Ok(Self(None)),
            _ => {
                Err(Error::new(format!("`trade` must be from 1 to 100, or \"best\", not `{text}`")))
            }
        }
    }
}

impl fmt::Display for TradeKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map_or("best".into(), |points| points.to_string()))
    }
}

written_as_text!(TradeKey, {
    "anyOf": [{ "type": "integer", "minimum": 1, "maximum": 100 }, { "const": "best" }]
});

fn needed<T>(value: Option<T>, example: &str) -> Result<T> {
    let key = example.split(' ').next().unwrap_or(example);
    value.ok_or_else(|| {
        Error::new(format!("this action needs `{key}`")).with_fix(format!("add {example}"))
    })
}

impl ActionKeys {
    /// The action, for a creature of this level.
    pub fn build(&self, level: i16, place: &Place) -> Result<Action> {
        let written = toml_value(self);
        let verb = written["do"].as_str().unwrap_or_default();
        let takes = format!("do name when uses recharge {}", self.verb.keys());
        let mut given = written.as_table().into_iter().flat_map(|table| table.keys());
        if let Some(key) = given.find(|key| !takes.split(' ').any(|taken| taken == *key)) {
            return Err(Error::new(format!("`{key}` means nothing to do = \"{verb}\""))
                .with_fix(format!("its keys are: {}", takes.trim().replace(' ', ", "))));
        }
        let thrown = self.item.as_ref().map(|item| item.name.clone());
        Ok(Action {
            name: self.name.clone().or(thrown).unwrap_or_else(|| verb.replace('-', " ")),
            place: place.clone(),
            when: self.when.as_ref().map(|when| when.value.at(&when.place)).unwrap_or_default(),
            cost: Cost {
                uses: self.uses,
                spell_level: self.level,
                recharge: self.recharge.clone(),
            },
            activity: self.activity(level)?,
        })
    }

    fn activity(&self, level: i16) -> Result<Activity> {
        let amount = || needed(self.amount, "amount = \"1d8+1\"");
        Ok(match self.verb {
            Verb::Attack => Activity::Attack,
            Verb::Aim => Activity::Aim,
            Verb::FirstAid => Activity::FirstAid,
            Verb::Heal => Activity::Heal { amount: amount()? },
            Verb::Potion => Activity::Potion { amount: amount()? },
            Verb::Spell => Activity::Spell(Box::new(self.spell()?)),
            Verb::Throw => Activity::Throw {
                item: needed(self.item.clone(), "item = \"alchemist's fire\"")?,
                bonus: needed(self.bonus, "bonus = 4, the ranged attack bonus")?,
            },
            Verb::CoupDeGrace => Activity::CoupDeGrace,
            Verb::FinishOff => Activity::FinishOff,
            Verb::Rage => {
                let rounds = self.rounds.as_ref().map(|rounds| {
                    rounds.number().ok_or_else(|| Error::new("a rage's `rounds` is a whole number"))
                });
                Activity::Rage { rounds: rounds.transpose()? }
            }
            Verb::FightDefensively => Activity::FightDefensively,
            Verb::PowerAttack => Activity::PowerAttack(match self.trade {
                Some(TradeKey(Some(points))) => Trade::Fixed(points),
                _ => {
                    let most = self.up_to.or((level > 0).then_some(level.min(100)));
                    Trade::Best { most: needed(most, "up_to = 5, the base attack bonus")? }
                }
            }),
        })
    }

    fn spell(&self) -> Result<Spell> {
        let effect = self.effect();
        if !effect.has_other_results() {
            return Err(Error::new("this spell does nothing").with_fix(
                "give it `damage`, a `condition`, `heal`, `cure`, `bleed`, `add`, `drop` or `kill`",
            ));
        }
        effect.check_results()?;
        if self.to == Some(Receiver::Other) {
            return Err(Error::new("a spell has no `other` to be cast on")
                .with_fix("write to = \"foes\", \"self\", \"allies\" or \"side\""));
        }
        if effect.to != Receiver::Foes && (self.touch.is_some() || self.half_energy.is_some()) {
            return Err(Error::new("`touch` and `half_energy` are for a spell on foes"));
        }
        if self.rays.is_some() {
            needed(self.touch, "touch = 5, the bonus of each ray's touch attack")?;
        }
        if self.half_energy == Some(true) {
            needed(self.energy, "energy = \"fire\"")?;
        }
        Ok(Spell {
            effect,
            half_energy: self.half_energy == Some(true),
            rays: self.rays.unwrap_or(1),
            targets: self.targets.unwrap_or(1),
            touch: self.touch,
            ranged: self.ranged.unwrap_or(true),
        })
    }

    fn effect(&self) -> Effect {
        let Self { save, dc, damage, con_damage, heal, bleed, cure, condition, by, .. } =
            self.clone();
        let named = || EffectKind::of_name(self.name.as_deref().unwrap_or_default());
        let rounds = || self.rounds.clone().unwrap_or_else(|| Formula::new(1));
        Effect {
            to: self.to.unwrap_or(Receiver::Foes),
            kinds: self.kinds.clone().unwrap_or_else(named),
            half: self.half != Some(false) && save.is_some() && damage.is_some(),
            works_on_objects: self.works_on_objects == Some(true),
            energy: self.energy.filter(|_| damage.is_some()).unwrap_or_default(),
            add: self.add.clone().unwrap_or_default(),
            rounds: condition.is_some().then(rounds),
            drop: self.drop == Some(true),
            kill: self.kill == Some(true),
            save,
            dc,
            damage,
            con_damage,
            heal,
            bleed,
            cure,
            condition,
            by,
            ..Effect::default()
        }
    }
}
