//! A creature's changing numbers, by name. `plan/layout.rs` says how they are packed.

use super::prelude::*;
use crate::plan::conditions::bit;
use crate::plan::layout::Cause;

const LOW_BYTE: i16 = 0xff;
const STANDING: i16 = status::CANNOT_ACT | status::OUT;

/// Whatever holds the first five numbers of a creature's line.
pub trait Packed<L: Lanes> {
    fn word(&self, place: usize) -> Int<L>;
    fn word_mut(&mut self, place: usize) -> &mut Int<L>;
}

impl<L: Lanes> Packed<L> for [Int<L>; 8] {
    #[inline(always)]
    fn word(&self, place: usize) -> Int<L> {
        self[place]
    }

    #[inline(always)]
    fn word_mut(&mut self, place: usize) -> &mut Int<L> {
        &mut self[place]
    }
}

impl<L: Lanes, T: Packed<L>> State<L> for T {}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub fn hp_of(&self, who: &Who<L>) -> Int<L> {
        self.get(who, Field::own(creature::HP))
    }

    #[inline(always)]
    pub fn bleeding_of(&self, who: &Who<L>) -> Int<L> {
        self.get(who, Field::own(creature::BLEEDING)) & LOW_BYTE
    }

    #[inline(always)]
    pub fn store_standing(&mut self, who: &Who<L>, standing: Int<L>) {
        let statuses = Field::own(creature::STATUS);
        self.set(who, statuses, Mask::all(true), self.get(who, statuses) & !STANDING | standing);
    }

    /// Stores the hit points of a body that is still in hand, for a formula to read.
    #[inline(always)]
    pub fn put_hp(&mut self, body: &Body<L>, lanes: Mask<L>) {
        self.set(&body.who, Field::own(creature::HP), lanes, body.hp());
    }
}

/// A stored creature, or a [`Body`] in hand. Each change holds only in its `lanes`.
pub trait State<L: Lanes>: Packed<L> {
    #[inline(always)]
    fn hp(&self) -> Int<L> {
        self.word(creature::HP)
    }

    #[inline(always)]
    fn set_hp(&mut self, lanes: Mask<L>, hp: impl Spread<L>) {
        self.word_mut(creature::HP).set(lanes, hp);
    }

    #[inline(always)]
    fn lose_hp(&mut self, lanes: Mask<L>, loss: impl Spread<L>) {
        *self.word_mut(creature::HP) = self.hp().saturating_sub(lanes.then(loss));
    }

    #[inline(always)]
    fn conditions(&self) -> Int<L> {
        self.word(creature::CONDITIONS)
    }

    /// Whether it has any of these conditions.
    #[inline(always)]
    fn has(&self, conditions: i16) -> Mask<L> {
        self.conditions().has(conditions)
    }

    #[inline(always)]
    fn lacks(&self, conditions: i16) -> Mask<L> {
        self.conditions().lacks(conditions)
    }

    #[inline(always)]
    fn gain(&mut self, lanes: Mask<L>, conditions: i16) {
        self.word_mut(creature::CONDITIONS).add_bits(lanes, conditions | bit::had(conditions));
    }

    /// As [`Self::gain`], where it may be `dead`: it has not then had them while alive.
    #[inline(always)]
    fn gain_unless_dead(&mut self, lanes: Mask<L>, dead: Mask<L>, conditions: i16) {
        let bits = dead.pick(conditions, conditions | bit::had(conditions));
        *self.word_mut(creature::CONDITIONS) |= lanes.then(bits);
    }

    #[inline(always)]
    fn lose(&mut self, lanes: Mask<L>, conditions: i16) {
        self.word_mut(creature::CONDITIONS).remove_bits(lanes, conditions);
    }

    /// Whether it has any of these statuses.
    #[inline(always)]
    fn is(&self, statuses: i16) -> Mask<L> {
        self.word(creature::STATUS).has(statuses)
    }

    #[inline(always)]
    fn is_not(&self, statuses: i16) -> Mask<L> {
        self.word(creature::STATUS).lacks(statuses)
    }

    #[inline(always)]
    fn mark(&mut self, lanes: Mask<L>, statuses: i16) {
        self.word_mut(creature::STATUS).add_bits(lanes, statuses);
    }

    #[inline(always)]
    fn unmark(&mut self, lanes: Mask<L>, statuses: i16) {
        self.word_mut(creature::STATUS).remove_bits(lanes, statuses);
    }

    #[inline(always)]
    fn is_conscious(&self) -> Mask<L> {
        self.is_not(status::DOWN)
    }

    /// Sets whether it cannot act, and whether it is out of the fight.
    #[inline(always)]
    fn set_standing(&mut self, standing: Int<L>) {
        *self.word_mut(creature::STATUS) = self.word(creature::STATUS) & !STANDING | standing;
    }

    /// Conscious, and not out of the fight.
    #[inline(always)]
    fn is_up(&self) -> Mask<L> {
        self.is_not(status::DOWN | status::OUT)
    }

    #[inline(always)]
    fn is_alive(&self) -> Mask<L> {
        self.is_not(status::DEAD)
    }

    /// Makes it dying, or in the `dead` lanes dead of this cause. The dead neither bleed nor roll.
    #[inline(always)]
    fn go_down(&mut self, lanes: Mask<L>, dead: Mask<L>, cause: Cause) {
        let into = dead.pick(status::DEAD | cause.bits(), status::DYING) | status::DROPPED;
        let statuses = self.word_mut(creature::STATUS);
        statuses.set(lanes, *statuses & !status::DOWN | into);
        self.word_mut(creature::BLEEDING).remove_bits(dead, -1);
    }

    /// For lanes in which it is dying. Its run of steady rolls ends.
    #[inline(always)]
    fn become_stable(&mut self, lanes: Mask<L>) {
        *self.word_mut(creature::STATUS) ^= lanes.then(status::DYING | status::STABLE);
        self.word_mut(creature::BLEEDING).remove_bits(lanes, -1);
    }

    /// Hit points lost each turn.
    #[inline(always)]
    fn bleeding(&self) -> Int<L> {
        self.word(creature::BLEEDING) & LOW_BYTE
    }

    /// For lanes in which it is not dying.
    #[inline(always)]
    fn set_bleeding(&mut self, lanes: Mask<L>, rate: Int<L>) {
        self.word_mut(creature::BLEEDING).set(lanes, rate);
    }

    #[inline(always)]
    fn end_bleeding(&mut self, lanes: Mask<L>) {
        self.word_mut(creature::BLEEDING).remove_bits(lanes, LOW_BYTE);
    }

    /// The dying rolls in a row that left it no worse and no better.
    #[inline(always)]
    fn steady_rolls(&self) -> Int<L> {
        self.word(creature::BLEEDING) >> 8
    }

    /// For lanes in which it is dying, and so does not bleed.
    #[inline(always)]
    fn set_steady_rolls(&mut self, lanes: Mask<L>, rolls: Int<L>) {
        self.word_mut(creature::BLEEDING).set(lanes, rolls << 8);
    }

    /// Keeps it stunned until at least this many of its turns have ended.
    #[inline(always)]
    fn keep_stunned(&mut self, lanes: Mask<L>, turn_ends: Int<L>) {
        let timers = self.word_mut(creature::TIMERS);
        timers.set(lanes, *timers & !LOW_BYTE | (*timers & LOW_BYTE).max(turn_ends));
    }

    #[inline(always)]
    fn keep_off_balance(&mut self, lanes: Mask<L>, turn_ends: Int<L>) {
        let timers = self.word_mut(creature::TIMERS);
        timers.set(lanes, *timers & LOW_BYTE | (*timers >> 8).max(turn_ends) << 8);
    }

    /// Ends these conditions, and their timers with them.
    #[inline(always)]
    fn be_cured(&mut self, lanes: Mask<L>, conditions: i16) {
        let timer = |of: i16, bits: i16| if conditions & of != 0 { bits } else { 0 };
        let timers = timer(bit::STUNNED, LOW_BYTE) | timer(bit::OFF_BALANCE, !LOW_BYTE);
        self.word_mut(creature::TIMERS).remove_bits(lanes, timers);
        self.lose(lanes, conditions);
    }

    /// Takes a turn off both of those, and ends the one that has run out.
    #[inline(always)]
    fn run_down_timers(&mut self, lanes: Mask<L>) {
        let timers = self.word(creature::TIMERS);
        let (stunned, off_balance) = (timers & LOW_BYTE, timers >> 8);
        self.lose(lanes & stunned.is(1), bit::STUNNED);
        self.lose(lanes & off_balance.is(1), bit::OFF_BALANCE);
        *self.word_mut(creature::TIMERS) -= lanes.then(stunned.min(1) | off_balance.min(1) << 8);
    }
}
