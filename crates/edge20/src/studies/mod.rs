//! The commands that play many fights to answer one question.

mod spiral;
pub mod switches;

use edge20_core::Result;

use crate::Exit;
use crate::flags::Flags;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Measure the death spiral: what bloodied, bleeders and stun do to comebacks and deaths
    #[command(after_help = spiral::EXAMPLES)]
    Spiral(spiral::Args),
}

impl Command {
    pub fn run(self, flags: &Flags) -> Result<Exit> {
        match self {
            Self::Spiral(args) => args.run(flags),
        }
        .map(|()| Exit::Done)
    }
}
