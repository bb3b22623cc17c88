//! The lanes module.
