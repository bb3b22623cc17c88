//! A yes or no in each lane.

use std::ops;

use super::{Int, Lanes, Spread};

#[derive(Clone, Copy)]
pub struct Mask<L: Lanes>(pub(super) L::Mask);

impl<L: Lanes> Mask<L> {
    #[inline(always)]
    pub fn all(yes: bool) -> Self {
        Self(L::mask(yes))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        L::any(self.0)
    }

    /// One bit a lane.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        L::bits(self.0)
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.bits().count_ones() as usize
    }

    #[inline(always)]
    pub fn pick(self, yes: impl Spread<L>, no: impl Spread<L>) -> Int<L> {
        Int(L::select(self.0, yes.spread().0, no.spread().0))
    }

    /// `value` in these lanes and 0 in the rest.
    #[inline(always)]
    pub fn then(self, value: impl Spread<L>) -> Int<L> {
        Int(L::keep(self.0, value.spread().0))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident, $assign_trait:ident $assign:ident: $lanes:ident;)*) => {$(
        impl<L: Lanes> ops::$trait for Mask<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(L::$lanes(self.0, other.0))
            }
        }
        impl<L: Lanes> ops::$assign_trait for Mask<L> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0 = L::$lanes(self.0, other.0);
            }
        }
    )*};
}

operators! {
    BitAnd bitand, BitAndAssign bitand_assign: both;
    BitOr bitor, BitOrAssign bitor_assign: either;
}

impl<L: Lanes> ops::Not for Mask<L> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(L::not(self.0))
    }
}
