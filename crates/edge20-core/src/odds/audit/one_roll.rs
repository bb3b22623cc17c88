//! The audit of one kind of roll.

use std::cmp::Reverse;

use super::fold::{self, Graph, Net, Set, members};
use super::{Fall, NeedRange, RollAudit, verdict};
use crate::kernel::d20::Ladder;
use crate::odds::account::hides;
use crate::odds::{RollKind, faces};
use crate::rules::{Edge, Effect, Keys, Mode, Roll};
use crate::{Error, Result};

/// The needs that are on the RNG for one unmodified die.
const BARE: NeedRange = NeedRange { from: 2, to: 20 };

#[derive(Clone, Copy)]
pub(super) enum Audited {
    Attack { ranged: bool },
    Other(RollKind),
}

impl Audited {
    /// Its key, its name in a sentence, and what it is to each creature that bears on it.
    pub fn described(self) -> (&'static str, &'static str, Vec<Roll>) {
        match self {
            Self::Attack { ranged } => {
                let rolls = vec![Roll::Attack { ranged }, Roll::Against { ranged }];
                if ranged {
                    ("ranged", "ranged attack", rolls)
                } else {
                    ("melee", "melee attack", rolls)
                }
            }
            Self::Other(kind) => {
                let (key, name, roll) = kind.described();
                (key, name, vec![roll])
            }
        }
    }

    pub fn has_naturals(self) -> bool {
        !matches!(self, Self::Other(kind) if !kind.is_save())
    }

    pub fn audit(self, keys: &Keys) -> Result<(RollAudit, Vec<Fall>)> {
        let (roll, name, rolls) = self.described();
        let creatures = rolls.iter().enumerate().map(|(side, &roll)| graph(keys, roll, side));
        let (names, graphs): (Vec<_>, Vec<_>) =
            creatures.collect::<Result<Vec<_>>>()?.into_iter().unzip();
        let summed = fold::fold(&graphs)?;
        let ladder = Ladder::new(&keys.edge);
        let nets = held(&ladder, &summed);
        let rescued_if_flat = (keys.edge.mode == Mode::Ladder).then(|| {
            let flat = Ladder::new(&Edge { mode: Mode::Flat, ..keys.edge.clone() });
            rescued(&flat, &held(&flat, &summed))
        });
        let mut audit = RollAudit {
            roll,
            name,
            stacks: nets.len() as u64,
            falls: 0,
            rolls_off: 0,
            lowest: 1.0,
            highest: 0.0,
            rescued: rescued(&ladder, &nets),
            rescued_if_flat,
        };

        // A chance only falls as the need rises, so each edge has its extremes at its two ends.
        for alike in nets.chunk_by(|a, b| a.steps == b.steps) {
            let chance = |need: i32, net: &Net| {
                let need = need - net.points;
                faces::success(
                    &ladder,
                    &faces::challenge(&ladder, need, net.steps, self.has_naturals()),
                )
            };
            audit.lowest = audit.lowest.min(chance(BARE.to, &alike[0]));
            audit.highest = audit.highest.max(chance(BARE.from, &alike[alike.len() - 1]));
        }

        let mut fallen = Vec::new();
        for (net, on) in windows(&ladder, &nets) {
            let (needs, always_succeeds) = match on.from > BARE.from {
                true => (NeedRange { to: BARE.to.min(on.from - 1), ..BARE }, true),
                false => (NeedRange { from: BARE.from.max(on.to + 1), ..BARE }, false),
            };
            if needs.from <= needs.to {
                audit.falls += 1;
                audit.rolls_off += (needs.to - needs.from + 1) as u64;
                fallen.push((net, needs, always_succeeds));
            }
        }
        let smallest = [false, true].into_iter().filter_map(|end| {
            let at_end = fallen.iter().filter(|&&(.., always_succeeds)| always_succeeds == end);
            at_end.min_by_key(|(net, needs, _)| (net.size, Reverse(needs.to - needs.from)))
        });
        let example = |&(net, needs, always_succeeds): &(&Net, NeedRange, bool)| {
            let named =
                |side: usize| members(net.stacks[side]).map(|it| names[side][it].into()).collect();
            let mut fall = Fall {
                roll,
                attacker: named(0),
                defender: named(1),
                points: net.points,
                edge: net.steps,
                needs,
                always_succeeds,
                sentence: String::new(),
            };
            fall.sentence = verdict::example(self, &fall);
            fall
        };
        Ok((audit, smallest.map(example).collect()))
    }
}

/// The conditions that change `roll`. One that changes nothing can only hide others, which is
/// the same as leaving them out.
fn graph(keys: &Keys, roll: Roll, side: usize) -> Result<(Vec<&str>, Graph)> {
    let all = keys.conditions.iter().map(|(name, condition)| (name.as_str(), condition));
    let counting: Vec<_> =
        all.filter(|&it| it.1.effect(roll, &keys.edge) != Effect::default()).collect();
    if counting.len() > Set::BITS as usize {
        let cause =
            format!("{} conditions change one roll; the audit's limit is 128", counting.len());
        return Err(Error::new(cause).with_fix("audit fewer conditions at a time"));
    }
    let mut graph = Graph { alone: Vec::new(), clashes: Vec::new() };
    for (place, &one) in counting.iter().enumerate() {
        let Effect { points, steps } = one.1.effect(roll, &keys.edge);
        let mut stacks = [0; 2];
        stacks[side] = 1 << place;
        graph.alone.push(Net { steps: steps.into(), points: points.into(), size: 1, stacks });
        let clashing =
            counting.iter().map(|&other| hides(keys, one, other.0) || hides(keys, other, one.0));
        graph
            .clashes
            .push(clashing.enumerate().fold(0, |set, (it, clash)| set | Set::from(clash) << it));
    }
    Ok((counting.into_iter().map(|(name, _)| name).collect(), graph))
}

/// The effects that are left once summed steps are held to the ladder.
fn held(ladder: &Ladder, summed: &[Net]) -> Vec<Net> {
    let edge = |net: &Net| faces::challenge(ladder, 0, net.steps, false).edge.first().into();
    fold::distinct(summed.iter().map(|net| Net { steps: edge(net), ..*net }).collect())
}

/// Each effect with the bare needs that it leaves on the RNG.
fn windows<'a>(ladder: &Ladder, nets: &'a [Net]) -> impl Iterator<Item = (&'a Net, NeedRange)> {
    nets.chunk_by(|a, b| a.steps == b.steps).flat_map(|alike| {
        let from = lowest_uncertain(ladder, alike[0].steps);
        let shifted = move |points| NeedRange {
            from: from + points,
            to: from + points + BARE.to - BARE.from,
        };
        alike.iter().map(move |net| (net, shifted(net.points)))
    })
}

/// The lowest need that is on the RNG at this edge. The die's 20 faces keep 19 in a row on it.
fn lowest_uncertain(ladder: &Ladder, edge: i32) -> i32 {
    let on = |&need: &i32| !ladder.off_the_rng(&faces::challenge(ladder, need, edge, false)).any();
    let mut outward = (0..i32::from(i16::MAX)).step_by(19).flat_map(|far| [far, -far]);
    match outward.find(on) {
        Some(inside) => (inside - 18..inside).find(on).unwrap_or(inside),
        None => edge.signum() * i32::from(i16::MAX),
    }
}

/// The bare needs over 20 that some effect brings onto the RNG.
fn rescued(ladder: &Ladder, nets: &[Net]) -> Vec<NeedRange> {
    let beyond =
        windows(ladder, nets).map(|(_, on)| NeedRange { from: on.from.max(BARE.to + 1), ..on });
    let mut ranges: Vec<_> = beyond.filter(|range| range.from <= range.to).collect();
    ranges.sort_unstable();
    ranges.dedup_by(|next, kept| {
        let joins = next.from <= kept.to + 1;
        if joins {
            kept.to = kept.to.max(next.to);
        }
        joins
    });
    ranges
}
