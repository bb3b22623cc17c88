//! `edge20 roll`.

use edge20_core::Result;
use edge20_core::ask::Request;
use edge20_core::odds::RollRequest;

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
    pub fn question(self) -> Result<Request> {
        let roll = RollRequest::new(self.kind.parse()?, self.bonus, self.dc);
        Ok(Request::roll(roll.edge(self.edge).with(self.with)))
    }
}
