//! `edge20 gauntlet`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use edge20_core::bestiary::{Bestiary, Party};
use edge20_core::studies::{self, Gauntlet, GauntletRequest, Matchup, Ranking, rating_name};
use edge20_core::{Estimate, Result, Rules};

use super::charts;
use crate::fights::tables::{change, paragraphs, points};
use crate::files::Disk;
use crate::flags::Flags;
use crate::formats::Format;
use crate::terminal::{self, chance, mean, percent, print, print_json};

pub const EXAMPLES: &str = "Examples:
  edge20 gauntlet --chart shift.svg
  edge20 gauntlet monsters.csv --party level-10 --cr 8..14 --against srd
  edge20 gauntlet --rules edge+house+my.toml --against edge+house --format csv";

#[derive(clap::Args)]
pub struct Args {
    /// A file of stat blocks, in any form that `edge20 import` reads
    #[arg(default_value = "starter")]
    bestiary: String,
    /// A standard party, or a scenario whose party it is
    #[arg(long, default_value = "level-5")]
    party: String,
    /// The rule set that --rules is measured from; --set changes both
    #[arg(long, value_name = "RULES", default_value = "flat+house")]
    against: String,
    /// Only these challenge ratings: 5, 3..8, 1/2..2 or 10..
    #[arg(long, value_name = "FROM..TO", value_parser = ratings)]
    cr: Option<RangeInclusive<f64>>,
    /// How many of the creature the party meets at once [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..64))]
    count: Option<u8>,
    /// The figure to compare, such as rounds or party_deaths [default: party_wins]
    #[arg(long, value_name = "NAME")]
    metric: Option<String>,
    /// CSV has a row for every creature; the others sum up
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,
    /// Draw the shift by challenge rating to an .svg or .png file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

fn ratings(text: &str) -> std::result::Result<RangeInclusive<f64>, &'static str> {
    let rating = |text: &str, unsaid: f64| {
        let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
        let [top, bottom] = [top, bottom].map(|part| part.trim().parse::<f64>().ok());
        if text.trim().is_empty() { Some(unsaid) } else { Some(top? / bottom?) }
    };
    let (from, to) =
        text.split_once("..").or_else(|| text.split_once(['-', '–'])).unwrap_or((text, text));
    match (rating(from, 0.0), rating(to, 1000.0)) {
        (Some(from), Some(to)) if from <= to => Ok(from..=to),
        _ => Err("give a rating, or a range with its lower end first: 5, 3..8 or 1/2..2"),
    }
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let chart = self.chart.map(charts::File::new).transpose()?;
        let (base, variant) = (flags.load_rules(&self.against)?, flags.rules(Rules::DEFAULT)?);
        let party = Party::load(&self.party, &Disk)?;
        let bestiary = Bestiary::open(&self.bestiary, &Disk)?;
        let mut request = GauntletRequest::default();
        (request.ratings, request.count, request.metric) = (self.cr, self.count, self.metric);
        let it = studies::gauntlet(&party, &bestiary, [&base, &variant], &request, &flags.run())?;
        match self.format {
            _ if flags.json => print_json(&it),
            Format::Csv => print(csv(&it)?),
            format => print(summary(&it, format)?),
        }?;
        for skipped in &it.skipped {
            terminal::note(format!("Left out ({}): {}", skipped.label, skipped.reason));
        }
        chart.map_or(Ok(()), |file| file.gauntlet(&it))
    }
}

pub(super) fn rating(rating: Option<f64>) -> String {
    rating.map_or("–".into(), rating_name)
}

fn csv(gauntlet: &Gauntlet) -> Result<String> {
    let header = "creature challenge_rating base_rules variant_rules metric base base_low base_high \
        variant variant_low variant_high difference difference_low difference_high ignored";
    let row = |it: &Matchup| {
        let rating = it.challenge_rating.map(|it| it.to_string()).unwrap_or_default();
        let figures = [it.base, it.variant, it.difference].map(|it| [it.value, it.low, it.high]);
        let names = [it.name.clone(), rating].into_iter().chain(gauntlet.rules.clone());
        let figures = figures.into_iter().flatten().map(|figure| figure.to_string());
        names
            .chain([gauntlet.metric.clone()])
            .chain(figures)
            .chain([it.ignored.join("; ")])
            .collect()
    };
    let header: Vec<_> = header.split_whitespace().map(String::from).collect();
    Format::Csv.table("", &header, &gauntlet.creatures.iter().map(row).collect::<Vec<_>>())
}

fn summary(gauntlet: &Gauntlet, format: Format) -> Result<String> {
    let Gauntlet { party, bestiary, rules: [base, variant], metric, trials, seed, .. } = gauntlet;
    let table = |caption: &str, header: &[&str], rows: Vec<Vec<String>>| {
        let header: Vec<_> = header.iter().map(|&title| title.into()).collect();
        let table = format.table(caption, &header, &rows);
        table.map(|table| if rows.is_empty() { String::new() } else { table.trim_end().into() })
    };
    let [level, shift]: [fn(Estimate) -> String; 2] =
        if gauntlet.is_chance { [chance, points] } else { [mean, change] };
    let each =
        if gauntlet.count > 1 { format!(", {} at a time", gauntlet.count) } else { "".into() };
    let mut parts = vec![
        format.inert(&format!("{party} against each creature of {bestiary}{each}"))
            + "\n"
            + &format.inert(&format!(
                "Rules {base} and {variant}; {trials} trials each, seed {seed}; ± is a 95% interval"
            )),
        format.inert(&gauntlet.verdict),
    ];

    let rows = gauntlet.by_rating.iter().map(|it| {
        let whole = it.fully_modelled_difference.map_or("–".into(), shift);
        let figures = [level(it.base), level(it.variant), shift(it.difference)];
        let head = [rating(it.challenge_rating), it.creatures.to_string()];
        [&head[..], &figures, &[it.fully_modelled.to_string(), whole]].concat()
    });
    let header = ["CR", "Creatures", base, variant, "Shift", "Fully modelled", "Their shift"];
    parts.push(table(&format!("Mean {metric} by challenge rating"), &header, rows.collect())?);

    let ways = match &**metric {
        "party_wins" | "foe_deaths" => ["hurt", "helped"],
        "foes_win" | "party_deaths" => ["helped", "hurt"],
        _ => ["rises", "falls"],
    };
    for (kind, Ranking { rises, falls, .. }, columns) in
        [("Fully", &gauntlet.fully_modelled, 5), ("Partly", &gauntlet.partly_modelled, 6)]
    {
        let ranked = [rises, falls].into_iter().zip(ways);
        let rows =
            ranked.flat_map(|(all, way)| all.iter().map(move |it| (it, way))).map(|(it, way)| {
                let (name, cr, ignored) =
                    (it.name.clone(), rating(it.challenge_rating), it.ignored.join(", "));
                [way.into(), name, cr, level(it.base), shift(it.difference), ignored][..columns]
                    .into()
            });
        let caption = format!("{kind} modelled creatures that {variant} changes most");
        let header = ["", "Creature", "CR", base, "Shift", "Ignored"];
        parts.push(table(&caption, &header[..columns], rows.collect())?);
    }

    let needs = &gauntlet.needs;
    parts.push(format.inert(&needs.verdict));
    let header = ["Swings of", "1 or less", "2–5", "6–10", "11–15", "16–20", "21 or more"];
    let rows = vec![spread("the party", &needs.party), spread("the creatures", &needs.foes)];
    parts.push(table("The roll needed to hit, before any condition", &header, rows)?);
    let rows = needs.stacks.iter().map(|stack| {
        let shares = stack.falls.map(|share| share.map_or("–".into(), percent));
        [[stack.attacker.join(", "), stack.defender.join(", ")], shares].concat()
    });
    let header = ["Attacker", "Target", base, variant];
    parts.push(table("Swings that a stack pushes off the RNG", &header, rows.collect())?);
    Ok(paragraphs(parts))
}

fn spread(who: &str, needs: &BTreeMap<i32, u64>) -> Vec<String> {
    let all = needs.values().sum::<u64>().max(1) as f64;
    let share = |band| percent(needs.range(band).map(|(_, count)| count).sum::<u64>() as f64 / all);
    let bands = [i32::MIN..=1, 2..=5, 6..=10, 11..=15, 16..=20, 21..=i32::MAX];
    [who.into()].into_iter().chain(bands.map(share)).collect()
}
