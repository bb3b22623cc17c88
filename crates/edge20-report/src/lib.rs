//! Charts, tables and wiki pages from edge20's results.
//!
//! [`charts`] and [`escape`] need no polars. The `pages` feature adds [`report`]. The crate does no
//! I/O of its own.

pub mod charts;
pub mod escape;
#[cfg(feature = "pages")]
mod pages;

#[cfg(feature = "pages")]
pub use pages::{Report, Request, report};
