//! Initiative and turns.

use std::cmp::Reverse;

use edge20_core::{Rules, Scenario};

use super::conditions::{DENIED_DEX, OFF_BALANCE, PRONE, STUNNED, Standing};
use super::dice::Dice;
use super::keys::Keys;
use super::roster::{Creature, File};
use super::tally::{Cause, CreatureTally, Tally};
use crate::Result;

const DRAW: usize = 2;

/// The total, the bonus as written, and a random number.
type Initiative = (i32, i32, u32);

/// A scenario under a rule set, ready to play.
pub struct Baseline {
    keys: Keys,
    creatures: Vec<Creature>,
    max_rounds: usize,
    flanking: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Life {
    #[default]
    Conscious,
    Dying,
    Stable,
    Dead,
}

/// One creature in one trial.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub hp: i32,
    pub life: Life,
    pub conditions: u8,
    pub bleeding: i32,
    /// Middling dying rolls in a row.
    pub run: i32,
    pub turns_begun: i32,
    /// The last of its turns with each condition.
    pub stunned_until: i32,
    pub off_balance_until: i32,
    pub disarmed: bool,
    pub has_opportunity: bool,
    pub target: Option<u8>,
    pub was_bloodied: bool,
    pub was_stunned: bool,
    pub was_maimed: bool,
    pub was_dropped: bool,
    pub died_of: Option<Cause>,
    pub dealt: u32,
    pub bled: u32,
}

pub struct Trial<'a> {
    pub keys: &'a Keys,
    pub creatures: &'a [Creature],
    pub flanking: bool,
    pub dice: Dice,
    pub states: Vec<State>,
    /// Conscious creatures on each side.
    pub conscious: [u32; 2],
    pub winner: Option<usize>,
    pub attacks: u64,
    pub off_the_rng: u64,
    pub order: Vec<(Reverse<Initiative>, usize)>,
    turns: u64,
}

impl Baseline {
    pub fn new(scenario: &Scenario, rules: &Rules) -> Result<Self> {
        let (keys, file) = (Keys::of(rules), toml::from_str::<File>(&scenario.to_toml())?);
        Ok(Self {
            creatures: file.creatures(&keys)?,
            keys,
            max_rounds: file.max_rounds.unwrap_or(100),
            flanking: file.flanking.unwrap_or(true),
        })
    }

    pub fn play(&self, trials: u64, seed: u64) -> Tally {
        let size = self.creatures.len();
        let mut tally = Tally {
            trials,
            lengths: vec![0; self.max_rounds + 1],
            creatures: vec![CreatureTally::default(); size],
            ..Tally::default()
        };
        let mut trial = Trial {
            keys: &self.keys,
            creatures: &self.creatures,
            flanking: self.flanking,
            dice: Dice::new(seed),
            states: vec![State::default(); size],
            conscious: [0; 2],
            winner: None,
            attacks: 0,
            off_the_rng: 0,
            order: Vec::with_capacity(size),
            turns: 0,
        };
        for _ in 0..trials {
            trial.set_up();
            let (rounds, next) = trial.fight(self.max_rounds);
            trial.aftermath(next);
            trial.count(rounds, &mut tally);
        }
        Tally { turns: trial.turns, rolls: trial.dice.rolls, ..tally }
    }
}

impl<'a> Trial<'a> {
    pub fn standing(&self, who: usize) -> &'a Standing {
        &self.creatures[who].standings[usize::from(self.states[who].conditions)]
    }

    pub fn can_act(&self, who: usize) -> bool {
        self.states[who].life == Life::Conscious && !self.standing(who).no_actions
    }

    fn set_up(&mut self) {
        (self.conscious, self.winner, self.attacks, self.off_the_rng) = ([0; 2], None, 0, 0);
        self.order.clear();
        for (who, creature) in self.creatures.iter().enumerate() {
            let sheet = &creature.sheet;
            let conditions = if sheet.uncanny_dodge { 0 } else { DENIED_DEX }
                | if creature.starts_prone { PRONE } else { 0 };
            self.states[who] = State { hp: sheet.hp, conditions, ..State::default() };
            self.conscious[creature.side] += 1;
            let gain = self.standing(who).ability;
            let rolled = self.dice.d20(&self.keys.edge.check(0, gain.steps));
            let total = rolled.value + gain.points + sheet.initiative;
            self.order.push((Reverse((total, sheet.initiative, self.dice.tie_breaker())), who));
        }
        self.order.sort_unstable();
    }

    /// Returns the last round, and the place in the order that comes next.
    fn fight(&mut self, max_rounds: usize) -> (usize, usize) {
        for round in 1..=max_rounds {
            for place in 0..self.order.len() {
                self.turn(self.order[place].1, true);
                if self.winner.is_some() {
                    return (round, place + 1);
                }
            }
        }
        self.winner = Some(DRAW);
        (max_rounds, self.order.len())
    }

    pub fn turn(&mut self, who: usize, fighting: bool) {
        let state = &mut self.states[who];
        if matches!(state.life, Life::Dead | Life::Stable) {
            return;
        }
        state.turns_begun += 1;
        state.has_opportunity = true;
        state.conditions &= !DENIED_DEX;
        state.expire(state.turns_begun - 1, [true; 2]);
        let (bleeding, rolls) = (state.bleeding, self.dice.rolls);
        let decided = |trial: &Self| fighting && trial.winner.is_some();

        if self.can_act(who) {
            if fighting { self.act(who) } else { self.first_aid(who) }
        }
        if !decided(self) {
            self.dying_roll_or_bleed(who, bleeding);
        }
        if !decided(self) {
            let state = &mut self.states[who];
            let timed = [self.keys.stun.rounds > 0, self.keys.fumble.rounds > 0];
            state.expire(state.turns_begun, timed);
        }
        self.turns += u64::from(self.dice.rolls != rolls);
    }

    fn act(&mut self, who: usize) {
        let mut actions = if self.states[who].hp == 0 { 1 } else { 2 };
        if self.states[who].conditions & PRONE != 0 {
            if !self.provoke(who) {
                return;
            }
            self.states[who].conditions &= !PRONE;
            actions -= 1;
        }
        if actions > 0 && self.states[who].disarmed {
            if !self.provoke(who) {
                return;
            }
            self.states[who].disarmed = false;
            actions -= 1;
        }
        if actions == 0 {
            return;
        }
        let swings = &self.creatures[who].swings;
        for swing in if actions == 2 { &swings[..] } else { &swings[..1] } {
            if swing.natural || !self.states[who].disarmed {
                let target = self.choose_target(who, swing.ranged);
                self.attack(who, target, swing);
                if self.winner.is_some() {
                    return;
                }
            }
        }
        if self.states[who].hp == 0 {
            self.lose(who, 1, Cause::Dying);
        }
    }

    fn count(&self, rounds: usize, tally: &mut Tally) {
        tally.outcomes[self.winner.unwrap_or(DRAW)] += 1;
        tally.rounds.add(rounds as u64);
        tally.lengths[rounds] += 1;
        tally.attacks.add(self.attacks);
        tally.off_the_rng.add(self.off_the_rng);
        for (state, tally) in self.states.iter().zip(&mut tally.creatures) {
            tally.bloodied += u64::from(state.was_bloodied);
            tally.stunned += u64::from(state.was_stunned);
            tally.maimed += u64::from(state.was_maimed);
            tally.dropped += u64::from(state.was_dropped);
            if let Some(cause) = state.died_of {
                tally.dead[cause as usize] += 1;
            }
            tally.dealt.add(state.dealt.into());
            tally.bled.add(state.bled.into());
        }
    }
}

impl State {
    /// Ends whichever of stunned and off-balance is named and lasts no longer than `turn`.
    fn expire(&mut self, turn: i32, [stunned, off_balance]: [bool; 2]) {
        if stunned && self.stunned_until <= turn {
            self.conditions &= !STUNNED;
        }
        if off_balance && self.off_balance_until <= turn {
            self.conditions &= !OFF_BALANCE;
        }
    }
}
