//! Kinds of spell and rider, and who is immune to them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::abilities::Immunity;
use super::{Creature, Save, SaveKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum EffectKind {
    Poison,
    Paralysis,
    Sleep,
    MindAffecting,
}

impl EffectKind {
    pub(super) const ALL: [(Self, Immunity); 4] = [
        (Self::Poison, Immunity::Poison),
        (Self::Paralysis, Immunity::Paralysis),
        (Self::Sleep, Immunity::Sleep),
        (Self::MindAffecting, Immunity::MindAffecting),
    ];

    /// The kinds that an effect's name tells, for a file that lists none.
    pub(super) fn of_name(name: &str) -> Vec<Self> {
        let name = name.to_lowercase();
        let words: Vec<_> = name.split(|c: char| !c.is_alphabetic()).collect();
        let told = [
            (Self::Poison, &["poison", "venom"][..]),
            (Self::Paralysis, &["paraly"]),
            (Self::Sleep, &["sleep", "slumber"]),
            (Self::MindAffecting, &["fear", "fright"]),
        ];
        let says = |stem: &&str| words.iter().any(|word| word.starts_with(stem));
        told.iter().filter(|(_, stems)| stems.iter().any(says)).map(|(kind, _)| *kind).collect()
    }
}

impl Creature {
    /// Whether a spell or rider passes it over. Without Constitution it is immune to whatever allows
    /// a Fortitude save, unless that `works_on_objects`.
    pub fn is_immune(
        &self,
        kinds: &[EffectKind],
        save: Option<Save>,
        works_on_objects: bool,
    ) -> bool {
        let on_the_body = save.is_some_and(|save| save.kind == SaveKind::Fort) && !works_on_objects;
        on_the_body && self.con.is_none()
            || kinds.iter().any(|kind| self.immune.effects.contains(kind))
    }

    /// Whether no spell or rider can give it this condition. Being shaken is fear.
    pub fn cannot_become(&self, condition: &str) -> bool {
        match condition {
            "stunned" => self.immune.stun,
            "fatigued" | "exhausted" => self.con.is_none(),
            "shaken" => self.immune.effects.contains(&EffectKind::MindAffecting),
            _ => false,
        }
    }
}
