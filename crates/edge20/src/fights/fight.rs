//! `edge20 fight`.

use std::path::PathBuf;

use edge20_core::Result;
use edge20_core::fights::{self, Fight, Wanted};

use super::{log, tables};
use crate::flags::Flags;
use crate::terminal::{self, chance, mean, percent};

#[derive(clap::Args)]
pub struct Args {
    /// A scenario file, or a built-in one from `edge20 scenarios`
    scenario: PathBuf,
    /// Run until the party's win chance is known to within this fraction; --trials is then a cap
    #[arg(long, value_name = "E")]
    error: Option<f64>,
    /// Work out the true figures instead of sampling: for one against one, with weapons only
    #[arg(long, conflicts_with_all = ["error", "log"])]
    exact: bool,
    /// Tell one trial roll by roll: its number (from 0), median, dies:NAME or disagree
    #[arg(long, value_name = "TRIAL")]
    log: Option<Wanted>,
    /// With --log: tell the same trial under these rules too
    #[arg(long, value_name = "RULES", requires = "log")]
    against: Option<String>,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let scenario = flags.scenario(&self.scenario)?;
        let mut rules = vec![flags.rules_for(&scenario)?];
        rules.extend(self.against.map(|spec| flags.load_rules(&spec)).transpose()?);
        let mut run = flags.run();
        run.error = self.error;
        let answer = if self.exact { fights::exact } else { fights::fight };
        let fight = || answer(&scenario, &rules[0], &run);
        match &self.log {
            Some(wanted) => {
                log::print(&scenario, &rules, wanted, &run, flags.json.then(fight).transpose()?)
            }
            None if flags.json => terminal::print_json(&fight()?),
            None => terminal::print(text(&fight()?)),
        }
    }
}

fn text(fight: &Fight) -> String {
    let figures = &fight.figures;
    let [chance, mean]: [tables::Format; 2] = match fight.trials {
        0 => [tables::exact_chance, tables::exact_mean],
        _ => [chance, mean],
    };
    let [headline, rounds]: [tables::Format; 2] = match fight.trials {
        0 => [chance, mean],
        _ => [tables::fine_chance, tables::fine_mean],
    };
    let summary = [
        ("Party wins", headline(figures.party_wins)),
        ("Foes win", headline(figures.foes_win)),
        ("Draws", headline(figures.draws)),
        ("Rounds", rounds(figures.rounds)),
        ("Comebacks", headline(figures.comebacks)),
        ("Attack rolls off the RNG", headline(figures.off_the_rng)),
    ];
    let summary: Vec<_> =
        summary.iter().map(|(name, figure)| format!("{name:<25}{figure:>18}")).collect();
    let parts = [
        tables::heading(fight),
        summary.join("\n"),
        lengths(fight),
        tables::creatures(figures, chance, mean),
        tables::deaths(figures, chance),
        tables::weapons(figures),
    ];
    tables::paragraphs(parts)
}

/// The distribution of rounds as bars. Long fights share a bar between rounds.
fn lengths(fight: &Fight) -> String {
    let common = |length: &fights::Length| length.chance.value >= 0.001;
    let end = fight.lengths.iter().rposition(common).map_or(fight.lengths.len(), |last| last + 1);
    let start = fight.lengths.iter().position(|length| length.chance.value > 0.0).unwrap_or(0);
    let share =
        |lengths: &[fights::Length]| lengths.iter().map(|length| length.chance.value).sum::<f64>();
    let bar = |lengths: &[fights::Length]| match lengths {
        [first, .., last] => (format!("{}-{}", first.round, last.round), share(lengths)),
        _ => (lengths[0].round.to_string(), share(lengths)),
    };
    let mut bars: Vec<_> =
        fight.lengths[start..end].chunks((end - start).div_ceil(16).max(1)).map(bar).collect();
    bars.extend(
        fight
            .lengths
            .get(end)
            .map(|next| (format!("{}+", next.round), share(&fight.lengths[end..]))),
    );
    let tallest = bars.iter().map(|bar| bar.1).fold(0.0, f64::max);
    let line = |(rounds, share): &(String, f64)| {
        let bar = "█".repeat((share / tallest * 36.0).round() as usize);
        format!("{rounds:>9} {:>7} {bar}", percent(*share)).trim_end().to_owned()
    };
    format!("Decided in round\n{}", bars.iter().map(line).collect::<Vec<_>>().join("\n"))
}
