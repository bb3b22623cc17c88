//! AVX2 and AVX-512: the few operations that `fearless_simd` has no single instruction for.
//!
//! SAFETY, for every block here: the parent module explains why the instruction set is present,
//! and these intrinsics ask for nothing else.

use std::arch::x86_64::*;

use super::*;

lanes!(Avx2, fearless_simd::Avx2, i16x16, mask16x16, u8x32, 16);

impl Avx2 {
    #[inline(always)]
    fn simd() -> fearless_simd::Avx2 {
        unsafe { fearless_simd::Avx2::assume_supported() }
    }
    #[inline(always)]
    fn high(a: Int<Self>, b: Int<Self>) -> Int<Self> {
        unsafe { _mm256_mulhi_epu16(a.into(), b.into()) }.simd_into(Self::simd())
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
