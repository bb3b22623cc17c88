//! `edge20 fight`.

use edge20_core::Result;
use edge20_core::ask::{Request, ask};

use super::log;
use crate::export::Output;
use crate::files::Disk;
use crate::flags::{Flags, Sides};

#[derive(clap::Args)]
pub struct Args {
    /// A scenario file, or a built-in one from `edge20 scenarios`. With --party or --bestiary,
    /// the foes alone: a scenario's, or creatures as in "Ogre + 2 Gnoll"
    scenario: String,
    /// Run until the party's win chance is known to within this fraction; --trials is then a cap
    #[arg(long, value_name = "E")]
    error: Option<f64>,
    /// Work out the true figures instead of sampling: for one against one, with weapons only
    #[arg(long, conflicts_with_all = ["error", "log"])]
    exact: bool,
    /// Tell one trial roll by roll: its number (from 0), median, dies:NAME or disagree
    #[arg(long, value_name = "TRIAL", value_parser = log::trial)]
    log: Option<String>,
    /// With --log: tell the same trial under these rules too
    #[arg(long, value_name = "RULES", requires = "log")]
    against: Option<String>,
    #[command(flatten)]
    sides: Sides,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let request = |question| {
            let mut request = self.sides.add_to(flags.request(question));
            request.run.error = self.error;
            request
        };
        let question = if self.exact { Request::exact } else { Request::fight };
        let figures = request(question(&self.scenario));
        match &self.log {
            Some(trial) => {
                let logs = request(Request::log(&self.scenario, trial).beside(&self.against));
                log::show(&logs, &figures, &self.output, flags)
            }
            None => self.output.show(&ask(&figures, &Disk)?, flags),
        }
    }
}
