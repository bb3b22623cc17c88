//! The rolls of one attack: to hit, the miss chance, and confirming a critical hit or miss.

use super::d20::{Challenge, Kept, Ladder};
use super::dice::{Purpose, Roller, Use};
use super::event::Event;
use crate::lanes::{Int, Lanes, Mask};
use crate::rules::{FirstRoll, Keys};

#[derive(Clone, Copy)]
pub(crate) struct Outcome<L: Lanes> {
    /// Critical hits included.
    pub hit: Mask<L>,
    pub critical: Mask<L>,
    pub double_critical: Mask<L>,
    /// A confirmed critical miss, which leaves the attacker off-balance.
    pub fumble: Mask<L>,
    pub drops_weapon: Mask<L>,
    pub falls: Mask<L>,
}

/// An attack roll that has been made, and what it was made against.
#[derive(Clone, Copy)]
pub(crate) struct AttackRoll<L: Lanes> {
    pub challenge: Challenge<L>,
    pub kept: Kept<L>,
    /// The lowest natural roll that threatens; over 20 when the target is immune.
    pub threat: Int<L>,
    /// In percent.
    pub miss_chance: Int<L>,
}

impl<L: Lanes> AttackRoll<L> {
    #[inline(always)]
    pub fn follow_up(
        &self,
        rules: &Keys,
        ladder: &Ladder,
        roller: &mut impl Roller<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) -> Outcome<L> {
        let mut hit = lanes & self.kept.success;
        let concealed = hit & self.miss_chance.above(0);
        if concealed.any() {
            let lost = roller.percent(purpose.of(Use::MissChance), concealed, self.miss_chance);
            roller.note(lost, Event::LostToMissChance);
            hit &= !lost;
        }
        let threat = hit & self.kept.natural.at_least(self.threat);
        // No natural roll is 0, so without the rule nothing blunders.
        let blunder = lanes & self.kept.natural.is(i16::from(rules.fumble.enabled));

        // A roll cannot both threaten and blunder, so one more roll confirms either.
        let again = ladder.confirmation(&self.challenge);
        let second = roller.d20(purpose.of(Use::Confirm), threat | blunder, ladder, &again);
        let critical = threat & second.success;
        let fumble = blunder & !second.success;
        let falls = fumble & second.natural.is(1);
        let wide = (again.need - second.total).at_least(rules.fumble.drop_margin);
        let mut double_critical = critical & second.natural.is(20);
        if double_critical.any() {
            let any_threat = Mask::all(rules.double_critical.first == FirstRoll::Threat);
            double_critical &=
                Mask::all(rules.double_critical.enabled) & (any_threat | self.kept.natural.is(20));
        }
        Outcome {
            hit,
            critical,
            double_critical,
            fumble,
            drops_weapon: falls | fumble & wide,
            falls,
        }
    }
}
