//! The `edge20` command line.

mod fights;
mod files;
mod flags;
mod formats;
mod odds;
mod publish;
mod studies;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use edge20_core::Result;

/// Odds, fights and balance checks for d20 (3.5e) rule designers.
#[derive(Parser)]
#[command(name = "edge20", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    flags: flags::Flags,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Odds(odds::Command),
    #[command(flatten)]
    Fights(fights::Command),
    #[command(flatten)]
    Studies(studies::Command),
    #[command(flatten)]
    Publish(publish::Command),
    #[command(flatten)]
    Files(files::Command),
}

/// How a command that ran ends. Bad input is an `Err`, and exits with 2.
#[derive(Clone, Copy)]
enum Exit {
    Done = 0,
    Fails = 1,
    CannotTell = 3,
}

fn run(Cli { command, flags }: Cli) -> Result<Exit> {
    match command {
        Command::Odds(command) => command.run(&flags),
        Command::Fights(command) => command.run(&flags),
        Command::Studies(command) => command.run(&flags),
        Command::Publish(command) => command.run(&flags),
        Command::Files(command) => command.run(&flags),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
