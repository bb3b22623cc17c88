//! AVX2 and AVX-512: the few operations that `fearless_simd` has no single instruction for.
//!
//! SAFETY, for every block here: the parent module explains why the instruction set is present,
//! and these intrinsics ask for nothing else.

use std::arch::asm;
use std::arch::x86_64::*;

use super::*;

/// Hides from the optimiser that a vector is a comparison's result. Knowing it, LLVM keeps masks
/// as bytes and repacks them at every use.
#[inline]
#[target_feature(enable = "avx2")]
fn hide(mut a: __m256i) -> __m256i {
    unsafe { asm!("/* {0} */", inout(ymm_reg) a, options(pure, nomem, nostack, preserves_flags)) };
    a
}

/// The intrinsic is a widening product, which LLVM fails to fold back in loops.
#[inline]
#[target_feature(enable = "avx2")]
fn multiply_high(a: __m256i, b: __m256i) -> __m256i {
    let high;
    unsafe {
        asm!("vpmulhuw {0}, {1}, {2}", lateout(ymm_reg) high, in(ymm_reg) a, in(ymm_reg) b, options(pure, nomem, nostack, preserves_flags));
    }
    high
}

lanes!(Avx2, fearless_simd::Avx2, i16x16, mask16x16, u8x32, 16);

impl Avx2 {
    #[inline(always)]
    fn simd() -> fearless_simd::Avx2 {
        unsafe { fearless_simd::Avx2::assume_supported() }
    }
    #[inline(always)]
    fn high(a: Int<Self>, b: Int<Self>) -> Int<Self> {
        unsafe { multiply_high(a.into(), b.into()) }.simd_into(Self::simd())
    }
    #[inline(always)]
    fn opaque(mask: <Self as Lanes>::Mask) -> <Self as Lanes>::Mask {
        let hidden: Int<Self> = unsafe { hide(mask.to_vector().into()) }.simd_into(Self::simd());
        SimdMask::from_vector(hidden)
    }
    #[inline(always)]
    fn zip(a: Int<Self>, b: Int<Self>) -> (Int<Self>, Int<Self>) {
        let (a, b) = (a.into(), b.into());
        let (low, high) = unsafe { (_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)) };
        (low.simd_into(Self::simd()), high.simd_into(Self::simd()))
    }
    #[inline(always)]
    fn join([a, b]: [i16x8<fearless_simd::Avx2>; 2]) -> Int<Self> {
        a.combine(b)
    }
    #[inline(always)]
    fn part(a: Int<Self>) -> [i16x8<fearless_simd::Avx2>; 2] {
        let (a, b) = a.split();
        [a, b]
    }
}

/// An instruction set run 32 lanes wide.
macro_rules! thirty_two_lanes {
    ($name:ident, $token:ty) => {
        lanes!($name, $token, i16x32, mask16x32, u8x64, 32);

        impl $name {
            #[inline(always)]
            fn simd() -> $token {
                unsafe { <$token>::assume_supported() }
            }
            #[inline(always)]
            fn join([a, b, c, d]: [i16x8<$token>; 4]) -> Int<Self> {
                a.combine(b).combine(c.combine(d))
            }
            #[inline(always)]
            fn part(a: Int<Self>) -> [i16x8<$token>; 4] {
                let (low, high) = a.split();
                let ((a, b), (c, d)) = (low.split(), high.split());
                [a, b, c, d]
            }
        }
    };
}

thirty_two_lanes!(Avx512, fearless_simd::Avx512);

impl Avx512 {
    #[inline(always)]
    fn opaque<M>(mask: M) -> M {
        mask
    }
    #[inline(always)]
    fn high(a: Int<Self>, b: Int<Self>) -> Int<Self> {
        unsafe { _mm512_mulhi_epu16(a.into(), b.into()) }.simd_into(Self::simd())
    }
    #[inline(always)]
    fn zip(a: Int<Self>, b: Int<Self>) -> (Int<Self>, Int<Self>) {
        let (a, b) = (a.into(), b.into());
        let (low, high) = unsafe { (_mm512_unpacklo_epi16(a, b), _mm512_unpackhi_epi16(a, b)) };
        (low.simd_into(Self::simd()), high.simd_into(Self::simd()))
    }
}

// AVX-512's width on pairs of AVX2 registers, so that tests cover it on more machines.
#[cfg(test)]
thirty_two_lanes!(Avx2Twice, fearless_simd::Avx2);

#[cfg(test)]
impl Avx2Twice {
    #[inline(always)]
    fn opaque(mask: <Self as Lanes>::Mask) -> <Self as Lanes>::Mask {
        let (a, b) = mask.to_vector().split();
        let (a, b) =
            (Avx2::opaque(SimdMask::from_vector(a)), Avx2::opaque(SimdMask::from_vector(b)));
        SimdMask::from_vector(a.to_vector().combine(b.to_vector()))
    }
    #[inline(always)]
    fn high(a: Int<Self>, b: Int<Self>) -> Int<Self> {
        let (a, b) = (a.split(), b.split());
        Avx2::high(a.0, b.0).combine(Avx2::high(a.1, b.1))
    }
    #[inline(always)]
    fn zip(a: Int<Self>, b: Int<Self>) -> (Int<Self>, Int<Self>) {
        let (a, b) = (a.split(), b.split());
        let (first, second) = (Avx2::zip(a.0, b.0), Avx2::zip(a.1, b.1));
        (first.0.combine(second.0), first.1.combine(second.1))
    }
}
