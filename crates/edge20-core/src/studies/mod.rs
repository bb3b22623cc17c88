//! The studies module.
