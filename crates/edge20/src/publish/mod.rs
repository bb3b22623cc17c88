//! Commands that write files for people: the report, a starter project, shell completions.

mod completions;
mod new;
mod report;

use edge20_core::Result;

use crate::Exit;
use crate::flags::Flags;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write an argued page about a rule set, for a wiki, GitHub or a browser, with charts and tables
    #[command(after_help = report::EXAMPLES)]
    Report(report::Args),
    /// Write a starter scenario, variant and gate file
    #[command(after_help = "Example:\n  edge20 new my-rule")]
    New(new::Args),
    /// Print a script that completes edge20's commands in your shell
    #[command(after_help = completions::EXAMPLES)]
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, flags: &Flags) -> Result<Exit> {
        match self {
            Self::Report(args) => args.run(flags),
            Self::New(args) => args.run(flags).map(|()| Exit::Done),
            Self::Completions(args) => args.run(flags).map(|()| Exit::Done),
        }
    }
}
