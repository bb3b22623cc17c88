//! The rules of a fight, each written once over lanes.

pub(crate) mod attack_roll;
pub(crate) mod bulk;
pub(crate) mod d20;
pub(crate) mod damage;
pub(crate) mod dice;
pub(crate) mod event;
pub(crate) mod hashed;
pub(crate) mod sneak;
pub(crate) mod stream;
pub(crate) mod uniform;
