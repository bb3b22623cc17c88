//! `edge20 roll`.

use edge20_core::odds::{self, RollOdds, RollRequest};
use edge20_core::{Result, Rules};

use super::{Figure, accounted, beside_sampled, fine_percent, show};
use crate::flags::Flags;

pub const EXAMPLES: &str = "Example:\n  edge20 roll reflex +4 --dc 15 --with cover,shaken";

#[derive(clap::Args)]
pub struct Args {
    /// fort, reflex, will, skill, search, spot or ability
    kind: String,
    /// The roller's bonus, such as +4 or -1
    #[arg(value_parser = super::bonus)]
    bonus: i32,
    /// The number to meet
    #[arg(long, value_name = "N")]
    dc: i32,
    /// Steps of edge, added to those of the conditions
    #[arg(long, value_name = "N", default_value_t = 0)]
    edge: i32,
    /// The roller's conditions
    #[arg(long, value_name = "C,C", value_delimiter = ',')]
    with: Vec<String>,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let mut request = RollRequest::default();
        request.kind = self.kind.parse()?;
        request.bonus = self.bonus;
        request.dc = self.dc;
        request.edge = self.edge;
        request.with = self.with;
        show(flags, &odds::roll(&flags.rules(Rules::DEFAULT)?, &request, Some(&flags.run()))?, text)
    }
}

fn text(odds: &RollOdds) -> String {
    let row = odds
        .sampled
        .map(|it| -> Figure { ("Success", odds.exact.success, it.success, fine_percent) });
    let figures = beside_sampled(row.as_slice(), odds.trials);
    accounted(&format!("{}, under {}", odds.roll, odds.rules), odds.need, &odds.account, &figures)
}
