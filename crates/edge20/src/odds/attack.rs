//! `edge20 attack`.

use edge20_core::odds::AttackRequest;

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
    /// A number for the rules' formulas, as in attacker.level=5 or target.hp=30 (repeatable)
    #[arg(long, value_name = "WHO.KEY=N")]
    given: Vec<String>,
}

impl Args {
    pub fn request(self) -> AttackRequest {
        let mut request = AttackRequest::new(self.attack, self.ac)
            .edge(self.edge)
            .attacker(self.attacker)
            .defender(self.defender)
            .ranged(self.ranged)
            .given(self.given);
        (request.flat_footed_ac, request.sneak) = (self.flat_footed_ac, self.sneak);
        request
    }
}
