//! One attack in a fight: the stance, the roll, a second roll if fate is spent, and then the
//! fumble or the hit.

use super::attack_roll::AttackRoll;
use super::damage::Hit;
use super::prelude::*;
use super::stance::{Attacker, Stance, Target};
use crate::plan::Swing;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Makes one attack, adding the rend in the `rend` lanes. Returns the lanes that hit.
    #[inline(always)]
    pub(super) fn attack(
        &mut self,
        attacker: usize,
        swing: &Swing,
        target: &Who<L>,
        occasion: Occasion,
        [lanes, rend]: [Mask<L>; 2],
    ) -> Mask<L> {
        common!({
            let (plan, purpose) = (self.plan, Purpose::new(occasion, Use::Attack));
            let target = &self.bounded_one(target);
            let (stance, conditions) = self.stance(attacker, swing, target);
            let (with, index) = (&*swing.name, target.index);
            self.dice.note(lanes, Event::Attack { attacker, with, target: index, conditions });
            let mut roll = AttackRoll {
                challenge: stance.challenge,
                kept: plan.ladder.roll(&mut self.dice, purpose, lanes, &stance.challenge),
                threat: (stance.vulnerable | Mask::all(swing.has_burst)).pick(swing.threat, 21),
                miss_chance: stance.miss_chance,
            };
            self.reroll_by_fate(attacker, &mut roll, purpose, lanes);
            let outcome = roll.follow_up(&plan.rules, &plan.ladder, &mut self.dice, purpose, lanes);
            let off_the_rng = plan.ladder.off_the_rng(&stance.challenge);
            self.count_attack(attacker, lanes, off_the_rng, outcome.hit);

            if outcome.fumble.any() {
                self.fumble(attacker, swing, &outcome, purpose);
            }
            if outcome.hit.any() {
                let hit = Hit {
                    lanes: outcome.hit,
                    critical: outcome.critical & stance.vulnerable,
                    burst: outcome.critical,
                    double_critical: outcome.double_critical & stance.vulnerable,
                    sneak: outcome.hit & stance.sneak,
                    rend: outcome.hit & rend,
                    points: stance.damage_points,
                };
                self.take_hit(attacker, swing, target, [purpose; 2], &hit);
            }
            outcome.hit
        })
    }

    /// Also returns the conditions that count, the attacker's and the target's, for the log.
    #[inline(always)]
    pub(super) fn stance(
        &self,
        attacker: usize,
        swing: &Swing,
        target: &Who<L>,
    ) -> (Stance<L>, [Int<L>; 2]) {
        let (attacker, own) = self.as_attacker(attacker, swing, target);
        let (target, theirs) = self.as_target(target, swing);
        (Stance::new(&self.plan.rules, &self.plan.ladder, &attacker, &target), [own, theirs])
    }

    #[inline(always)]
    fn as_attacker(
        &self,
        attacker: usize,
        swing: &Swing,
        target: &Who<L>,
    ) -> (Attacker<L>, Int<L>) {
        let (worth, kind) = (&self.plan.conditions, usize::from(swing.ranged));
        let shown = self.shown_attacking(attacker, self.flanks(attacker, swing, target));
        let on_attack = &worth.attack[kind];
        let [points, steps, damage_points] =
            shown.sums([&on_attack.points, &on_attack.steps, &worth.damage[kind]]);
        let mut it = Attacker {
            bonus: points + swing.bonus.unwrap_or(0),
            steps,
            miss_chance: match &worth.miss_chances {
                Some([own, _]) => shown.highest(own),
                None => Int::all(0),
            },
            damage_points,
            flanks: shown.has(worth.flanking) & Mask::all(!swing.ranged),
            has_sneak_attack: swing.damage.sneak.is_some(),
        };
        if self.is_spell(swing) {
            it.damage_points = Int::all(0);
        } else if self.beyond_weapons() && !swing.ranged {
            self.add_rage(attacker, swing, &mut it);
            self.add_power_attack(attacker, swing, &mut it);
        }
        (it, shown.bits)
    }

    #[inline(always)]
    fn as_target(&self, target: &Who<L>, swing: &Swing) -> (Target<L>, Int<L>) {
        let (worth, numbers) = (&self.plan.conditions, &self.plan.numbers);
        let shown = self.shown(target, self.conditions_of(target));
        let against = &worth.against[usize::from(swing.ranged)];
        let [points, steps] = shown.sums([&against.points, &against.steps]);
        let nature = target.number(&numbers.traits);
        let it = Target {
            ac: target.number(&swing.ac) + self.rage_ac(target),
            dex_to_ac: target.number(&numbers.dex_to_ac),
            lost_dex: shown.has(worth.loses_dex) | nature.has(traits::LOST_DEX),
            points,
            steps,
            miss_chance: match &worth.miss_chances {
                Some([_, against]) => shown.highest(against),
                None => Int::all(0),
            },
            vulnerable: nature.lacks(traits::IMMUNE_TO_CRITICALS),
        };
        (it, shown.bits)
    }
}
