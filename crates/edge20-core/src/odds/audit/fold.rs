//! Folds every stack of conditions into its net effect, without listing the stacks.
//!
//! A hidden condition adds nothing, so the stacks that matter are those in which no condition
//! hides another: the independent sets of the graph of hiding. Unconnected parts of the graph
//! add up freely. Within a part, the best-connected condition is either out, or in with its
//! neighbours out.

use std::collections::HashMap;
use std::rc::Rc;

use super::grid::{Grid, Net};
use crate::{Error, Result};

/// A set of one creature's conditions, one bit each.
pub(super) type Set = u128;

/// Hiding can be tangled enough that no exact method ends. This many cells is seconds of work.
const BUDGET: u64 = 60_000_000_000;
/// What making a grid costs, in cells, beside its passes.
const OVERHEAD: u64 = 20_000;
const LARGEST_GRID: u64 = 1 << 24;
const MOST_REMEMBERED: u64 = 1 << 27;

/// One creature's conditions on one roll.
pub(super) struct Graph {
    /// For each condition: its levels that count, each with its effect alone.
    pub alone: Vec<Vec<(i16, Net)>>,
    /// The conditions that each one hides or is hidden by.
    pub clashes: Vec<Set>,
}

/// Conditions of one creature that hiding connects.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    creature: usize,
    set: Set,
}

/// A condition: its creature, its place in that creature's graph, and its level.
pub(super) type Worn = (usize, usize, i16);

pub(super) struct Fold<'a> {
    creatures: &'a [Graph],
    known: HashMap<Part, Rc<Grid>>,
    remembered: u64,
    work: u64,
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

impl<'a> Fold<'a> {
    pub fn new(creatures: &'a [Graph]) -> Self {
        Self { creatures, known: HashMap::new(), remembered: 0, work: 0 }
    }

    /// Every net effect of the creatures' stacks together.
    pub fn effects(&mut self) -> Result<Grid> {
        self.together(Grid::only(Net::default(), 0), &self.all_parts())
    }

    /// A smallest stack with one of those effects, whose size is known.
    pub fn stack(&mut self, net: Net, size: u8) -> Result<Vec<Worn>> {
        self.find(&self.all_parts(), net, size)
    }

    fn all_parts(&self) -> Vec<Part> {
        let everything = |graph: &Graph| (0..graph.alone.len()).fold(0, |all, it| all | 1 << it);
        let creatures = self.creatures.iter().enumerate();
        let mut parts: Vec<_> =
            creatures.flat_map(|(at, graph)| self.parts(at, everything(graph))).collect();
        // Two large grids are dearest to add up, so they meet before the rest has grown them.
        parts.sort_by_key(|part| std::cmp::Reverse(part.set.count_ones()));
        parts
    }

    fn parts(&self, creature: usize, mut set: Set) -> Vec<Part> {
        let clashes = &self.creatures[creature].clashes;
        let mut parts = Vec::new();
        while set != 0 {
            let (mut part, mut fresh) = (0, set & set.wrapping_neg());
            while fresh != 0 {
                part |= fresh;
                fresh = members(fresh).fold(0, |all, it| all | clashes[it]) & set & !part;
            }
            parts.push(Part { creature, set: part });
            set &= !part;
        }
        parts
    }

    /// A part's best-connected condition, and what is left without it and with it.
    fn split(&self, Part { creature, set }: Part) -> (usize, [Vec<Part>; 2]) {
        let clashes = &self.creatures[creature].clashes;
        let busiest = members(set).max_by_key(|&it| (clashes[it] & set).count_ones());
        let pivot = busiest.expect("a part has a member");
        let rest = set & !(1 << pivot);
        (pivot, [rest, rest & !clashes[pivot]].map(|set| self.parts(creature, set)))
    }

    fn levels(&self, creature: usize, condition: usize) -> &'a [(i16, Net)] {
        &self.creatures[creature].alone[condition]
    }

    fn together(&mut self, mut grid: Grid, parts: &[Part]) -> Result<Grid> {
        for &part in parts {
            let part = self.connected(part)?;
            let (cells, passes) = grid.cost_of_and(&part);
            self.work += cells * (passes + 8) + OVERHEAD;
            if self.work > BUDGET || cells > LARGEST_GRID {
                return Err(Error::new("the conditions combine in too many ways to audit exactly")
                    .with_fix("audit fewer conditions at a time, or let fewer hide one another"));
            }
            grid = grid.and(&part);
        }
        Ok(grid)
    }

    fn connected(&mut self, part: Part) -> Result<Rc<Grid>> {
        if let Some(grid) = self.known.get(&part) {
            return Ok(grid.clone());
        }
        let (pivot, [without, with]) = self.split(part);
        let without = self.together(Grid::only(Net::default(), 0), &without)?;
        let levels = self.levels(part.creature, pivot).iter().map(|&(_, net)| Grid::only(net, 1));
        let alone = levels.reduce(|all, one| all.or(&one)).expect("a condition has a level");
        let grid = Rc::new(without.or(&self.together(alone, &with)?));
        if self.remembered > MOST_REMEMBERED {
            self.known.clear();
            self.remembered = 0;
        }
        self.remembered += grid.cells() + 200;
        self.known.insert(part, grid.clone());
        Ok(grid)
    }

    /// Retraces the fold to the conditions behind one cell.
    fn find(&mut self, parts: &[Part], net: Net, size: u8) -> Result<Vec<Worn>> {
        let nothing = || Grid::only(Net::default(), 0);
        if size <= 1 {
            let all = parts.iter().flat_map(|part| members(part.set).map(|it| (part.creature, it)));
            let worn = all.filter_map(|(creature, it)| {
                let found = self.levels(creature, it).iter().find(|level| level.1 == net);
                found.map(|&(level, _)| (creature, it, level))
            });
            return Ok(worn.take(size.into()).collect());
        }
        if let [part] = *parts {
            let (pivot, [without, with]) = self.split(part);
            if self.together(nothing(), &without)?.size_at(net) == Some(size) {
                return self.find(&without, net, size);
            }
            let (rest, levels) =
                (self.together(nothing(), &with)?, self.levels(part.creature, pivot));
            let fits = levels.iter().find(|level| rest.size_at(net - level.1) == Some(size - 1));
            let &(level, own) = fits.expect("the fold reached this effect");
            let rest = self.find(&with, net - own, size - 1)?;
            return Ok([vec![(part.creature, pivot, level)], rest].concat());
        }
        let (left, right) = parts.split_at(parts.len() / 2);
        let (first, second) = (self.together(nothing(), left)?, self.together(nothing(), right)?);
        let completes = |&(own, own_size): &(Net, u8)| {
            own_size <= size && second.size_at(net - own) == Some(size - own_size)
        };
        let (own, own_size) =
            first.effects().find(completes).expect("the fold reached this effect");
        Ok([self.find(left, own, own_size)?, self.find(right, net - own, size - own_size)?]
            .concat())
    }
}
