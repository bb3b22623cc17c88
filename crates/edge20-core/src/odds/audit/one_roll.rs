//! The audit of one kind of roll.

use std::cmp::Reverse;

use edge20_engine::exact::faces;
use edge20_engine::plan::Ladder;
use edge20_model::rules::{Edge, Effect, Keys, Mode, Roll};

use super::fold::{Fold, Graph, Set};
use super::grid::{Grid, Net};
use super::{Fall, NeedRange, RollAudit, verdict};
use crate::odds::RollKind;
use crate::{Error, Result};

/// The needs that are on the RNG for one unmodified die.
const BARE: NeedRange = NeedRange { from: 2, to: 20 };

/// Keeps the two creatures' stacks together under 255, so that a size fits a byte.
const MOST_CONDITIONS: usize = 127;

#[derive(Clone, Copy)]
pub(super) enum Audited {
    Attack { ranged: bool },
    Other(RollKind),
}

/// A net effect, once its summed steps are held to the ladder.
#[derive(Clone, Copy)]
struct Held {
    edge: i32,
    /// The smallest stack that has it, before holding.
    summed: Net,
    size: u8,
    /// The bare needs that it leaves on the RNG.
    on: NeedRange,
}

impl Held {
    fn always_succeeds(&self) -> bool {
        self.on.from > BARE.from
    }

    /// The needs that it pushes off the RNG.
    fn fallen(&self) -> NeedRange {
        match self.always_succeeds() {
            true => NeedRange { to: BARE.to.min(self.on.from - 1), ..BARE },
            false => NeedRange { from: BARE.from.max(self.on.to + 1), ..BARE },
        }
    }

    fn needs_off(&self) -> u64 {
        let needs = self.fallen();
        (needs.to - needs.from + 1) as u64
    }
}

impl Audited {
    /// Its key, its name in a sentence, and what it is to each creature that bears on it.
    pub fn described(self) -> (&'static str, &'static str, Vec<Roll>) {
        match self {
            Self::Attack { ranged } => {
                let (key, name) =
                    if ranged { ("ranged", "ranged attack") } else { ("melee", "melee attack") };
                (key, name, vec![Roll::Attack { ranged }, Roll::Against { ranged }])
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
        let creatures = rolls.into_iter().map(|roll| graph(keys, roll));
        let (names, graphs): (Vec<_>, Vec<_>) = creatures.collect::<Result<_>>()?;
        let mut fold = Fold::new(&graphs);
        let (summed, ladder) = (fold.effects()?, Ladder::new(&keys.edge));
        let flat = || Ladder::new(&Edge { mode: Mode::Flat, ..keys.edge.clone() });
        let rescued_if_flat =
            (keys.edge.mode == Mode::Ladder).then(|| rescued(&held(&flat(), &summed)));
        let effects = held(&ladder, &summed);

        // A chance only falls as the need rises, so each edge has its extremes at its two ends.
        let chance = |need: i32, it: &Held| {
            let need = need - it.summed.points;
            faces::success(&ladder, &faces::challenge(&ladder, need, it.edge, self.has_naturals()))
        };
        let edges = effects.chunk_by(|a, b| a.edge == b.edge);
        let falling = effects.iter().filter(|it| it.needs_off() > 0);
        let audit = RollAudit {
            roll,
            name,
            stacks: effects.len() as u64,
            falls: falling.clone().count() as u64,
            rolls_off: falling.clone().map(Held::needs_off).sum(),
            lowest: edges.clone().map(|alike| chance(BARE.to, &alike[0])).fold(1.0, f64::min),
            highest: edges
                .map(|alike| chance(BARE.from, &alike[alike.len() - 1]))
                .fold(0.0, f64::max),
            rescued: rescued(&effects),
            rescued_if_flat,
        };

        let mut examples = Vec::new();
        for always_succeeds in [false, true] {
            let at_end = falling.clone().filter(|it| it.always_succeeds() == always_succeeds);
            let Some(it) = at_end.min_by_key(|it| (it.size, Reverse(it.needs_off()))) else {
                continue;
            };
            let mut stack = fold.stack(it.summed, it.size)?;
            stack.sort_unstable();
            let worn_by = |creature| {
                let worn = stack.iter().filter(|worn| worn.0 == creature);
                worn.map(|&(creature, condition)| names[creature][condition].into()).collect()
            };
            let mut fall = Fall {
                roll,
                attacker: worn_by(0),
                defender: worn_by(1),
                points: it.summed.points,
                edge: it.edge,
                needs: it.fallen(),
                always_succeeds,
                sentence: String::new(),
            };
            fall.sentence = verdict::example(self, &fall);
            examples.push(fall);
        }
        Ok((audit, examples))
    }
}

/// The conditions that change `roll`. One that changes nothing can only hide others, which is
/// the same as leaving them out.
fn graph(keys: &Keys, roll: Roll) -> Result<(Vec<&str>, Graph)> {
    let all = keys.conditions.iter().map(|(name, condition)| (name.as_str(), condition));
    let counting: Vec<_> =
        all.filter(|it| it.1.effect(roll, &keys.edge) != Effect::default()).collect();
    if counting.len() > MOST_CONDITIONS {
        let count = counting.len();
        let cause = format!("{count} conditions change one roll; an audit takes {MOST_CONDITIONS}");
        return Err(Error::new(cause).with_fix("audit fewer conditions at a time"));
    }
    let mut graph = Graph { alone: Vec::new(), clashes: Vec::new() };
    for &one in &counting {
        let Effect { points, steps } = one.1.effect(roll, &keys.edge);
        graph.alone.push(Net { steps: steps.into(), points: points.into() });
        let clashing =
            counting.iter().map(|&other| keys.hides(one, other.0) || keys.hides(other, one.0));
        graph
            .clashes
            .push(clashing.enumerate().fold(0, |set, (it, clash)| set | Set::from(clash) << it));
    }
    Ok((counting.into_iter().map(|(name, _)| name).collect(), graph))
}

/// The distinct effects on this ladder, ordered by edge and then points.
fn held(ladder: &Ladder, summed: &Grid) -> Vec<Held> {
    let (mut effects, mut row) = (Vec::new(), None);
    for (summed, size) in summed.effects() {
        let edge = faces::challenge(ladder, 0, summed.steps, false).edge.first().into();
        let same_edge = row.filter(|&(last, _)| last == edge);
        let (_, from) =
            *row.insert(same_edge.unwrap_or_else(|| (edge, lowest_uncertain(ladder, edge))));
        let from = from + summed.points;
        effects.push(Held {
            edge,
            summed,
            size,
            on: NeedRange { from, to: from + BARE.to - BARE.from },
        });
    }
    effects.sort_by_key(|it| (it.edge, it.summed.points, it.size));
    effects.dedup_by_key(|it| (it.edge, it.summed.points));
    effects
}

/// The lowest need that is on the RNG at this edge. The die's 20 faces keep 19 in a row on it.
fn lowest_uncertain(ladder: &Ladder, edge: i32) -> i32 {
    let on = |&need: &i32| !ladder.off_the_rng(&faces::challenge(ladder, need, edge, false)).any();
    let mut outward = (0..i32::from(i16::MAX)).step_by(19).flat_map(|far| [far, -far]);
    let inside = outward.find(on).expect("the limits on steps keep some need on the RNG");
    (inside - 18..inside).find(on).unwrap_or(inside)
}

/// The bare needs over 20 that some effect brings onto the RNG.
fn rescued(effects: &[Held]) -> Vec<NeedRange> {
    let join = |next: &mut NeedRange, kept: &mut NeedRange| {
        let joins = (kept.from..=kept.to + 1).contains(&next.from);
        if joins {
            kept.to = kept.to.max(next.to);
        }
        joins
    };
    let beyond = effects.iter().map(|it| NeedRange { from: it.on.from.max(BARE.to + 1), ..it.on });
    let mut ranges: Vec<_> = beyond.filter(|range| range.from <= range.to).collect();
    // Neighbours mostly join as they come, which leaves little to sort.
    ranges.dedup_by(join);
    ranges.sort_unstable();
    ranges.dedup_by(join);
    ranges
}
