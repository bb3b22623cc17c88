//! Power Attack: attack bonus traded for damage, until the creature's next turn.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::kernel::d20::Challenge;
use crate::kernel::damage::maximises_extra_dice;
use crate::kernel::event::Change;
use crate::kernel::prelude::*;
use crate::kernel::turn::Actions;
use crate::lanes::One;
use crate::notation::Dice;
use crate::plan::{Choice, Harm, Plan, Swing, traits};
use crate::scenario::Trade;

/// Everything that the best trade depends on, as the first swing sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Situation {
    actor: i16,
    most: i16,
    target: i16,
    need: i16,
    edge: i16,
    points: i16,
    sneak: bool,
    full_attack: bool,
}

/// Best trades already worked out. A fight meets only a few situations, over and over.
#[derive(Default)]
pub(crate) struct Trades {
    best: HashMap<Situation, i16, BuildHasherDefault<Quick>>,
    /// By `need` and edge: the chance of each natural roll that hits.
    hits: HashMap<(i16, i16), [f64; 21], BuildHasherDefault<Quick>>,
}

#[derive(Default)]
struct Quick(u64);

impl Hasher for Quick {
    fn write(&mut self, bytes: &[u8]) {
        let word = bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(0xf135_7aea_2e62_a9c5);
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}

impl Trades {
    /// The chance to hit with a natural roll of `from` or more.
    fn chance(&mut self, plan: &Plan, need: i16, edge: i16, from: i16) -> f64 {
        let by_natural = self.hits.entry((need, edge)).or_insert_with(|| {
            let challenge =
                Challenge::<One>::new(&plan.ladder, Int::all(need), Int::all(edge), true);
            let mut by_natural = [0.0; 21];
            for pair in 0..400 {
                let kept =
                    plan.ladder.judge(&challenge, [pair / 20 + 1, pair % 20 + 1].map(Int::all));
                by_natural[kept.natural.first() as usize] += f64::from(kept.success.any()) / 400.0;
            }
            by_natural
        });
        by_natural[from as usize..].iter().sum()
    }

    /// Reduction and resistance come off the mean, which is exact unless they can stop a whole roll.
    fn expected_damage(
        &mut self,
        plan: &Plan,
        at: Situation,
        swing: &Swing,
        need: i16,
        trade: i16,
    ) -> f64 {
        let Some(weapon) = swing.weapon else { return 0.0 };
        let of_target = |table: &crate::plan::Table| table.as_flattened()[at.target as usize];
        let points = f64::from(at.points + trade * if swing.two_handed { 2 } else { 1 });
        let dealt = |damage: f64, highest: bool| {
            let worth = |dice: &Dice| if highest { dice.highest().into() } else { dice.mean() };
            let past =
                |harm: &Harm, sum: f64| (sum - f64::from(of_target(&harm.reduction))).max(0.0);
            let sneak = swing.sneak.as_ref().filter(|_| at.sneak).map_or(0.0, worth);
            let energy =
                swing.energy.iter().map(|(dice, harm)| past(harm, dice.iter().map(worth).sum()));
            past(&swing.harm, damage + sneak) + energy.sum::<f64>()
        };
        let plain = weapon.dice.mean() + points;
        let critical = match plan.rules.critical.enabled {
            true => f64::from(weapon.house_critical()) + points,
            false => plain * f64::from(weapon.multiplier),
        };
        let immune = of_target(&plan.numbers.traits) & traits::IMMUNE_TO_CRITICALS != 0;
        let threats = self.chance(plan, need, at.edge, if immune { 21 } else { swing.threat });
        let confirms = self.chance(plan, need, if plan.ladder.on_confirm { at.edge } else { 0 }, 1);
        let (plain, critical) =
            (dealt(plain, false), dealt(critical, maximises_extra_dice(&plan.rules)));
        self.chance(plan, need, at.edge, 1) * plain + threats * confirms * (critical - plain)
    }

    /// The smallest trade with the most expected damage over the swings that will be made.
    fn best(&mut self, plan: &Plan, at: Situation) -> i16 {
        if let Some(&known) = self.best.get(&at) {
            return known;
        }
        let routine = &plan.fighters[at.actor as usize].routine;
        let swings = &routine[..if at.full_attack { routine.len() } else { 1 }];
        let (mut best, mut most_damage) = (0, 0.0);
        for trade in 0..=at.most {
            let mut damage = 0.0;
            for swing in swings.iter().filter(|swing| !swing.ranged) {
                let need =
                    at.need + trade + routine[0].bonus.unwrap_or(0) - swing.bonus.unwrap_or(0);
                damage += self.expected_damage(plan, at, swing, need, trade);
            }
            if damage > most_damage + 1e-9 {
                (best, most_damage) = (trade, damage);
            }
        }
        self.best.insert(at, best);
        best
    }
}

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    /// Sets the trade; the attack itself follows as usual.
    pub(super) fn power_attack(
        &mut self,
        actor: usize,
        choice: &Choice,
        trade: Trade,
        actions: Actions<L>,
    ) -> Mask<L> {
        vectorised!({
            let (plan, lanes) = (self.plan, actions.one & self.sides_have_met());
            let fighter = &plan.fighters[actor];
            let (Some(cell), Some(first)) = (fighter.trade, fighter.routine.first()) else {
                return Mask::all(false);
            };
            let points = match trade {
                Trade::Fixed(points) => Int::all(points),
                Trade::Best { most } => {
                    let target = self.target(actor, first.ranged, Occasion::Swing(0), lanes);
                    // So that the swing keeps a target that was chosen at random.
                    self.engage(actor, &target, lanes);
                    let stance = self.stance(actor, first, &target);
                    let (target, points) = (target.index.each(), stance.damage_points.each());
                    let (need, edge) = (stance.challenge.need.each(), stance.challenge.edge.each());
                    let (wanted, sneak, full) =
                        (lanes.bits(), stance.sneak.bits(), actions.two.bits());
                    let mut trades = [0; crate::lanes::MAX_WIDTH];
                    for lane in (0..L::WIDTH).filter(|lane| wanted >> lane & 1 != 0) {
                        let situation = Situation {
                            actor: actor as i16,
                            most,
                            target: target[lane],
                            need: need[lane],
                            edge: edge[lane],
                            points: points[lane],
                            sneak: sneak >> lane & 1 != 0,
                            full_attack: full >> lane & 1 != 0,
                        };
                        trades[lane] = self.trades.best(plan, situation);
                    }
                    Int::load(&trades)
                }
            };
            self.cell(cell).set(lanes, points);
            self.pay(actor, choice, None, lanes);
            let who = Int::all(actor as i16);
            self.dice
                .note(lanes, Event::Changes { who, what: Change::Trade, by: points, to: points });
            lanes
        })
    }
}
