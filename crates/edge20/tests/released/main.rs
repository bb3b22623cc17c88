//! Two promises to users of release 0.1.0: their programs keep working, and what they stored opens
//! whole. `tests/released/README.md` says where the fixtures come from.

mod api;
mod commands;
mod files;
mod folder;
#[cfg(feature = "reports")]
mod report;
