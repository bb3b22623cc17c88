//! Folds every stack of conditions into its net effect, without listing the stacks.
//!
//! A hidden condition adds nothing, so the stacks that matter are those in which no condition
//! hides another: the independent sets of the graph of hiding. Unconnected parts of the graph
//! add up freely. Within a part, the best-connected condition is either out, or in with its
//! neighbours out.

use std::collections::HashMap;
use std::rc::Rc;

use crate::{Error, Result};

/// A set of conditions, one bit each.
pub(super) type Set = u128;

/// Hiding can be tangled enough that no exact method ends; this is a few seconds' work.
const BUDGET: u64 = 400_000_000;
/// The most effects held at once, which bounds memory.
const MOST_EFFECTS: usize = 4_000_000;

/// A net effect, with the smallest stack that has it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Net {
    pub steps: i32,
    pub points: i32,
    /// How many conditions.
    pub size: u32,
    /// Those on the roller, and those on an attack's target.
    pub stacks: [Set; 2],
}

impl Net {
    fn plus(&self, other: &Self) -> Self {
        Self {
            steps: self.steps + other.steps,
            points: self.points + other.points,
            size: self.size + other.size,
            stacks: [self.stacks[0] | other.stacks[0], self.stacks[1] | other.stacks[1]],
        }
    }
}

/// One creature's conditions on one roll.
pub(super) struct Graph {
    /// Each condition alone.
    pub alone: Vec<Net>,
    /// The conditions that each one hides or is hidden by.
    pub clashes: Vec<Set>,
}

pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

impl Graph {
    /// The connected parts of `set`.
    fn parts(&self, mut set: Set) -> Vec<Set> {
        let mut parts = Vec::new();
        while set != 0 {
            let (mut part, mut fresh) = (0, set & set.wrapping_neg());
            while fresh != 0 {
                part |= fresh;
                fresh = members(fresh).fold(0, |all, it| all | self.clashes[it]) & set & !part;
            }
            parts.push(part);
            set &= !part;
        }
        parts
    }
}

/// Every net effect of the creatures' stacks together, ordered by steps and then points.
pub(super) fn fold(creatures: &[Graph]) -> Result<Vec<Net>> {
    let (mut nets, mut work) = (vec![Net::default()], 0);
    for graph in creatures {
        let mut fold = Fold { graph, known: HashMap::new(), held: 0, work };
        nets = fold.onto(nets, (0..graph.alone.len()).fold(0, |all, it| all | 1 << it))?;
        work = fold.work;
    }
    Ok(nets)
}

/// Sorts, and keeps the smallest stack of each effect. Sorted runs merge in linear time.
pub(super) fn distinct(mut nets: Vec<Net>) -> Vec<Net> {
    nets.sort_by_key(|net| (net.steps, net.points, net.size));
    nets.dedup_by_key(|net| (net.steps, net.points));
    nets
}

struct Fold<'a> {
    graph: &'a Graph,
    known: HashMap<Set, Rc<Vec<Net>>>,
    held: usize,
    work: u64,
}

impl Fold<'_> {
    /// Adds every stack drawn from `set` to each of `nets`.
    fn onto(&mut self, mut nets: Vec<Net>, set: Set) -> Result<Vec<Net>> {
        for part in self.graph.parts(set) {
            let part = self.connected(part)?;
            nets = self.sums(&nets, &part)?;
        }
        Ok(nets)
    }

    fn connected(&mut self, part: Set) -> Result<Rc<Vec<Net>>> {
        if let Some(nets) = self.known.get(&part) {
            return Ok(nets.clone());
        }
        let Graph { alone, clashes } = self.graph;
        let busiest = members(part).max_by_key(|&it| (clashes[it] & part).count_ones());
        let pivot = busiest.expect("a part has a member");
        let rest = part & !(1 << pivot);
        let mut nets = self.onto(vec![Net::default()], rest)?;
        nets.extend(self.onto(vec![alone[pivot]], rest & !clashes[pivot])?);
        let nets = Rc::new(distinct(nets));
        if self.held + nets.len() > MOST_EFFECTS {
            self.known.clear();
            self.held = 0;
        }
        self.held += nets.len();
        self.known.insert(part, nets.clone());
        Ok(nets)
    }

    /// Every sum of one effect from each list.
    fn sums(&mut self, a: &[Net], b: &[Net]) -> Result<Vec<Net>> {
        let (few, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
        let pairs = few.len() as u64 * many.len() as u64;
        let ([least_a, most_a], [least_b, most_b]) = (points_range(few), points_range(many));
        let width = (most_a - least_a + most_b - least_b + 1) as u64;
        let steps = |nets: &[Net]| (nets[nets.len() - 1].steps - nets[0].steps) as u64;
        let cells = (steps(few) + steps(many) + 1) * width;
        let crowded = cells < 4 * pairs;
        self.work += if crowded { pairs / 2 + cells } else { 8 * pairs } + 50;
        if self.work > BUDGET || cells.min(pairs) > MOST_EFFECTS as u64 {
            return Err(Error::new("the conditions combine in too many ways to audit exactly")
                .with_fix("audit fewer conditions at a time, or let fewer hide one another"));
        }
        if !crowded {
            return Ok(distinct(few.iter().flat_map(|x| many.iter().map(|y| x.plus(y))).collect()));
        }
        // Most sums coincide, so a grid of effects finds the smallest stacks faster than sorting.
        let place = |nets: &[Net], least: i32| -> Vec<(usize, u32)> {
            let cell = |net: &Net| (net.steps - nets[0].steps) * width as i32 + net.points - least;
            nets.iter().map(|net| (cell(net) as usize, net.size)).collect()
        };
        let (mut grid, placed) = (vec![(u32::MAX, 0, 0); cells as usize], place(many, least_b));
        for (x, (start, first)) in (0u32..).zip(place(few, least_a)) {
            for (y, &(offset, second)) in (0u32..).zip(&placed) {
                let cell = &mut grid[start + offset];
                if first + second < cell.0 {
                    *cell = (first + second, x, y);
                }
            }
        }
        let reached = grid.into_iter().filter(|&(size, ..)| size != u32::MAX);
        Ok(reached.map(|(_, x, y)| few[x as usize].plus(&many[y as usize])).collect())
    }
}

fn points_range(nets: &[Net]) -> [i32; 2] {
    let points = || nets.iter().map(|net| net.points);
    [points().min().unwrap_or(0), points().max().unwrap_or(0)]
}
