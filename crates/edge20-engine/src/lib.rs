//! edge20's engine: the rules of a fight, written once and played on vector lanes or solved exactly.
//!
//! Each module uses only those listed before it: `lanes`, `plan`, `machine`, `rules`, `play`,
//! `exact`. This is the one crate that must be optimised. Generic code compiles in its caller, so
//! all hot work is behind plain functions.
//!
//! This is a part of `edge20-core`, which offers all of it that is meant for programs. The rest
//! may change in any release.

pub mod exact;
pub mod lanes;
pub mod machine;
pub mod plan;
pub mod play;
pub mod rules;
