//! How an attacker and its target stand.
//!
//! The roll needs the target's AC less the attack bonus, after both creatures' flat points, and
//! has the sum of their steps as its edge. A target that has lost its Dexterity loses it from its
//! AC only when edge is off; otherwise the condition's steps stand for that. Of several miss
//! chances, the highest counts.

use edge20_model::rules::{Keys, Mode};

use super::d20::uncancelled;
use super::prelude::*;
use super::sneak;
use crate::plan::Ladder;

/// What the attacker brings, its conditions included.
pub(super) struct Attacker<L: Lanes> {
    pub bonus: Int<L>,
    pub steps: Int<L>,
    pub leans: Int<L>,
    pub miss_chance: Int<L>,
    pub damage_points: Int<L>,
    /// In melee.
    pub flanks: Mask<L>,
    pub has_sneak_attack: bool,
}

/// What the target brings. Its points and steps count in the attacker's favour.
pub(super) struct Target<L: Lanes> {
    pub ac: Int<L>,
    pub dex_to_ac: Int<L>,
    pub lost_dex: Mask<L>,
    pub points: Int<L>,
    pub steps: Int<L>,
    pub leans: Int<L>,
    pub miss_chance: Int<L>,
    /// Not immune to critical hits.
    pub vulnerable: Mask<L>,
}

#[derive(Clone, Copy)]
pub(super) struct Stance<L: Lanes> {
    pub challenge: Challenge<L>,
    pub miss_chance: Int<L>,
    pub damage_points: Int<L>,
    pub sneak: Mask<L>,
    pub vulnerable: Mask<L>,
}

#[inline(always)]
pub(super) fn uses_flat_footed_ac(ladder: &Ladder) -> bool {
    ladder.mode == Mode::Off
}

impl<L: Lanes> Stance<L> {
    #[inline(always)]
    pub fn new(rules: &Keys, ladder: &Ladder, attacker: &Attacker<L>, target: &Target<L>) -> Self {
        let mut need = target.ac - attacker.bonus - target.points;
        if uses_flat_footed_ac(ladder) {
            need -= target.lost_dex.then(target.dex_to_ac);
        }
        let steps = uncancelled(attacker.steps + target.steps, attacker.leans | target.leans);
        let challenge = Challenge::new(ladder, need, steps, true);
        let miss_chance = attacker.miss_chance.max(target.miss_chance);

        let mut sneak = Mask::all(false);
        if attacker.has_sneak_attack {
            let exposed = target.lost_dex | attacker.flanks;
            sneak = target.vulnerable & sneak::applies(rules, challenge.edge, exposed, miss_chance);
        }
        let (damage_points, vulnerable) = (attacker.damage_points, target.vulnerable);
        Self { challenge, miss_chance, damage_points, sneak, vulnerable }
    }
}
