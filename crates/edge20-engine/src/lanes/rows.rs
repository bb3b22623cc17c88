//! Trials' states in memory, a row each, and the way between them and lanes.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use super::{Int, Lanes, Line, MAX_WIDTH};

pub struct Rows {
    lines: Vec<Line>,
    /// Lines in a row.
    stride: u32,
    last_row: i16,
    /// Where each lane's row begins, in bytes. Always the start of a row of `lines`.
    starts: [u32; MAX_WIDTH],
}

/// The same line of each lane's row.
pub struct Across<'a> {
    in_first_row: *mut Line,
    starts: &'a [u32; MAX_WIDTH],
    lines: PhantomData<&'a mut [Line]>,
}

impl Across<'_> {
    #[inline(always)]
    pub(super) fn of_lane(&mut self, lane: usize) -> &mut Line {
        // SAFETY: `across` checked that the line is within a row, and `starts` holds only the
        // starts of rows. The read is volatile, or the optimiser keeps all the starts in
        // registers that it does not have.
        unsafe {
            let start = std::ptr::read_volatile(&self.starts[lane]);
            &mut *self.in_first_row.byte_add(start as usize)
        }
    }
}

impl Rows {
    /// Rows of zeros.
    pub fn new(count: i16, stride: usize) -> Self {
        let lines = vec![[0; 8]; count.max(0) as usize * stride];
        assert!(count > 0 && u32::try_from(size_of_val(&lines[..])).is_ok());
        Self { lines, stride: stride as u32, last_row: count - 1, starts: [0; MAX_WIDTH] }
    }

    pub fn line_mut(&mut self, row: usize, line: usize) -> &mut Line {
        &mut self.lines[row * self.stride as usize + line]
    }

    /// Gives each lane a row to read and write.
    #[inline(always)]
    pub fn choose<L: Lanes>(&mut self, rows: Int<L>) {
        assert!(!(rows.below(0) | rows.above(self.last_row)).any(), "no such row");
        let (rows, bytes) = (rows.each(), self.stride * size_of::<Line>() as u32);
        let mut starts = [0; MAX_WIDTH];
        for lane in 0..L::WIDTH {
            starts[lane] = u32::from(rows[lane] as u16) * bytes;
        }
        self.starts[..L::WIDTH].copy_from_slice(&starts[..L::WIDTH]);
    }

    #[inline(always)]
    fn across(&mut self, line: usize) -> Across<'_> {
        assert!(line < self.stride as usize);
        // Hidden from the optimiser, which would add the line to each lane's start in turn.
        let in_first_row = std::hint::black_box(self.lines.as_mut_ptr().wrapping_add(line));
        Across { in_first_row, starts: &self.starts, lines: PhantomData }
    }

    #[inline(always)]
    pub fn read<L: Lanes>(&mut self, line: usize) -> [Int<L>; 8] {
        let [a, b, c, d, e, f, g, h] = L::gather(self.across(line));
        [Int(a), Int(b), Int(c), Int(d), Int(e), Int(f), Int(g), Int(h)]
    }

    #[inline(always)]
    pub fn write<L: Lanes>(&mut self, line: usize, [a, b, c, d, e, f, g, h]: &[Int<L>; 8]) {
        L::scatter([a.0, b.0, c.0, d.0, e.0, f.0, g.0, h.0], self.across(line));
    }
}
