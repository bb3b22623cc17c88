//! A turn, step by step, and the end of the fight.

use super::prelude::*;
use crate::plan::Swing;
use crate::scenario::Side;

/// The lanes in which the actor has actions left.
#[derive(Clone, Copy)]
pub(crate) struct Actions<L: Lanes> {
    pub one: Mask<L>,
    /// A part of `one`.
    pub two: Mask<L>,
}

impl<L: Lanes> Actions<L> {
    #[inline(always)]
    pub fn only(self, lanes: Mask<L>) -> Self {
        Self { one: self.one & lanes, two: self.two & lanes }
    }

    #[inline(always)]
    fn spend_one(&mut self, lanes: Mask<L>) {
        self.one &= self.two | !lanes;
        self.two &= !lanes;
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Plays the actor's turn in `lanes`, and passes the turn on. Says whether it had an action.
    pub(crate) fn turn(&mut self, actor: usize, lanes: Mask<L>) -> bool {
        vectorised!({
            let actor = if S::ONE_AGAINST_ONE { actor % 2 } else { actor };
            let (plan, who) = (self.plan, Who::one(actor));
            let mut playing = lanes;
            if self.extra(plan.surprise).is_some_and(|side| side != plan.side_of(actor)) {
                playing &= self.trial[trial::ROUND].above(0);
            }
            let bleeding = self.begin_turn(&who, playing).bleeding & 0xff;

            let mut actions = self.actions(actor, playing);
            self.tell(playing & !actions.one & self.is_conscious(actor), &who, What::CannotAct);
            let acts = actions.one.any();
            if acts {
                self.stand_up(actor, &mut actions);
                self.pick_up_weapon(actor, &mut actions);
            }
            if actions.one.any() {
                let exerted = if S::EXTRAS && plan.eventful {
                    self.act(actor, actions)
                } else {
                    self.fight_on(actor, actions)
                };
                self.strain(actor, exerted);
            }

            let fell = self.end_turn(&who, bleeding, playing, self.undecided());
            if fell.any() {
                self.decide(fell);
            }
            // In a duel that goes on, the other is conscious.
            let next = if S::ONE_AGAINST_ONE { self.foes_of(actor) } else { 0..self.creatures() };
            self.pass_turn(next, lanes);
            acts
        })
    }

    /// Returns the creature as its actions begin, which is also how it is stored.
    #[inline(always)]
    pub(crate) fn begin_turn(&mut self, who: &Who<L>, lanes: Mask<L>) -> Body<L> {
        let plan = self.plan;
        let mut body = self.open_turn(who, lanes);
        self.put(&body);
        if S::EXTRAS && plan.eventful {
            for creature in who.candidates() {
                if let Some(trade) = plan.fighters[creature].trade {
                    self.cell(trade).set(lanes & who.is(creature), 0);
                }
            }
            let amount = who.number(&plan.numbers.fast_healing);
            if (lanes & amount.above(0)).any() {
                let hurt = body.hp.below(body.max_hp) & body.status.lacks(status::DEAD);
                self.tell(lanes & hurt & amount.above(0), who, What::HealsFast);
                self.heal(who, amount, false, lanes);
                body = self.body(who);
            }
        }
        body
    }

    /// What begins every turn: new dice, and an end to all that lasted until it.
    #[inline(always)]
    pub(super) fn open_turn(&mut self, who: &Who<L>, lanes: Mask<L>) -> Body<L> {
        let [a, b, c, round, ..] = self.trial;
        self.dice.begin_turn([a, b, c], round, who.index);
        self.dice.note(lanes, Event::Turn { round, who: who.index });
        let mut body = self.body(who);
        body.conditions.remove_bits(lanes, self.plan.conditions.until_next_turn);
        body.status.remove_bits(lanes, status::USED_OPPORTUNITY);
        body
    }

    /// Two actions, or one when disabled or in the surprise round.
    #[inline(always)]
    pub(crate) fn actions(&self, actor: usize, lanes: Mask<L>) -> Actions<L> {
        let one = lanes & self.can_act(actor);
        let two =
            one & self.lines[actor][creature::HP].above(0) & self.trial[trial::ROUND].above(0);
        Actions { one, two }
    }

    /// Spends an action that provokes. Returns the lanes in which it is carried out.
    #[inline(always)]
    fn risk(&mut self, actor: usize, actions: &mut Actions<L>, lanes: Mask<L>) -> Mask<L> {
        let unhindered = self.provoke(actor, lanes);
        actions.spend_one(lanes);
        *actions = actions.only(unhindered | !lanes);
        unhindered
    }

    #[inline(always)]
    pub(crate) fn stand_up(&mut self, actor: usize, actions: &mut Actions<L>) {
        let prone = actions.one & self.lines[actor][creature::CONDITIONS].has(bit::PRONE);
        if prone.any() {
            let stands = self.risk(actor, actions, prone);
            self.tell(stands, &Who::one(actor), What::Stands);
            self.lines[actor][creature::CONDITIONS].remove_bits(stands, bit::PRONE);
        }
    }

    #[inline(always)]
    pub(crate) fn pick_up_weapon(&mut self, actor: usize, actions: &mut Actions<L>) {
        let disarmed = actions.one & self.lines[actor][creature::STATUS].has(status::DISARMED);
        if disarmed.any() {
            let picks_up = self.risk(actor, actions, disarmed);
            self.tell(picks_up, &Who::one(actor), What::PicksUpWeapon);
            self.lines[actor][creature::STATUS].remove_bits(picks_up, status::DISARMED);
        }
    }

    /// The plain attack: from afar in the opening rounds. Returns the lanes in which one was made.
    #[inline(always)]
    pub(super) fn fight_on(&mut self, actor: usize, actions: Actions<L>) -> Mask<L> {
        let (fighter, none) = (&self.plan.fighters[actor], Mask::all(false));
        if !S::EXTRAS {
            return self.swing_all(actor, &fighter.routine, actions, none);
        }
        if self.plan.opening_rounds == 0 {
            return self.routine(actor, &fighter.routine, actions, none);
        }
        let met = self.sides_have_met();
        self.routine(actor, &fighter.ranged_routine, actions.only(!met), none)
            | self.routine(actor, &fighter.routine, actions.only(met), none)
    }

    /// A full attack with two actions, or the first swing with one. In the `finishing` lanes,
    /// fallen foes come first. Returns the lanes in which an attack was made.
    pub(crate) fn routine(
        &mut self,
        actor: usize,
        swings: &[Swing],
        actions: Actions<L>,
        finishing: Mask<L>,
    ) -> Mask<L> {
        vectorised!(self.swing_all(actor, swings, actions, finishing))
    }

    #[inline(always)]
    fn swing_all(
        &mut self,
        actor: usize,
        swings: &[Swing],
        actions: Actions<L>,
        finishing: Mask<L>,
    ) -> Mask<L> {
        let (mut attacked, mut rent) = (Mask::all(false), Mask::all(false));
        let mut clawed = Int::all(creature::NOBODY);
        for (nth, swing) in swings.iter().enumerate() {
            let lanes =
                self.can_swing(actor, swing, if nth == 0 { actions.one } else { actions.two });
            if !lanes.any() {
                continue;
            }
            let occasion = Occasion::Swing(nth);
            let mut target = self.target(actor, swing.ranged, occasion, lanes);
            if S::EXTRAS && finishing.any() {
                target = self.fallen_first(actor, swing, target, finishing);
            }
            self.engage(actor, &target, lanes);
            let rend = if swing.rend.is_some() {
                !rent & target.index.is(clawed)
            } else {
                Mask::all(false)
            };
            let hit = if S::EXTRAS {
                self.attack(actor, swing, &target, occasion, [lanes, rend])
            } else {
                self.strike(actor, swing, &target, occasion, [lanes, rend])
            };
            if swing.rend.is_some() {
                clawed.set(hit, target.index);
                rent |= hit & rend;
            }
            attacked |= lanes;
        }
        attacked
    }

    #[inline(always)]
    pub(crate) fn can_swing(&self, actor: usize, swing: &Swing, lanes: Mask<L>) -> Mask<L> {
        let armed = self.lines[actor][creature::STATUS].lacks(if swing.held {
            status::DISARMED
        } else {
            0
        });
        let lanes = lanes & armed & self.undecided();
        if swing.ranged { lanes } else { lanes & self.sides_have_met() }
    }

    /// The dying roll or the bleeding, in the lanes where the turn `goes_on`; then timers.
    /// Returns the lanes in which the creature has just fallen.
    #[inline(always)]
    pub(crate) fn end_turn(
        &mut self,
        who: &Who<L>,
        bleeding: Int<L>,
        lanes: Mask<L>,
        goes_on: Mask<L>,
    ) -> Mask<L> {
        self.close_turn(&mut self.body(who), bleeding, lanes, goes_on)
    }

    /// The same, for a body in hand, which it stores.
    #[inline(always)]
    pub(super) fn close_turn(
        &mut self,
        body: &mut Body<L>,
        bleeding: Int<L>,
        lanes: Mask<L>,
        goes_on: Mask<L>,
    ) -> Mask<L> {
        let was_up = body.status.lacks(status::DOWN);
        let dying = lanes & goes_on & body.status.has(status::DYING);
        self.bleed(body, bleeding, lanes & goes_on & was_up);
        if dying.any() {
            self.dying_roll(body, dying);
        }
        if S::EXTRAS && self.plan.eventful {
            lend!(body, {
                self.take_doses(body, lanes & goes_on);
                self.run_down_rage(body, lanes & goes_on);
            });
        }
        self.run_down(body, lanes);
        self.put(body);
        lanes & was_up & body.status.has(status::DOWN)
    }

    /// Somebody has fallen in `lanes`: a side with nobody conscious has lost.
    #[inline(always)]
    pub(crate) fn decide(&mut self, lanes: Mask<L>) {
        let lanes = lanes & self.undecided();
        // In a duel the look costs less than a wrongly guessed branch.
        if !S::ONE_AGAINST_ONE && !lanes.any() {
            return;
        }
        let (party_up, foes_up) = (self.anyone_up(Side::Party), self.anyone_up(Side::Foes));
        let outcome = party_up.pick(result::PARTY_WINS, result::FOES_WIN);
        self.conclude(
            if S::ONE_AGAINST_ONE { lanes } else { lanes & !(party_up & foes_up) },
            outcome,
        );
    }

    #[inline(always)]
    fn anyone_up(&self, side: Side) -> Mask<L> {
        let mut up = Mask::all(false);
        for line in &self.lines[self.side(side)] {
            up |= line[creature::STATUS].lacks(status::DOWN);
        }
        up
    }

    #[inline(always)]
    pub(super) fn conclude(&mut self, lanes: Mask<L>, outcome: Int<L>) {
        self.trial[trial::RESULT] |=
            lanes.then(outcome | self.trial[trial::ROUND] << result::ROUNDS_SHIFT);
        self.dice.note(lanes, Event::Decided { result: self.trial[trial::RESULT] });
    }
}
