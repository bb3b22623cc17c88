//! What a hit carries besides its damage.

use super::Named;
use crate::notation::{Dice, Energy};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rider {
    pub name: String,
    /// The attack that carries it, as in `Attack::name`; `None` for all of them.
    pub on: Option<String>,
    /// A success negates it.
    pub save: Option<Save>,
    pub poison: bool,
    pub damage: Option<Dice>,
    pub energy: Energy,
    pub con_damage: Option<Dice>,
    pub condition: Option<Named>,
    pub rounds: i16,
    pub later: Option<Later>,
}

/// A rider's second bite. It comes whatever the first save was, and allows the same save again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Later {
    /// 1 to 14.
    pub rounds: i16,
    pub damage: Option<Dice>,
    pub con_damage: Option<Dice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Save {
    pub kind: SaveKind,
    pub dc: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveKind {
    Fort,
    Reflex,
    Will,
}
