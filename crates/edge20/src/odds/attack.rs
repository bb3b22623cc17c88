//! `edge20 attack`.

use edge20_core::odds::{self, AttackOdds, AttackRequest};
use edge20_core::{Result, Rules};

use super::{Figure, accounted, beside_sampled, fine_percent, show};
use crate::flags::Flags;

pub const EXAMPLES: &str = "Examples:
  edge20 attack +7 --ac 18 --attacker shaken --defender prone
  edge20 attack \"rapier +8 melee (1d6+2/18-20)\" --ac 17 --attacker flanking --sneak 3d6";

#[derive(clap::Args)]
#[group(id = "attack-args")]
pub struct Args {
    /// A stat block's attack line; for the odds alone, a bonus such as +7 or -1
    #[arg(allow_hyphen_values = true)]
    attack: String,
    /// The target's armour class
    #[arg(long, value_name = "N")]
    ac: i32,
    /// Its AC without Dexterity, which counts when edge is off [default: --ac]
    #[arg(long, value_name = "N")]
    flat_footed_ac: Option<i32>,
    /// Steps of edge, added to those of the conditions
    #[arg(long, value_name = "N", default_value_t = 0)]
    edge: i32,
    /// The attacker's conditions
    #[arg(long, value_name = "C,C", value_delimiter = ',')]
    attacker: Vec<String>,
    /// The target's conditions
    #[arg(long, value_name = "C,C", value_delimiter = ',')]
    defender: Vec<String>,
    /// Attack at range; of a line's alternatives, this takes the first ranged one
    #[arg(long)]
    ranged: bool,
    /// Sneak attack dice, added when the rules allow
    #[arg(long, value_name = "DICE")]
    sneak: Option<String>,
}

impl Args {
    pub fn request(self) -> AttackRequest {
        let mut request = AttackRequest::default();
        request.attack = self.attack;
        request.ac = self.ac;
        request.flat_footed_ac = self.flat_footed_ac;
        request.edge = self.edge;
        request.attacker = self.attacker;
        request.defender = self.defender;
        request.ranged = self.ranged;
        request.sneak = self.sneak;
        request
    }

    pub fn run(self, flags: &Flags) -> Result<()> {
        let rules = flags.rules(Rules::DEFAULT)?;
        show(flags, &odds::attack(&rules, &self.request(), Some(&flags.run()))?, text)
    }
}

fn text(odds: &AttackOdds) -> String {
    let exact = odds.exact;
    let rows = odds.sampled.map(|sampled| -> [Figure; 6] {
        [
            ("Hit", exact.hit, sampled.hit, fine_percent),
            ("Critical hit", exact.critical, sampled.critical, fine_percent),
            ("Double critical", exact.double_critical, sampled.double_critical, fine_percent),
            ("Critical miss", exact.fumble, sampled.fumble, fine_percent),
            ("Falls prone", exact.falls_prone, sampled.falls_prone, fine_percent),
            ("Damage per attack", exact.damage, sampled.damage, |mean| format!("{mean:.3}")),
        ]
    });
    let possible =
        rows.into_iter().flatten().filter(|&(name, exact, ..)| exact > 0.0 || name == "Hit");
    let figures = beside_sampled(&possible.collect::<Vec<_>>(), odds.trials);
    accounted(&format!("{}, under {}", odds.attack, odds.rules), odds.need, &odds.account, &figures)
}
