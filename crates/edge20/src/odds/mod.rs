//! The odds commands.

use edge20_core::Result;

use crate::Exit;
use crate::flags::Flags;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _flags: &Flags) -> Result<Exit> {
        match self {}
    }
}
