//! The charts of the studies.

use std::path::Path;

use edge20_core::ask::{Answer, Request};
use edge20_core::studies::{Gauntlet, Point, Sweep, rating_name};
use edge20_core::{Error, Result};
use edge20_report::charts::{Chart, HeatMap, Lines, Series, Unit, small_print};

use crate::files::{Outputs, write_file};

/// Asks, shows the answer, and draws it to `path`. The path is checked first, so that a slip
/// wastes no trials.
pub fn ask_and_draw(
    request: &Request,
    path: Option<&Path>,
    show: impl FnOnce(&Answer) -> Result<()>,
) -> Result<()> {
    let file = path.map(File::new).transpose()?;
    let answer = Outputs::new(path)?.ask(request)?;
    show(&answer)?;
    match (file, &answer) {
        (Some(file), Answer::Sweep(sweep)) => file.sweep(sweep),
        (Some(file), Answer::Gauntlet(gauntlet)) => file.gauntlet(gauntlet),
        _ => Ok(()),
    }
}

struct File<'a> {
    path: &'a Path,
    is_png: bool,
}

impl<'a> File<'a> {
    fn new(path: &'a Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            kind @ ("svg" | "png") => Ok(Self { is_png: kind == "png", path }),
            _ => Err(Error::new(format!("cannot tell what kind of chart {} is", path.display()))
                .with_fix("end its name in .svg or .png")),
        }
    }

    fn write(self, chart: &dyn Chart) -> Result<()> {
        write_file(self.path, if self.is_png { chart.png() } else { chart.svg().into() })
    }

    fn gauntlet(self, gauntlet: &Gauntlet) -> Result<()> {
        let Gauntlet { party, bestiary, rules: [base, variant], metric, trials, .. } = gauntlet;
        let (unit, label) = match gauntlet.is_chance {
            true => (Unit::Points, format!("Change in {metric}, in points")),
            false => (Unit::Signed, format!("Change in {metric}")),
        };
        let title = format!("From {base} to {variant}: {party} against each creature");
        let ratings = || (0..).map(f64::from).zip(&gauntlet.by_rating);
        let whole = ratings().filter_map(|(x, it)| Some((x, it.fully_modelled_difference?)));
        let terms = format!(
            "Means over {} creatures of {bestiary}, {trials} trials each, with 95% intervals.",
            gauntlet.creatures.len(),
        );
        let chart = Lines::new(title, "Challenge rating", label, unit)
            .x_names(ratings().map(|(_, it)| it.challenge_rating.map_or("–".into(), rating_name)))
            .y_includes(0.0)
            .series(Series::new("all creatures", ratings().map(|(x, it)| (x, it.difference))))
            .series(Series::new("fully modelled", whole).dashed())
            .note(small_print(&terms, &gauntlet.caveats.join(" ")));
        self.write(&chart)
    }

    fn sweep(self, sweep: &Sweep) -> Result<()> {
        let keys: Vec<_> = sweep.axes.iter().map(|axis| &*axis.key).collect();
        let title = format!("{}: {} by {}", sweep.scenario, sweep.metric, keys.join(" and "));
        let (rules, trials) = (sweep.rules.join(" and "), sweep.trials);
        let terms = format!("Rules: {rules}. {trials} trials a point, with 95% intervals.");
        let note = small_print(&terms, &[&sweep.warnings[..], &sweep.caveats].concat().join(" "));
        match sweep.axes.len() {
            1 => self.write(&lines(sweep, title).note(note)),
            _ => self.write(&heat_map(sweep, title).note(note)),
        }
    }
}

fn lines(sweep: &Sweep, title: String) -> Lines {
    let (axis, unit) = (&sweep.axes[0], if sweep.is_chance { Unit::Percent } else { Unit::Number });
    let mut chart = Lines::new(title, &axis.key, &sweep.metric, unit);
    if axis.numbers().is_none() {
        chart = chart.x_names(&axis.values);
    }
    let xs = axis.numbers().unwrap_or_else(|| (0..axis.values.len()).map(|x| x as f64).collect());
    for (set, rules) in sweep.rules.iter().enumerate() {
        let figures = sweep.points.iter().map(|point| point.figures[set]);
        chart = chart.series(Series::new(rules, xs.iter().copied().zip(figures)));
    }
    for (set, solution) in sweep.solutions.iter().enumerate() {
        let level = xs.iter().map(|&x| (x, solution.target));
        let name = if set == 0 { "target" } else { "" };
        chart = chart.series(Series::new(name, level).dashed().colour(sweep.rules.len()));
    }
    chart
}

/// With a second rule set, the map is of its difference from the first.
fn heat_map(sweep: &Sweep, title: String) -> HeatMap {
    let (across, down) = (&sweep.axes[0], &sweep.axes[1]);
    let mut chart = match &sweep.rules[..] {
        [first, second, ..] => {
            let unit = if sweep.is_chance { Unit::Points } else { Unit::Signed };
            HeatMap::new(title, format!("{second} less {first}"), unit).centre(0.0)
        }
        _ => {
            let unit = if sweep.is_chance { Unit::Percent } else { Unit::Number };
            HeatMap::new(title, &sweep.metric, unit)
        }
    };
    chart = chart.columns(&across.key, &across.values).rows_are(&down.key);
    let shown = |point: &Point| *point.differences.first().unwrap_or(&point.figures[0]);
    for (value, points) in down.values.iter().zip(sweep.points.chunks(across.values.len())) {
        chart = chart.row(value, points.iter().map(shown));
    }
    chart
}
