//! `edge20 sweep`.

use std::path::PathBuf;

use edge20_core::studies::{self, Point, Sweep, SweepRequest, Target};
use edge20_core::{Estimate, Result};

use super::charts;
use crate::fights::tables::{self, change, paragraphs, points};
use crate::flags::Flags;
use crate::formats::Format;
use crate::terminal::{self, chance, print, print_json};

pub const EXAMPLES: &str = "Examples:
  edge20 sweep duel Ogre.ac=10..24:2 --beside flat+house --chart ac.svg
  edge20 sweep cutthroats bleeders.divisor=4,8,16 bleeders.cap=5,10 --metric party_deaths
How many ogres make this 50%?
  edge20 sweep raiders Ogre.count=1..6 --target 50%
What flat bonus is +1 edge worth here?
  edge20 sweep duel Fighter.attack_bonus=0..4 --worth Fighter.edge=1";

#[derive(clap::Args)]
pub struct Args {
    /// A scenario file, or a built-in one from `edge20 scenarios`
    scenario: PathBuf,
    /// One or two of KEY=FROM..TO, KEY=FROM..TO:STEP and KEY=A,B,C. A key is one of the rules',
    /// or NAME.key of a creature (or of `party` or `foes`); NAME.edge gives its attacks edge
    #[arg(value_name = "KEY=VALUES", required = true)]
    axes: Vec<String>,
    /// The figure to follow, such as rounds, party_deaths or Fighter.dead [default: party_wins]
    #[arg(long, value_name = "NAME")]
    metric: Option<String>,
    /// Further rules to play at each point, on the same dice (repeatable)
    #[arg(long, value_name = "RULES")]
    beside: Vec<String>,
    /// Find where along the first key the metric is this: 0.5 or 50%
    #[arg(long, value_name = "VALUE", value_parser = fraction)]
    target: Option<f64>,
    /// Find the value of the first key that is worth as much as this KEY=VALUE, or these rules
    #[arg(long, value_name = "CHANGE", conflicts_with = "target")]
    worth: Option<String>,
    /// CSV has one row a figure; the others are grids
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,
    /// Draw a line chart, or for two keys a heat map, to an .svg or .png file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

fn fraction(text: &str) -> std::result::Result<f64, &'static str> {
    let (digits, whole) = text.trim().strip_suffix('%').map_or((text, 1.0), |it| (it, 100.0));
    digits.trim().parse::<f64>().map(|it| it / whole).map_err(|_| "give a number: 0.5 or 50%")
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let chart = self.chart.map(charts::File::new).transpose()?;
        let scenario = flags.scenario(&self.scenario)?;
        let mut rules = vec![flags.rules_for(&scenario)?];
        for spec in &self.beside {
            rules.push(flags.load_rules(spec)?);
        }
        let mut request = SweepRequest::default();
        request.axes = self.axes.iter().map(|axis| axis.parse()).collect::<Result<_>>()?;
        request.metric = self.metric;
        let is_change = |text: &str| text.split_once('=').is_some_and(|it| !it.0.contains('+'));
        request.target = match self.worth {
            Some(change) if is_change(&change) => Some(Target::Change(change)),
            Some(spec) => Some(Target::Rules(Box::new(flags.load_rules(&spec)?))),
            None => self.target.map(Target::Value),
        };
        let sweep = studies::sweep(&scenario, &rules, &request, &flags.run())?;
        if flags.json { print_json(&sweep) } else { print(written(&sweep, self.format)?) }?;
        chart.map_or(Ok(()), |file| file.sweep(&sweep))
    }
}

fn written(sweep: &Sweep, format: Format) -> Result<String> {
    let Sweep { scenario, metric, trials, seed, .. } = sweep;
    let caption = format!(
        "{scenario}: {metric}\nRules {}; {trials} trials a point, seed {seed}; ± is a 95% interval",
        sweep.rules.join(" and "),
    );
    let ignored = tables::ignored(sweep.ignored.iter().map(|(name, it)| (&**name, &**it)));
    let mut remarks: Vec<_> = sweep.solutions.iter().map(|it| it.verdict.clone()).collect();
    remarks.extend(ignored.lines().map(String::from));
    let (header, rows) = match (format, sweep.axes.len() + sweep.rules.len()) {
        (Format::Csv, _) => long(sweep),
        (_, 3) if sweep.axes.len() == 2 && sweep.axes[1].values.len() <= 8 => grid(sweep),
        _ => by_rule_set(sweep),
    };
    let table = format.table(&caption, &header, &rows)?;
    match format {
        Format::Csv => remarks.drain(..).for_each(terminal::note),
        _ => remarks = remarks.iter().map(|remark| format.inert(remark)).collect(),
    }
    Ok(paragraphs([table.trim_end().into()].into_iter().chain(remarks)))
}

/// Neighbouring points may differ by little, so a mean keeps three decimals.
fn mean(estimate: Estimate) -> String {
    format!("{:.3} ±{:.3}", estimate.value, estimate.half_width())
}

type Table = (Vec<String>, Vec<Vec<String>>);

fn keys(sweep: &Sweep) -> impl Iterator<Item = String> {
    sweep.axes.iter().map(|axis| axis.key.clone())
}

fn differences(sweep: &Sweep) -> impl Iterator<Item = String> {
    sweep.rules[1..].iter().map(|rules| format!("{rules} less {}", sweep.rules[0]))
}

/// A row for each point.
fn by_rule_set(sweep: &Sweep) -> Table {
    let [level, difference] = if sweep.is_chance { [chance, points] } else { [mean, change] };
    let row = |point: &Point| {
        let figures = point.figures.iter().copied().map(level);
        let differences = point.differences.iter().copied().map(difference);
        point.values.iter().cloned().chain(figures).chain(differences).collect()
    };
    let header = keys(sweep).chain(sweep.rules.clone()).chain(differences(sweep));
    (header.collect(), sweep.points.iter().map(row).collect())
}

/// The first key down the side, and the second across.
fn grid(sweep: &Sweep) -> Table {
    let (down, across) = (&sweep.axes[0], &sweep.axes[1]);
    let level = if sweep.is_chance { chance } else { mean };
    let row = |(index, value): (usize, &String)| {
        let points = sweep.points[index..].iter().step_by(down.values.len());
        [value.clone()].into_iter().chain(points.map(|point| level(point.figures[0]))).collect()
    };
    let corner = format!("{} by {}", down.key, across.key);
    let header = [corner].into_iter().chain(across.values.clone());
    (header.collect(), down.values.iter().enumerate().map(row).collect())
}

/// A row for each figure, in full.
fn long(sweep: &Sweep) -> Table {
    let names: Vec<_> = sweep.rules.iter().cloned().chain(differences(sweep)).collect();
    let mut rows = Vec::new();
    for point in &sweep.points {
        for (name, figure) in names.iter().zip(point.figures.iter().chain(&point.differences)) {
            let Estimate { value, low, high, .. } = figure;
            let numbers = [value, low, high].map(f64::to_string);
            rows.push(
                [&point.values[..], &[name.clone(), sweep.metric.clone()], &numbers].concat(),
            );
        }
    }
    let header = keys(sweep).chain(["rules", "metric", "value", "low", "high"].map(String::from));
    (header.collect(), rows)
}
