//! The flags that every command shares.

#[derive(clap::Args)]
pub struct Flags {}
