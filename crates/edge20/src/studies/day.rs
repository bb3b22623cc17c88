//! `edge20 day`.

use edge20_core::studies::{self, Day, DayFigures, DayOptions, DayResult};
use edge20_core::{Estimate, Result};

use crate::fights::tables::{self, change, paragraphs, points};
use crate::files::Disk;
use crate::flags::Flags;
use crate::terminal::{self, chance, mean, print, print_json};

pub const EXAMPLES: &str = "Examples:
  edge20 day caves
  edge20 day --example > mine.toml
  edge20 day --party level-5 --fight \"2 Ogre\" --fight \"Troll + 2 Orc\" --repeat";

#[derive(clap::Args)]
pub struct Args {
    /// A day file, or the built-in `caves` [default: caves, unless --fight is given]
    day: Option<String>,
    /// A standard party such as level-5, or a scenario whose party it is
    #[arg(long)]
    party: Option<String>,
    /// A fight: creatures, as in "Ogre + 2 Gnoll", or a scenario whose foes are used (repeatable)
    #[arg(long = "fight", value_name = "FOES")]
    fights: Vec<String>,
    /// A file of stat blocks for the fights to draw on [default: the starter bestiary]
    #[arg(long, value_name = "FILE")]
    bestiary: Option<String>,
    /// Start the fights over after the last
    #[arg(long)]
    repeat: bool,
    /// End a repeating day after this many fights [default: 30]
    #[arg(long, value_name = "N")]
    max_fights: Option<i16>,
    /// Between fights, heal whoever is under this percentage of their hit points [default: 75]
    #[arg(long, value_name = "PERCENT")]
    heal_below: Option<i16>,
    /// A caster re-studies once under this percentage of its slots are left [default: 25]
    #[arg(long, value_name = "PERCENT")]
    restudy_below: Option<i16>,
    /// Casters re-study after this many fights instead
    #[arg(long, value_name = "N", conflicts_with = "restudy_below")]
    restudy_after: Option<i16>,
    /// Print the built-in day's file, to start your own from
    #[arg(long)]
    example: bool,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let example = Day::BUILT_IN[0];
        if self.example {
            return if flags.json { print_json(&example) } else { print(example.text) };
        }
        let name = self.day.as_deref().or(self.fights.is_empty().then_some(example.name));
        let mut options = DayOptions::default();
        (options.party, options.bestiary) = (self.party, self.bestiary);
        (options.fights, options.repeat) = (self.fights, self.repeat);
        (options.max_fights, options.heal_below) = (self.max_fights, self.heal_below);
        (options.restudy_below, options.restudy_after) = (self.restudy_below, self.restudy_after);
        let day = Day::load(name, &options, &Disk)?;
        let rules = match &flags.spec {
            Some(spec) => flags.load_rules(spec)?,
            None => day.rules(&flags.sets, &Disk)?,
        };
        let result = studies::day(&day, &rules, &flags.run())?;
        if flags.json { print_json(&result) } else { print(text(&result)) }
    }
}

fn text(result: &DayResult) -> String {
    let DayResult { day, party, rules, trials, seed, .. } = result;
    paragraphs([
        format!("{day}: {party}\nRules {rules}; {trials} trials, seed {seed}; ± is a 95% interval"),
        result.verdict.clone(),
        summary(result),
        lasts(result),
        result.between_fights.clone(),
        tables::ignored(result.ignored.iter().map(|(name, it)| (&**name, &**it))),
    ])
}

fn summary(result: &DayResult) -> String {
    type Format = fn(Estimate) -> String;
    let row = |label: &str, it: &DayFigures, mean: Format, chance: Format| {
        let means = [it.fights_won, it.fights_before_a_death, it.deaths].map(mean);
        [label.to_owned()].into_iter().chain(means).chain([it.finishes, it.restudies].map(chance))
    };
    let mut rows = vec![row(&result.rules, &result.base, mean, chance)];
    for variant in &result.variants {
        rows.push(row(&variant.label, &variant.result, mean, chance));
        rows.push(row("  difference", &variant.difference, change, points));
    }
    terminal::table(["", "Fights won", "Before a death", "Deaths", "Wins all", "Re-studies"], rows)
}

/// The distribution, as far as any party is likely to get.
fn lasts(result: &DayResult) -> String {
    let all = [&result.base].into_iter().chain(result.variants.iter().map(|it| &it.result));
    let is_reached = |at: usize| at == 0 || all.clone().any(|it| it.lasts[at - 1].value >= 0.005);
    let rows =
        result.fights.iter().enumerate().filter(|(at, _)| is_reached(*at)).map(|(at, foes)| {
            let chances = all.clone().map(move |it| chance(it.lasts[at]));
            [(at + 1).to_string(), format!("against {foes}")].into_iter().chain(chances)
        });
    let labels = result.variants.iter().map(|variant| &*variant.label);
    let header = ["Fight", "", &result.rules].into_iter().chain(labels);
    format!("The chance of having won every fight so far\n{}", terminal::table(header, rows))
}
