//! Every public item of the release, with its signature. The test is that this compiles.
//!
//! `unstable` is left out: it has always said that it is no part of the API.

#![allow(clippy::type_complexity)]

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;

/// The traits that the compiler gives, and that a new private field can take away.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Auto for T {}

/// What nearly every answer has.
trait Data: Clone + Debug + PartialEq + Serialize + Auto {}
impl<T: Clone + Debug + PartialEq + Serialize + Auto> Data for T {}

macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: fn() = {
            fn check<T: $($traits)+>() {}
            check::<$type>
        };
    };
}

/// By pattern, since `it.field` would also find one behind `Deref`, which cannot be moved or set.
macro_rules! fields {
    ($struct:path { $($field:ident: $type:ty),+ $(,)? }) => {
        $(const _: fn($struct) -> $type = |$struct { $field, .. }| $field;)+
    };
}

mod bestiary;
mod charts;
mod downtime;
mod escape;
mod fights;
mod odds;
#[cfg(feature = "reports")]
mod report;
mod root;
mod studies;
mod words;
