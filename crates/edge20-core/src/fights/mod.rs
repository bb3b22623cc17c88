//! The fights module.
