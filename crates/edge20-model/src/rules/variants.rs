//! The library of variants, each a layer that loads by its name.

use crate::input::{Result, fold, unknown};

/// A short rules file that ships with edge20.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct RuleVariant {
    /// As in `--rules edge+bell-curve`.
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! variants {
    ($($name:literal)*) => {
        &[$(RuleVariant {
            name: $name,
            text: include_str!(concat!("../../rules/variants/", $name, ".toml")),
        }),*]
    };
}

impl RuleVariant {
    /// The whole library.
    pub const ALL: &[Self] = variants! {
        "2d10" "advantage" "armour-as-dr" "bell-curve" "cleave" "condition-track" "escalation-die"
        "massive-damage-by-con" "morale" "shaking-criticals" "vitality-and-wounds"
    };

    /// The variant of this name, whatever its letter case.
    pub fn named(name: &str) -> Result<Self> {
        let wanted = fold(name).replace("armor", "armour");
        let found = Self::ALL.iter().find(|variant| fold(variant.name) == wanted);
        found.copied().ok_or_else(|| unknown("variant", name, Self::ALL.iter().map(|it| it.name)))
    }

    /// What it does, in a line.
    pub fn about(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}
