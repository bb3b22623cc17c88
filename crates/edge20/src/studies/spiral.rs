//! `edge20 spiral`.

use edge20_core::Result;
use edge20_core::ask::{Request, ask};

use crate::export::Output;
use crate::files::Disk;
use crate::flags::{Flags, Sides};

pub const EXAMPLES: &str = "Examples:
  edge20 spiral
  edge20 spiral raiders --beside flat+house";

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files or built-in ones; with --party or --bestiary, the foes alone
    /// [default: built-in fights in which both sides bleed]
    #[arg(value_name = "SCENARIO")]
    scenarios: Vec<String>,
    /// Further rules to follow round by round (repeatable)
    #[arg(long, value_name = "RULES")]
    beside: Vec<String>,
    #[command(flatten)]
    sides: Sides,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let scenarios: Vec<_> = self.scenarios.iter().map(String::as_str).collect();
        let request = flags.request(Request::spiral(&scenarios).beside(self.beside));
        self.output.show(&ask(&self.sides.add_to(request), &Disk)?, flags)
    }
}
