//! The net effects that some stacks can have, each with the size of its smallest stack.

use std::ops::{Add, Sub};

/// No stack has this effect. It is more than the conditions that an audit takes.
const NONE: u8 = u8::MAX;

/// Summed steps and flat points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Net {
    pub steps: i32,
    pub points: i32,
}

impl Net {
    fn zip(self, other: Self, join: fn(i32, i32) -> i32) -> Self {
        Self { steps: join(self.steps, other.steps), points: join(self.points, other.points) }
    }
}

impl Add for Net {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, i32::add)
    }
}

impl Sub for Net {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, i32::sub)
    }
}

/// A row for each sum of steps and a column for each sum of points. At one byte a cell, adding
/// a condition to every stack is one pass that the compiler vectorises.
pub(super) struct Grid {
    least: Net,
    most: Net,
    sizes: Vec<u8>,
}

fn cells(least: Net, most: Net) -> u64 {
    let span = most - least;
    (span.steps as u64 + 1) * (span.points as u64 + 1)
}

impl Grid {
    /// One stack of `size` conditions.
    pub fn only(net: Net, size: u8) -> Self {
        Self { least: net, most: net, sizes: vec![size] }
    }

    fn blank(least: Net, most: Net) -> Self {
        Self { least, most, sizes: vec![NONE; cells(least, most) as usize] }
    }

    pub fn cells(&self) -> u64 {
        self.sizes.len() as u64
    }

    fn width(&self) -> usize {
        (self.most.points - self.least.points) as usize + 1
    }

    fn place(&self, net: Net) -> usize {
        let from_corner = net - self.least;
        from_corner.steps as usize * self.width() + from_corner.points as usize
    }

    pub fn size_at(&self, net: Net) -> Option<u8> {
        let inside = net.zip(self.least, i32::max).zip(self.most, i32::min) == net;
        inside.then(|| self.sizes[self.place(net)]).filter(|&size| size != NONE)
    }

    /// Each effect that some stack has, ordered by steps and then points.
    pub fn effects(&self) -> impl Iterator<Item = (Net, u8)> {
        (self.least.steps..).zip(self.sizes.chunks(self.width())).flat_map(|(steps, row)| {
            let reached = (self.least.points..).zip(row).filter(|(_, size)| **size != NONE);
            reached.map(move |(points, &size)| (Net { steps, points }, size))
        })
    }

    /// The stacks of both.
    pub fn or(&self, other: &Self) -> Self {
        let least = self.least.zip(other.least, i32::min);
        let mut both = Self::blank(least, self.most.zip(other.most, i32::max));
        for part in [self, other] {
            both.take(part);
        }
        both
    }

    /// The cells of [`Grid::and`], and how many passes over them it takes.
    pub fn cost_of_and(&self, other: &Self) -> (u64, u64) {
        let (few, _) = self.by_cells(other);
        let passes = few.sizes.iter().filter(|&&size| size != NONE).count();
        (cells(self.least + other.least, self.most + other.most), passes as u64)
    }

    /// Each stack of one, worn with each stack of the other.
    pub fn and(&self, other: &Self) -> Self {
        let (few, many) = self.by_cells(other);
        let mut sums = Self::blank(few.least + many.least, few.most + many.most);
        // With rows as long as the result's, `many` shifts as one run of bytes.
        let last = Net { points: many.least.points + sums.width() as i32 - 1, ..many.most };
        let mut padded = Self::blank(many.least, last);
        padded.take(many);
        for (net, size) in few.effects() {
            let start = sums.place(net + many.least);
            keep_smaller(&mut sums.sizes[start..], &padded.sizes, size);
        }
        sums
    }

    fn by_cells<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        if self.cells() < other.cells() { (self, other) } else { (other, self) }
    }

    fn take(&mut self, part: &Self) {
        let (start, width) = (self.place(part.least), self.width());
        for (row, sizes) in part.sizes.chunks(part.width()).enumerate() {
            keep_smaller(&mut self.sizes[start + row * width..], sizes, 0);
        }
    }
}

fn keep_smaller(kept: &mut [u8], offered: &[u8], more: u8) {
    for (kept, offered) in kept.iter_mut().zip(offered) {
        *kept = offered.saturating_add(more).min(*kept);
    }
}
