//! Sneak attack. By the SRD it takes a target that is exposed and not concealed. With edge, enough
//! edge is always a sneak attack, too little never is, and in between the target must be exposed.

use edge20_model::rules::{Keys, Mode};

use crate::lanes::{Int, Lanes, Mask};

/// Whether a hit on a target that is not immune to critical hits is a sneak attack.
/// `exposed`: the target has lost its Dexterity, or the attacker flanks it in melee.
#[inline(always)]
pub fn applies<L: Lanes>(
    rules: &Keys,
    edge: Int<L>,
    exposed: Mask<L>,
    miss_chance: Int<L>,
) -> Mask<L> {
    if rules.edge.mode == Mode::Off {
        return exposed & miss_chance.is(0);
    }
    (edge.at_least(rules.sneak.always_from) | exposed) & edge.above(rules.sneak.never_from)
}
