//! `edge20 completions`.

use clap::CommandFactory;
use clap_complete::Shell;
use edge20_core::Result;
use serde_json::json;

use crate::Cli;
use crate::flags::Flags;
use crate::terminal::{print, print_json};

pub const EXAMPLES: &str = "Examples:
  edge20 completions bash > ~/.local/share/bash-completion/completions/edge20
  edge20 completions zsh > ~/.zfunc/_edge20
  edge20 completions fish > ~/.config/fish/completions/edge20.fish";

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "edge20", &mut script);
        let script = String::from_utf8_lossy(&script);
        match flags.json {
            true => print_json(&json!({"shell": self.shell.to_string(), "script": script})),
            false => print(script),
        }
    }
}
