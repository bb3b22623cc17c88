//! Commands about the files that edge20 reads.

mod disk;
mod import;
mod scenarios;

use clap::builder::PossibleValuesParser;
pub use disk::Disk;
use edge20_core::{Result, Rules, json_schema, schema_kinds};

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
    /// Turn 3.5 stat blocks (pasted text, wiki templates or CSV) into scenario entries
    #[command(after_help = "Example:\n  edge20 import monsters.csv --only Ogre >> fight.toml")]
    Import {
        /// The file; - for standard input, or `starter` for the built-in bestiary
        file: String,
        /// Only this creature (repeatable)
        #[arg(long, value_name = "NAME")]
        only: Vec<String>,
    },
    /// Print the JSON Schema of a kind of file, so that an editor can check and complete it
    #[command(after_help = "Example:\n  edge20 schema scenario > scenario.schema.json")]
    Schema {
        /// The kind of file
        #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(schema_kinds()))]
        kind: String,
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
            Self::Import { file, only } => import::run(&file, &only, flags),
            Self::Schema { kind } => print_json(&json_schema(&kind)?),
        }?;
        Ok(Exit::Done)
    }
}
