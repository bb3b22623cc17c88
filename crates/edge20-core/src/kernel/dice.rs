//! Where dice come from. Rules ask a [`Roller`] for a die by its purpose.

use super::d20::{Challenge, Kept, Ladder};
use super::event::Event;
use crate::lanes::{Int, Lanes, Mask, Spread};
use crate::notation::Dice;

/// What a die is for. The numbers are part of [`crate::DICE_VERSION`]: only add to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Use {
    Initiative,
    Tie,
    Target,
    Attack,
    Reroll,
    MissChance,
    Confirm,
    Damage,
    Sneak,
    Energy,
    Rend,
    Balance,
    Location,
    DoubleCritical,
    Massive,
    Stun,
    Dying,
    Heal,
    Healing,
    Concentration,
    SpellFailure,
    Save,
    RiderSave,
    RiderDamage,
    ConDamage,
    CoupDeGrace,
}

/// The moment of a turn at which a die is rolled.
#[derive(Clone, Copy)]
pub(crate) enum Occasion {
    Turn,
    Swing(usize),
    Opportunity { foe: usize },
    SpellTarget(usize),
    Later { rider: usize },
}

/// Tells a die from every other of its turn. Two rule sets that ask for the same purpose get
/// the same die, whatever else either has rolled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Purpose {
    pub used_for: Use,
    occasion: u16,
    nth: u16,
}

impl Purpose {
    #[inline(always)]
    pub fn new(occasion: Occasion, used_for: Use) -> Self {
        let (kind, index) = match occasion {
            Occasion::Turn => (0, 0),
            Occasion::Swing(swing) => (1, swing),
            Occasion::Opportunity { foe } => (2, foe),
            Occasion::SpellTarget(target) => (3, target),
            Occasion::Later { rider } => (4, rider),
        };
        Self { used_for, occasion: (index << 3 | kind) as u16, nth: 0 }
    }

    /// Another use on the same occasion.
    #[inline(always)]
    pub fn of(self, used_for: Use) -> Self {
        Self { used_for, ..self }
    }

    /// A further die for the same use.
    #[inline(always)]
    pub fn nth(self, nth: usize) -> Self {
        Self { nth: nth as u16, ..self }
    }

    /// A number of its own. Bits 5 to 11 are free, to count the dice of one roll.
    #[inline(always)]
    pub fn number(self) -> u64 {
        self.used_for as u64 | u64::from(self.nth) << 12 | u64::from(self.occasion) << 22
    }
}

/// A source of dice, and the place where the rules say what happened.
/// Lanes outside `lanes` get arbitrary faces.
pub(crate) trait Roller<L: Lanes> {
    /// Dice from now on belong to this trial's `round` and `creature`.
    fn begin_turn(&mut self, key: [Int<L>; 3], round: Int<L>, creature: Int<L>);

    /// Both faces of a d20 roll.
    fn faces(&mut self, purpose: Purpose, lanes: Mask<L>, _: &Challenge<L>) -> [Int<L>; 2];

    /// The dice's total, with their bonus.
    fn roll(&mut self, purpose: Purpose, lanes: Mask<L>, dice: Dice) -> Int<L>;

    /// One die of 1 to 100 sides, which may differ between lanes.
    fn die(&mut self, purpose: Purpose, lanes: Mask<L>, sides: Int<L>) -> Int<L>;

    /// The lanes in which a `chance` in percent comes up.
    #[inline(always)]
    fn percent(&mut self, purpose: Purpose, lanes: Mask<L>, chance: impl Spread<L>) -> Mask<L> {
        lanes & self.die(purpose, lanes, Int::all(100)).at_most(chance)
    }

    #[inline(always)]
    fn note(&mut self, _lanes: Mask<L>, _event: Event<L>) {}

    #[inline(always)]
    fn d20(
        &mut self,
        purpose: Purpose,
        lanes: Mask<L>,
        ladder: &Ladder,
        challenge: &Challenge<L>,
    ) -> Kept<L> {
        let faces = self.faces(purpose, lanes, challenge);
        let kept = ladder.judge(challenge, faces);
        self.note(
            lanes,
            Event::D20 { used_for: purpose.used_for, challenge: *challenge, faces, kept },
        );
        kept
    }
}
