//! When an action applies, and who set it off.

use std::ops::Range;

use crate::kernel::prelude::*;
use crate::plan::{Choice, Cue, Sign};
use crate::scenario::Subject;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn triggered(&self, actor: usize, choice: &Choice) -> Mask<L> {
        let mut holds = Mask::all(true);
        for cue in &choice.when {
            holds &= match *cue {
                Cue::Round { from, to } => {
                    let round = self.trial[trial::ROUND].max(1);
                    round.at_least(from) & round.at_most(to)
                }
                Cue::FoesUp { from, to } => {
                    let mut up = Int::all(0);
                    for foe in self.plan.foes_of(actor) {
                        up += self.is_conscious(foe).then(1);
                    }
                    up.at_least(from) & up.at_most(to)
                }
                Cue::Is(subject, ref sign) => {
                    let mut anyone = Mask::all(false);
                    for creature in self.group(actor, subject) {
                        if subject != Subject::Ally || creature != actor {
                            anyone |= self.shows(creature, sign);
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

    pub(super) fn shows(&self, creature: usize, sign: &Sign) -> Mask<L> {
        vectorised!({
            let line = &self.lines[creature];
            let shown = match *sign {
                Sign::Dying => line[creature::STATUS].has(status::DYING),
                Sign::Down => line[creature::STATUS].has(status::DOWN),
                Sign::Bleeds { at_least } => (line[creature::BLEEDING] & 0xff).at_least(at_least),
                Sign::Hurt { percent } => {
                    // In two parts, as the plain product would not fit.
                    let (most, hundred) =
                        (self.max_hp(&Who::one(creature)), self.plan.divisors.hundred);
                    let hundreds = most / hundred;
                    line[creature::HP]
                        .at_most(hundreds * percent + (most - hundreds * 100) * percent / hundred)
                }
                Sign::Has { bits, always, .. } => {
                    line[creature::CONDITIONS].has(bits) | Mask::all(always >> creature & 1 != 0)
                }
            };
            shown & line[creature::STATUS].lacks(status::DEAD)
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
                .any(|cue| matches!(cue, Cue::Is(subject, _) if wanted.contains(subject)))
        };
        let subjects: &[Subject] = match foes {
            true => &[Subject::Foe],
            false if is_about(&[Subject::Ally, Subject::AnyOfUs]) => {
                &[Subject::Ally, Subject::AnyOfUs]
            }
            false => &[Subject::Me],
        };
        for cue in &choice.when {
            let Cue::Is(subject, sign) = cue else { continue };
            // A spell is never aimed at the fallen, so they only say when it is cast.
            if !subjects.contains(subject) || foes && matches!(sign, Sign::Dying | Sign::Down) {
                continue;
            }
            for creature in if foes { self.plan.foes_of(actor) } else { self.plan.allies_of(actor) }
            {
                let counts = match subject {
                    Subject::Me => creature == actor,
                    Subject::Ally => creature != actor,
                    Subject::AnyOfUs | Subject::Foe => true,
                };
                let shows = if counts { self.shows(creature, sign) } else { Mask::all(false) };
                self.eligible[creature] &= shows;
            }
        }
    }
}
