//! The queues in which a pool's trials wait for their next turn.

use crate::lanes::{Int, Lanes, MAX_WIDTH};

/// The most trials that can wait.
pub(super) const MOST_WAITING: usize = 2048;

/// With more queues than this, it is quicker to go by lane than by queue.
const FEW: usize = 5;

/// A power of two, so that an index is held to it without a check.
const ROOM: usize = 2 * MOST_WAITING;

/// Each queue holds row numbers, and gives up its newest first: those are still in the cache.
pub(super) struct Queues {
    /// After the open queues comes one for trials that are over, which is never read.
    rows: Vec<[i16; ROOM + MAX_WIDTH]>,
    lengths: [u16; 256],
}

impl Queues {
    pub fn new(open: usize) -> Self {
        Self { rows: vec![[0; ROOM + MAX_WIDTH]; open + 1], lengths: [0; 256] }
    }

    /// Adds each lane's row to the queue that it wants. `open` or more is no queue at all.
    #[inline(always)]
    pub fn join<L: Lanes>(&mut self, rows: Int<L>, wanted: Int<L>, open: usize) {
        let queues = &mut self.rows[..=open];
        if open <= FEW {
            for queue in 0..open {
                let (lanes, length) = (wanted.is(queue as i16), self.lengths[queue]);
                rows.pack(lanes, &mut queues[queue][usize::from(length) % ROOM..]);
                self.lengths[queue] = length + lanes.count() as u16;
            }
            return;
        }
        let (rows, wanted) = std::hint::black_box((rows.each(), wanted.min(open as i16).each()));
        for lane in 0..L::WIDTH {
            let queue = usize::from(wanted[lane] as u8);
            let length = self.lengths[queue];
            queues[queue][usize::from(length) % ROOM] = rows[lane];
            self.lengths[queue] = length.wrapping_add(1);
        }
    }

    /// Takes up to a vector's worth from a queue, and says how many. Later lanes hold anything.
    #[inline(always)]
    pub fn take<L: Lanes>(&mut self, queue: usize) -> (Int<L>, usize) {
        let length = &mut self.lengths[queue];
        let count = (*length).min(L::WIDTH as u16);
        *length -= count;
        (Int::load(&self.rows[queue][usize::from(*length) % ROOM..]), count.into())
    }

    #[inline(always)]
    pub fn length(&self, queue: usize) -> usize {
        self.lengths[queue].into()
    }

    /// The longest of the open queues, unless all are empty.
    #[inline(always)]
    pub fn longest(&self, open: usize) -> Option<usize> {
        let mut best = 0;
        for queue in 0..open {
            best = best.max(u32::from(self.lengths[queue]) << 8 | queue as u32);
        }
        (best > 0xff).then_some(best as usize & 0xff)
    }
}
