//! An action applies when all of its triggers hold. A trigger asks about the round, the foes still
//! up, or the state of a living creature; those in that state have set the action off.

use std::ops::Range;

use edge20_model::creature::Subject;

use crate::plan::{Choice, PlannedTrigger, StateTest};
use crate::rules::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn triggered(&self, actor: usize, choice: &Choice) -> Mask<L> {
        let mut holds = Mask::all(true);
        for trigger in &choice.when {
            holds &= match *trigger {
                PlannedTrigger::Round { from, to } => {
                    let round = self.round().max(1);
                    round.at_least(from) & round.at_most(to)
                }
                PlannedTrigger::FoesUp { from, to } => {
                    let mut up = Int::all(0);
                    for foe in self.plan.foes_of(actor) {
                        up += self.creature(foe).is_up().then(1);
                    }
                    up.at_least(from) & up.at_most(to)
                }
                PlannedTrigger::Is(subject, ref test) => {
                    let mut anyone = Mask::all(false);
                    for creature in self.group(actor, subject) {
                        if subject != Subject::Ally || creature != actor {
                            anyone |= self.shows(creature, test);
                        }
                    }
                    anyone
                }
            };
        }
        holds
    }

    #[inline(always)]
    fn group(&self, actor: usize, subject: Subject) -> Range<usize> {
        match subject {
            Subject::Me => actor..actor + 1,
            Subject::Ally | Subject::AnyOfUs => self.plan.allies_of(actor),
            Subject::Foe => self.plan.foes_of(actor),
        }
    }

    pub(super) fn shows(&self, creature: usize, test: &StateTest) -> Mask<L> {
        extra!({
            let it = self.creature(creature);
            let shown = match *test {
                StateTest::Dying => it.is(status::DYING),
                StateTest::Down => it.is(status::DOWN),
                StateTest::Bloodied => {
                    let wounded = self.is_bloodied(&self.body(&Who::one(creature)));
                    wounded
                        | self.has_any(
                            &Who::one(creature),
                            it.conditions(),
                            &self.plan.conditions.bloodied,
                        )
                }
                StateTest::Bleeds { at_least } => it.bleeding().at_least(at_least),
                StateTest::Hurt { percent } => {
                    // In two parts, as the plain product would not fit.
                    let (most, hundred) =
                        (self.max_hp(&Who::one(creature)), self.plan.divisors.hundred);
                    let hundreds = most / hundred;
                    it.hp()
                        .at_most(hundreds * percent + (most - hundreds * 100) * percent / hundred)
                }
                StateTest::Has(ref level) => self.level(&Who::one(creature), level).above(0),
            };
            shown & it.is_alive()
        })
    }

    /// Narrows the eligible of one side to those who set the action off. Triggers about the
    /// actor alone count only when none is about its allies.
    #[inline(always)]
    pub(super) fn keep_who_set_it_off(&mut self, actor: usize, choice: &Choice, foes: bool) {
        let is_about = |wanted: &[Subject]| {
            choice
                .when
                .iter()
                .any(|trigger| matches!(trigger, PlannedTrigger::Is(subject, _) if wanted.contains(subject)))
        };
        let subjects: &[Subject] = match foes {
            true => &[Subject::Foe],
            false if is_about(&[Subject::Ally, Subject::AnyOfUs]) => {
                &[Subject::Ally, Subject::AnyOfUs]
            }
            false => &[Subject::Me],
        };
        for trigger in &choice.when {
            let PlannedTrigger::Is(subject, test) = trigger else { continue };
            // A spell is never aimed at the fallen, so they only say when it is cast.
            if !subjects.contains(subject)
                || foes && matches!(test, StateTest::Dying | StateTest::Down)
            {
                continue;
            }
            for creature in if foes { self.plan.foes_of(actor) } else { self.plan.allies_of(actor) }
            {
                let counts = match subject {
                    Subject::Me => creature == actor,
                    Subject::Ally => creature != actor,
                    Subject::AnyOfUs | Subject::Foe => true,
                };
                let shows = if counts { self.shows(creature, test) } else { Mask::all(false) };
                self.eligible[creature] &= shows;
            }
        }
    }
}
