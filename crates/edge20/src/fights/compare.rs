//! `edge20 compare`.

use std::path::PathBuf;

use edge20_core::fights::{self, Comparison, Figures, Variant, Wanted};
use edge20_core::{Error, Estimate, Result, studies};

use super::log;
use super::tables::{self, change, points};
use crate::flags::Flags;
use crate::studies::switches;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// A scenario file, or a built-in one from `edge20 scenarios`
    scenario: PathBuf,
    /// The rule set to measure from [default: --rules, the scenario's, or edge+house]
    base: Option<String>,
    /// The rule sets to measure; --set changes these and the base alike
    variants: Vec<String>,
    /// Run until each change in the party's wins is known to within this fraction
    #[arg(long, value_name = "E")]
    error: Option<f64>,
    /// Tell one trial under each rule set: its number (from 0), median, dies:NAME or disagree
    #[arg(long, value_name = "TRIAL")]
    log: Option<Wanted>,
    /// Turn each house rule of the base off in turn, and rank them by effect
    #[arg(long, conflicts_with_all = ["variants", "log", "rulings"])]
    ablate: bool,
    /// Try each other reading of the unclear rules in turn, and rank them by effect
    #[arg(long, conflicts_with_all = ["variants", "log"])]
    rulings: bool,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let scenario = flags.scenario(&self.scenario)?;
        let base = self
            .base
            .as_ref()
            .map_or_else(|| flags.rules_for(&scenario), |spec| flags.load_rules(spec))?;
        let mut run = flags.run();
        run.error = self.error;
        if self.ablate || self.rulings {
            let study = if self.ablate { studies::ablate } else { studies::rulings };
            let answer = study(&scenario, &base, &run)?;
            return match flags.json {
                true => terminal::print_json(&answer),
                false => terminal::print(switches::text(&answer)),
            };
        }
        if self.variants.is_empty() {
            return Err(Error::new(format!("there is nothing to compare {} with", base.name()))
                .with_fix("name a base and a variant, as in `flat+house edge+house`, or pass --ablate or --rulings"));
        }
        let mut rules = vec![base];
        for spec in &self.variants {
            rules.push(flags.load_rules(spec)?);
        }
        let compare = || fights::compare(&scenario, &rules[0], &rules[1..], &run);
        match &self.log {
            Some(wanted) => {
                log::print(&scenario, &rules, wanted, &run, flags.json.then(compare).transpose()?)
            }
            None if flags.json => terminal::print_json(&compare()?),
            None => terminal::print(text(&compare()?)),
        }
    }
}

fn text(comparison: &Comparison) -> String {
    let base = &comparison.base;
    let variants = comparison.variants.iter().flat_map(|variant| {
        let Variant { verdict, difference, rules, .. } = variant;
        [
            verdict.clone(),
            side_by_side(comparison, variant),
            format!("{rules} less {}, with chances in points:", base.rules),
            tables::creatures(difference, points, change),
            tables::deaths(difference, points),
        ]
    });
    tables::paragraphs(
        [tables::heading(base)].into_iter().chain(variants).chain([tables::weapons(&base.figures)]),
    )
}

fn side_by_side(Comparison { base, .. }: &Comparison, variant: &Variant) -> String {
    type Pick = fn(&Figures) -> Estimate;
    let figures: [(&str, Pick, bool); 9] = [
        ("Party wins", |f| f.party_wins, true),
        ("Foes win", |f| f.foes_win, true),
        ("Draws", |f| f.draws, true),
        ("Rounds", |f| f.rounds, false),
        ("Comebacks", |f| f.comebacks, true),
        ("Party deaths", |f| f.party_deaths, false),
        ("Foe deaths", |f| f.foe_deaths, false),
        ("Attack rolls", |f| f.attacks, false),
        ("Off the RNG", |f| f.off_the_rng, true),
    ];
    let rows = figures.map(|(name, pick, is_chance)| {
        let [level, difference] =
            if is_chance { [tables::fine_chance, points] } else { [tables::fine_mean, change] };
        [
            name.into(),
            level(pick(&base.figures)),
            level(pick(&variant.result.figures)),
            difference(pick(&variant.difference)),
        ]
    });
    terminal::table(["", &base.rules, &variant.rules, "Difference"], rows)
}
