//! A turn cut into steps, so that paths which meet again are followed only once.
//!
//! Each step can hurt one creature, its subject. Of the other, the rules then ask only whether
//! its hit points are above, at or below 0, so what a step does is the same for most of them.

use super::forks::Forks;
use crate::lanes::{Int, Mask, One};
use crate::machine::{self, Fight};
use crate::plan::conditions::bit;
use crate::plan::layout::{creature, result, status, trial};
use crate::plan::{Cell, Field, Plan, Swing};
use crate::rules::opportunity::have_met;
use crate::rules::turn::Actions;

/// Bits that no rule reads, and which would multiply the states: a place in a creature's line, and
/// the bit there.
const UNREAD: [(usize, i16); 4] = [
    (creature::STATUS, status::WAS_STUNNED),
    (creature::STATUS, status::MAIMED),
    (creature::CONDITIONS, bit::had(bit::PRONE)),
    (creature::CONDITIONS, bit::had(bit::OFF_BALANCE)),
];

/// Each of those bits of each creature is a mark.
pub(super) const MARKS: usize = 2 * UNREAD.len();

/// The cell and the bit of each mark.
pub(super) fn marks() -> impl Iterator<Item = (Cell, i16)> {
    (0..2).flat_map(|who| UNREAD.map(|(place, bit)| (Field::own(place).of(who), bit)))
}

/// Attacks, attacks off the RNG, each creature's damage dealt, and each one's bled.
pub type Counts = [f64; 6];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Step {
    Initiative,
    /// The turn begins, and the actor stands and picks up its weapon.
    Ready,
    Swings {
        from: u8,
        to: u8,
    },
    Finish,
    Aftermath,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Vitals {
    hp: i16,
    bleeding: i16,
}

impl Vitals {
    /// These in the upper half and a place in a list in the lower: quicker to sort than a state.
    pub fn then_place(self, place: usize) -> u64 {
        u64::from(self.hp as u16) << 48 | u64::from(self.bleeding as u16) << 32 | place as u64
    }
}

/// All of a state but the two creatures' vitals, and what is only counted.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Posture {
    pub trial: [i16; 8],
    pub lines: Vec<[i16; 8]>,
    turn: Turn,
}

/// What `Fight::turn` keeps in local variables during a turn.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Turn {
    actions: [bool; 2],
    attacked: bool,
    /// The actor's bleeding as the turn began, if it has changed since.
    bleeding: Option<i16>,
}

/// One way for a step to end.
pub(super) struct Played<'a> {
    pub posture: &'a Posture,
    pub vitals: [Vitals; 2],
    /// A bit for each mark.
    pub marks: u8,
    pub counts: Counts,
    /// The net edge of each attack roll.
    pub edges: &'a [Int<One>],
    pub chance: f64,
}

pub(super) fn routine(plan: &Plan, actor: usize, round: i16) -> &[Swing] {
    plan.fighters[actor].routine_if(have_met::<One>(plan.opening_rounds, Int::all(round)).any())
}

/// The steps of a turn, each with its subject. A rend ties its claws into one step.
pub(super) fn of_turn(plan: &Plan, actor: usize, round: i16) -> Vec<(Step, usize)> {
    let (swings, mut steps) = (routine(plan, actor, round), vec![(Step::Ready, actor)]);
    let last_claw = swings.iter().rposition(|swing| swing.damage.rend.is_some());
    let mut from = 0;
    while from < swings.len() {
        let to = last_claw.filter(|_| swings[from].damage.rend.is_some()).unwrap_or(from) + 1;
        steps.push((Step::Swings { from: from as u8, to: to as u8 }, 1 - actor));
        from = to;
    }
    steps.push((Step::Finish, actor));
    steps
}

/// The earliest round that the rules cannot tell from this one.
pub(super) fn first_round_like(plan: &Plan, round: i16) -> i16 {
    if round >= plan.max_rounds { round } else { round.min(plan.opening_rounds + 1) }
}

impl Posture {
    pub fn blank(plan: &Plan) -> Self {
        Self { lines: vec![[0; 8]; plan.layout.lines()], ..Self::default() }
    }

    pub fn actor(&self) -> usize {
        (self.trial[trial::TURN] & 0xff) as usize >> 1
    }

    /// The start of the aftermath as one creature has it, since no help comes from a foe.
    pub fn alone(&self, plan: &Plan, who: usize) -> Self {
        let mut alone = self.clone();
        alone.lines[1 - who] = [0; 8];
        alone.lines[1 - who][creature::STATUS] = status::DEAD;
        for field in plan.conditions.tracked.iter().flat_map(|it| [it.given, it.held]).flatten() {
            alone.lines.as_flattened_mut()[field.of(1 - who).0] = 0;
        }
        alone
    }
}

pub(super) struct Stage<'a> {
    fight: Fight<'a, One, Forks<'a>>,
    before: Posture,
    after: Posture,
}

impl<'a> Stage<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self {
            fight: Fight::new(plan, Forks::new(plan)),
            before: Posture::default(),
            after: Posture::default(),
        }
    }

    /// Shows `each` every way that a step can end.
    pub fn play(
        &mut self,
        (step, subject): (Step, usize),
        (posture, vitals): (&Posture, Vitals),
        round: i16,
        mut each: impl FnMut(Played),
    ) {
        let Posture { trial, lines, .. } = &mut self.before;
        *trial = posture.trial;
        lines.clone_from(&posture.lines);
        lines[subject][creature::HP] = vitals.hp;
        lines[subject][creature::BLEEDING] = vitals.bleeding;
        if step != Step::Aftermath {
            trial[trial::ROUND] = round;
        }
        loop {
            self.fight.pack(self.before.trial, &self.before.lines);
            self.after.turn = self.call_the_rules(step, posture.turn, round);
            let (chance, more) = self.fight.dice.end_play();
            each(self.take_apart(step, chance));
            if !more {
                return;
            }
        }
    }

    fn call_the_rules(&mut self, step: Step, mut turn: Turn, round: i16) -> Turn {
        let (fight, all) = (&mut self.fight, Mask::all(true));
        let (plan, actor) = (fight.plan, fight.actor().first() as usize);
        let bleeding =
            |fight: &Fight<One, _>| machine::State::bleeding(fight.creature(actor)).first();
        match step {
            Step::Initiative => {
                fight.reset([Int::all(0); 3]);
                fight.roll_initiative();
            }
            Step::Ready => {
                let (actions, at_start) = fight.start_turn(actor, all);
                turn.actions = [actions.one.any(), actions.two.any()];
                turn.bleeding = Some(at_start.first()).filter(|&rate| rate != bleeding(fight));
            }
            Step::Swings { from, to } => {
                let swings = &routine(plan, actor, round)[from.into()..to.into()];
                let [one, two] = turn.actions.map(Mask::all);
                let attacked = fight.routine(actor, swings, Actions { one, two }, None);
                let left = Actions { one, two }.after_a_swing();
                turn.actions = [left.one.any(), left.two.any()];
                turn.attacked |= attacked.any();
            }
            Step::Finish => {
                let at_start = Int::all(turn.bleeding.unwrap_or(bleeding(fight)));
                fight.finish_turn(actor, at_start, Mask::all(turn.attacked), all);
                turn = Turn::default();
            }
            // One lane is never two, so this is a single turn.
            Step::Aftermath => fight.aftermath(all, 2),
        }
        turn
    }

    fn take_apart(&mut self, step: Step, chance: f64) -> Played<'_> {
        use std::mem::take;
        let Posture { trial, lines, .. } = &mut self.after;
        *trial = self.fight.unpack(lines);
        if step != Step::Aftermath {
            trial[trial::ROUND] = 0;
            trial[trial::RESULT] &= (1 << result::ROUNDS_SHIFT) - 1;
        }

        let [attacks, off] = [trial::ATTACKS, trial::OFF_THE_RNG].map(|at| take(&mut trial[at]));
        let [dealt, bled] =
            [creature::DEALT, creature::BLED].map(|at| [0, 1].map(|who| take(&mut lines[who][at])));
        let counts = [attacks, off, dealt[0], dealt[1], bled[0], bled[1]].map(f64::from);
        let mut marked = 0;
        for (nth, (cell, bit)) in marks().enumerate() {
            let number = &mut lines.as_flattened_mut()[cell.0];
            marked |= u8::from(*number & bit != 0) << nth;
            *number &= !bit;
        }
        let vitals = [0, 1].map(|who| {
            let hp = lines[who][creature::HP];
            lines[who][creature::HP] = hp.signum();
            Vitals { hp, bleeding: take(&mut lines[who][creature::BLEEDING]) }
        });
        let edges = self.fight.each_edge();
        Played { posture: &self.after, vitals, marks: marked, counts, edges, chance }
    }
}
