//! Lanes: one 16-bit number per trial, side by side in a vector register.
//!
//! Rules are written once over [`Int`] and [`Mask`]. Every function that handles them must be
//! `#[inline(always)]` or wrap its body in [`vectorised!`], or it compiles without the
//! instruction set and runs many times slower.

mod dispatch;
mod int;
mod mask;
mod one;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use dispatch::{Isa, Job};
pub(crate) use int::{Divisor, Int, Spread};
pub(crate) use mask::Mask;
pub(crate) use one::One;

/// Eight numbers of one trial: the unit that moves between memory and lanes.
pub(crate) type Line = [i16; 8];

/// The most lanes of any instruction set.
pub(crate) const MAX_WIDTH: usize = 32;

/// What an instruction set provides. [`Int`] and [`Mask`] put operators on it.
pub(crate) trait Lanes: Copy + 'static {
    type Int: Copy;
    type Mask: Copy;
    const WIDTH: usize;

    /// Runs `work` with this instruction set enabled.
    fn enable<T>(work: impl FnOnce() -> T) -> T;

    fn splat(value: i16) -> Self::Int;
    fn load(values: &[i16]) -> Self::Int;
    fn store(a: Self::Int, values: &mut [i16]);
    fn add(a: Self::Int, b: Self::Int) -> Self::Int;
    fn sub(a: Self::Int, b: Self::Int) -> Self::Int;
    fn saturating_add(a: Self::Int, b: Self::Int) -> Self::Int;
    fn saturating_sub(a: Self::Int, b: Self::Int) -> Self::Int;
    fn mul(a: Self::Int, b: Self::Int) -> Self::Int;
    /// The top half of the unsigned product.
    fn mul_high(a: Self::Int, b: Self::Int) -> Self::Int;
    fn min(a: Self::Int, b: Self::Int) -> Self::Int;
    fn max(a: Self::Int, b: Self::Int) -> Self::Int;
    fn and(a: Self::Int, b: Self::Int) -> Self::Int;
    fn or(a: Self::Int, b: Self::Int) -> Self::Int;
    fn xor(a: Self::Int, b: Self::Int) -> Self::Int;
    fn shl(a: Self::Int, bits: u32) -> Self::Int;
    /// Shifts zeros in.
    fn shr(a: Self::Int, bits: u32) -> Self::Int;
    fn equal(a: Self::Int, b: Self::Int) -> Self::Mask;
    fn greater(a: Self::Int, b: Self::Int) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self::Int, no: Self::Int) -> Self::Int;
    fn both(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn either(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn not(a: Self::Mask) -> Self::Mask;
    fn any(a: Self::Mask) -> bool;
    /// One bit a lane.
    fn bits(a: Self::Mask) -> u64;
    /// `table[index]`, for an index from 0 to 7.
    fn look_up(table: &Line, index: Self::Int) -> Self::Int;
    /// Lane `i` of the result's `k`th number is `lines[starts[i]][k]`.
    fn gather(lines: &[Line], starts: &[u32]) -> [Self::Int; 8];
    /// The reverse of `gather`.
    fn scatter(numbers: [Self::Int; 8], lines: &mut [Line], starts: &[u32]);
}

/// Makes a function body one unit of code with `L`'s instruction set enabled.
macro_rules! vectorised {
    ($body:expr) => {
        <L as $crate::lanes::Lanes>::enable(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorised;
