//! `edge20_core::odds::words`

use edge20_core::odds::words::*;

const _: fn(f64) -> String = percent;

const _: fn(f64, usize) -> String = trimmed;

const _: () = {
    fn _call(number: impl Into<i32>) -> String {
        signed(number)
    }
};

const _: () = {
    fn _call(items: &[impl AsRef<str>]) -> String {
        listed(items)
    }
};

const _: fn(f64, &str) -> String = counted;
