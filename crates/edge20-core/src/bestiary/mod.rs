//! The bestiary module.
