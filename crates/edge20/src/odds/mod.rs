//! The commands that answer exactly: attack, roll, table, audit, damage and downtime.

mod attack;
mod audit;
mod damage;
mod downtime;
mod roll;
mod table;

use edge20_core::odds::Account;
use edge20_core::{Estimate, Result};
use serde::Serialize;

use crate::Exit;
use crate::flags::Flags;
use crate::terminal::{print, print_json};

#[derive(clap::Subcommand)]
pub enum Command {
    /// The odds of one attack, exact beside sampled
    #[command(allow_negative_numbers = true, after_help = attack::EXAMPLES)]
    Attack(attack::Args),
    /// The odds of a saving throw or check, exact beside sampled
    #[command(allow_negative_numbers = true, after_help = roll::EXAMPLES)]
    Roll(roll::Args),
    /// Hit chance by the roll needed and the net edge, edge beside flat
    #[command(after_help = table::EXAMPLES)]
    Table(table::Args),
    /// The exact damage of a full attack: its spread, its tail, and its mean by AC
    #[command(allow_negative_numbers = true, after_help = damage::EXAMPLES)]
    Damage(damage::Args),
    /// Prove that no stack of conditions pushes a roll off the RNG
    #[command(after_help = audit::EXAMPLES)]
    Audit,
    /// Identifying, recharging, crafting, and feats and fate points by level
    #[command(subcommand, after_help = downtime::EXAMPLES)]
    Downtime(downtime::Command),
}

impl Command {
    pub fn run(self, flags: &Flags) -> Result<Exit> {
        match self {
            Self::Attack(args) => args.run(flags),
            Self::Roll(args) => args.run(flags),
            Self::Table(args) => args.run(flags),
            Self::Damage(args) => args.run(flags),
            Self::Audit => return audit::run(flags),
            Self::Downtime(command) => command.run(flags),
        }?;
        Ok(Exit::Done)
    }
}

/// Prints an answer as JSON, or else as `text` makes it.
fn show<T: Serialize>(flags: &Flags, answer: &T, text: impl Fn(&T) -> String) -> Result<()> {
    if flags.json { print_json(answer) } else { print(text(answer)) }
}

/// What was rolled and why, the figures, and then the notes.
fn accounted(heading: &str, need: i32, account: &Account, figures: &str) -> String {
    let Account { edge, points, dice, notes, .. } = account;
    let lines = format!("Edge:   {edge}\nPoints: {points}\nNeeds:  {need} or more on {dice}");
    format!("{heading}\n\n{lines}\n\n{figures}\n\n{}", notes.join("\n")).trim_end().into()
}

/// Exact figures beside sampled ones.
fn beside_sampled(rows: &[Figure], trials: u64) -> String {
    let cells = rows.iter().map(|&(name, exact, sampled, text)| {
        let interval = format!("{} to {}", text(sampled.low), text(sampled.high));
        [name.into(), text(exact), text(sampled.value), interval]
    });
    crate::terminal::table(
        ["", "Exact", "Sampled", &format!("95% interval of {trials} trials")],
        cells,
    )
}

/// A name, the exact and sampled values, and how to print them.
type Figure = (&'static str, f64, Estimate, fn(f64) -> String);

/// Four decimals, so that the rarest results still show.
fn fine_percent(chance: f64) -> String {
    format!("{:.4}%", chance * 100.0)
}

/// A bonus, with whichever minus sign it was pasted with.
fn bonus(text: &str) -> std::result::Result<i32, &'static str> {
    text.trim().replace(['−', '–'], "-").parse().map_err(|_| "give a bonus such as +4 or -1")
}
