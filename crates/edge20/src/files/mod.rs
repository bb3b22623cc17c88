//! Commands about the files that edge20 reads.

mod disk;
mod scenarios;

pub use disk::Disk;
use edge20_core::{Result, Rules};

use crate::Exit;
use crate::flags::Flags;
use crate::terminal::{print, print_json};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a rule set with the meaning of each key, as a file to edit and pass back
    #[command(
        after_help = "Example:\n  edge20 rules --rules edge+house --set edge.step=3 > my.toml"
    )]
    Rules,
    /// List the built-in scenarios, or print one to start your own from
    #[command(after_help = "Example:\n  edge20 scenarios duel > mine.toml")]
    Scenarios {
        /// A built-in scenario or a standard party
        name: Option<String>,
    },
}

impl Command {
    pub fn run(self, flags: &Flags) -> Result<Exit> {
        match self {
            Self::Rules => {
                let rules = flags.rules(Rules::DEFAULT)?;
                if flags.json { print_json(&rules) } else { print(rules.to_toml()) }
            }
            Self::Scenarios { name: None } => scenarios::list(flags),
            Self::Scenarios { name: Some(name) } => scenarios::show(&name, flags),
        }?;
        Ok(Exit::Done)
    }
}
