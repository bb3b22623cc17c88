//! `edge20 spiral`.

use edge20_core::studies::{self, Course, SPIRAL_FIGHTS, Spiral};
use edge20_core::{Estimate, Result};

use super::switches;
use crate::fights::tables::{heading, paragraphs};
use crate::flags::Flags;
use crate::terminal::{self, print, print_json};

pub const EXAMPLES: &str = "Examples:
  edge20 spiral
  edge20 spiral raiders --beside flat+house";

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files or built-in ones [default: built-in fights in which both sides bleed]
    #[arg(value_name = "SCENARIO")]
    scenarios: Vec<String>,
    /// Further rules to follow round by round (repeatable)
    #[arg(long, value_name = "RULES")]
    beside: Vec<String>,
}

impl Args {
    pub fn run(mut self, flags: &Flags) -> Result<()> {
        if self.scenarios.is_empty() {
            self.scenarios.extend(SPIRAL_FIGHTS.iter().map(|&name| name.into()));
        }
        let beside = self.beside.iter().map(|spec| flags.load_rules(spec));
        let beside = beside.collect::<Result<Vec<_>>>()?;
        let fights = self.scenarios.iter().map(|name| {
            let scenario = flags.scenario(name)?;
            Ok((flags.rules_for(&scenario)?, scenario))
        });
        let (fights, run) = (fights.collect::<Result<Vec<_>>>()?, flags.run());
        let spirals =
            fights.iter().map(|(rules, scenario)| studies::spiral(scenario, rules, &beside, &run));
        let spirals = spirals.collect::<Result<Vec<_>>>()?;
        if flags.json { print_json(&spirals) } else { print(paragraphs(spirals.iter().map(text))) }
    }
}

fn text(spiral: &Spiral) -> String {
    let warnings = spiral.warnings.iter().map(|warning| format!("Warning: {warning}"));
    // The rules switched off one at a time are left to the JSON.
    let shown = spiral.courses[..1].iter().chain(&spiral.courses[spiral.variants.len().max(1)..]);
    let head = [heading(&spiral.base), spiral.verdict.clone()];
    paragraphs(
        head.into_iter()
            .chain(warnings)
            .chain([switches::table(&spiral.base, &spiral.variants)])
            .chain(shown.map(by_round))
            .chain([switches::left_out(&spiral.base, &spiral.skipped)]),
    )
}

fn by_round(course: &Course) -> String {
    let share = |it: Estimate| format!("{:.1}% ±{:.1}", 100.0 * it.value, 100.0 * it.half_width());
    let rows = course.rounds.iter().map(|it| {
        let hits = [it.party_hit, it.foes_hit].map(|hit| hit.map_or("–".into(), share));
        let left = [it.undecided, it.party_hp, it.foes_hp].map(share);
        [it.round.to_string()].into_iter().chain(left).chain(hits)
    });
    let header = ["Round", "Undecided", "Party hp", "Foes' hp", "Party hits", "Foes hit"];
    let table = terminal::table(header, rows);
    format!("Round by round, {} ({} trials)\n{table}", course.label, course.trials)
}
