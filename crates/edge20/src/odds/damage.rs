//! `edge20 damage`.

use edge20_core::odds::{self, DamageOdds, DamageRequest};
use edge20_core::{Result, Rules};
use serde::Serialize;

use super::{attack, show};
use crate::flags::Flags;
use crate::terminal::{percent, table};

pub const EXAMPLES: &str = "Examples:
  edge20 damage \"greataxe +12/+7 melee (1d12+7/x3)\" --ac 20 --hp 29 --beside srd
  edge20 damage \"2 claws +9 melee (1d6+6)\" --ac 18 --edge 1 --acs 10..30 --beside flat+house";

/// About how many rows the table of "at least" chances has.
const ROWS: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    attack: attack::Args,
    /// Count the first swing alone
    #[arg(long)]
    single: bool,
    /// Damage reduction that the attack does not pass
    #[arg(long, value_name = "N", default_value_t = 0)]
    dr: i32,
    /// Give the chance to take off this many hit points
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    hp: Vec<i32>,
    /// The ACs for the mean by AC [default: five either side of --ac]
    #[arg(long, value_name = "FROM..TO", allow_hyphen_values = true, value_parser = range)]
    acs: Option<[i32; 2]>,
    /// Further rules to show side by side (repeatable)
    #[arg(long, value_name = "RULES")]
    beside: Vec<String>,
}

#[derive(Serialize)]
struct SideBySide {
    results: Vec<DamageOdds>,
}

fn range(text: &str) -> std::result::Result<[i32; 2], String> {
    let ends =
        text.split_once("..").or_else(|| text.split_once(['-', '–'])).unwrap_or((text, text));
    match (ends.0.trim().parse(), ends.1.trim().parse()) {
        (Ok(from), Ok(to)) => Ok([from, to]),
        _ => Err("give the first and last AC, as in 10..30".into()),
    }
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let mut request = DamageRequest::default();
        request.attack = self.attack.request();
        request.single = self.single;
        request.dr = self.dr;
        request.hp = self.hp;
        request.acs = self.acs;
        let mut results = vec![odds::damage(&flags.rules(Rules::DEFAULT)?, &request)?];
        for spec in &self.beside {
            results.push(odds::damage(&flags.load_rules(spec)?, &request)?);
        }
        show(flags, &SideBySide { results }, |answer| text(&answer.results))
    }
}

fn text(sets: &[DamageOdds]) -> String {
    let row = |name: String, cell: &dyn Fn(&DamageOdds) -> String| -> Vec<String> {
        [name].into_iter().chain(sets.iter().map(cell)).collect()
    };
    let section = |title: &str, rows: Vec<Vec<String>>| {
        table(row(title.into(), &|it| it.rules.clone()), rows)
    };
    let first = &sets[0];

    let swings = first
        .swings
        .iter()
        .enumerate()
        .map(|(nth, swing)| row(swing.attack.clone(), &|it| percent(it.swings[nth].hit)));
    let mut summary = vec![
        row("Mean".into(), &|it| format!("{:.2}", it.mean)),
        row("Standard deviation".into(), &|it| format!("{:.2}", it.standard_deviation)),
        row("Median".into(), &|it| it.median.to_string()),
        row("Nine in ten at most".into(), &|it| it.ninetieth.to_string()),
        row("Highest".into(), &|it| it.highest.to_string()),
        row("No damage".into(), &|it| percent(it.chances[0])),
    ];
    summary.extend(first.drops.iter().enumerate().map(|(nth, drop)| {
        row(format!("Takes off {} hp", drop.hp), &|it| percent(it.drops[nth].chance))
    }));
    let at_least = thresholds(sets).into_iter().map(|amount| {
        row(amount.to_string(), &|it| tail(it.at_least.get(amount).copied().unwrap_or(0.0)))
    });
    let by_ac = first
        .by_ac
        .iter()
        .enumerate()
        .map(|(nth, at)| row(at.ac.to_string(), &|it| format!("{:.2}", it.by_ac[nth].mean)));
    let sections = [
        section(&format!("Hits AC {}", first.ac), swings.collect()),
        section("Damage per round", summary),
        section("At least", at_least.collect()),
        section("Mean by AC", by_ac.collect()),
    ];
    format!("{}\n\n{}", sections.join("\n\n"), notes(sets)).trim_end().into()
}

/// Round amounts, up to where every rule set's chance is under one in a thousand.
fn thresholds(sets: &[DamageOdds]) -> Vec<usize> {
    let likely = sets.iter().map(|it| it.at_least.partition_point(|&chance| chance >= 0.001) - 1);
    let top = likely.max().unwrap_or(0).max(1);
    let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    let step = steps.into_iter().find(|step| top / step <= ROWS).unwrap_or(1_000);
    let mut amounts = vec![1];
    amounts.extend((step.max(2)..=top).step_by(step));
    amounts
}

fn tail(chance: f64) -> String {
    if chance > 0.0 && chance < 1e-8 { "<0.000001%".into() } else { percent(chance) }
}

/// Each note once, with the name of its rules unless all share it.
fn notes(sets: &[DamageOdds]) -> String {
    let shared = |note: &String| sets.iter().all(|it| it.notes.contains(note));
    let mut lines: Vec<String> =
        sets[0].notes.iter().filter(|note| shared(note)).cloned().collect();
    for it in sets {
        let own = it.notes.iter().filter(|note| !shared(note));
        lines.extend(own.map(|note| format!("{}: {note}", it.rules)));
    }
    lines.join("\n")
}
