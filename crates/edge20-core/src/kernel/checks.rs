//! Saving throws and skill checks.

use super::d20::Challenge;
use super::prelude::*;
use crate::plan::conditions::RollModifier;
use crate::rules::FateUse;
use crate::scenario::SaveKind;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    fn fails(
        &mut self,
        body: &Body<L>,
        (modifier, naturals): (&RollModifier, bool),
        [bonus, dc]: [Int<L>; 2],
        purpose: Purpose,
        lanes: Mask<L>,
    ) -> Mask<L> {
        let shown = self.shown(&body.who, body.conditions);
        let [points, steps] = shown.sums([&modifier.points, &modifier.steps]);
        let bonus = bonus + points;
        let ladder = &self.plan.ladder;
        let challenge = Challenge::new(ladder, dc.saturating_sub(bonus), steps, naturals);
        self.dice.note(lanes, Event::Check { who: body.who.index, bonus, dc });
        lanes & !self.dice.d20(purpose, lanes, ladder, &challenge).success
    }

    /// Rolls a save with the creature as it stands now. Returns the lanes that fail.
    pub(super) fn fails_save(
        &mut self,
        body: &Body<L>,
        kind: SaveKind,
        dc: Int<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) -> Mask<L> {
        vectorised!(self.fails_common_save(body, kind, dc, purpose, lanes))
    }

    /// The same, compiled into its caller.
    #[inline(always)]
    pub(super) fn fails_common_save(
        &mut self,
        body: &Body<L>,
        kind: SaveKind,
        dc: Int<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) -> Mask<L> {
        let plan = self.plan;
        let bonus = body.who.number(&plan.numbers.saves[kind as usize])
            + match kind {
                SaveKind::Fort => self.con_shift(&body.who),
                SaveKind::Reflex => Int::all(0),
                SaveKind::Will => body.status.has(status::RAGING).then(plan.rules.rage.will),
            };
        let modifier = &plan.conditions.saves[kind as usize];
        self.dice.note(lanes, Event::Saves(kind));
        let failed = self.fails(body, (modifier, true), [bonus, dc], purpose, lanes);
        failed & !self.spend_fate(&body.who, FateUse::Saves, failed)
    }

    /// Rolls a skill check. Returns the lanes that fail.
    pub(super) fn fails_check(
        &mut self,
        body: &Body<L>,
        bonus: Int<L>,
        dc: i16,
        purpose: Purpose,
        lanes: Mask<L>,
    ) -> Mask<L> {
        vectorised!({
            let skill = &self.plan.conditions.skill;
            let failed = self.fails(body, (skill, false), [bonus, Int::all(dc)], purpose, lanes);
            failed & !self.spend_fate(&body.who, FateUse::Checks, failed)
        })
    }

    /// The Fortitude DC that the house rules set for a grievous hit.
    #[inline(always)]
    pub(super) fn injury_dc(&self, damage: Int<L>) -> Int<L> {
        (damage / self.plan.divisors.injury).saturating_add(self.plan.rules.injury.dc_base)
    }
}
