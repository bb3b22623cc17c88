//! Charts, tables and wiki pages from edge20's results.
//!
//! [`charts`] and [`escape`] need neither files nor polars, and build for WebAssembly.

pub mod charts;
pub mod escape;
