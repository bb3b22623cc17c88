//! A sweep's caveats: keys that change nothing, and what its fights have to say, each once.

use edge20_model::input::fold;

use super::{Point, Stop, Sweep};
use crate::Estimate;
use crate::fights::caveats;
use crate::odds::words::{counted, listed};

/// `stops` and `fate_spent` are in the order of the points.
pub(super) fn of(sweep: &Sweep, stops: &[Stop], fate_spent: &[[Estimate; 2]]) -> Vec<String> {
    let mut all: Vec<_> = (0..sweep.axes.len()).filter_map(|axis| idle(sweep, axis)).collect();
    let place = |at: usize| {
        let values = sweep.axes.iter().zip(&sweep.points[at].values);
        listed(&values.map(|(axis, value)| axis.change(value)).collect::<Vec<_>>())
    };

    let (mut harmless, mut by_stop, mut unplayed) = (Vec::new(), Vec::new(), Vec::new());
    for stop in stops {
        let mut own = Vec::new();
        for it in &stop.contest.entrants {
            own.extend(caveats::harmless(&it.scenario, &it.plan));
            caveats::merge(&mut unplayed, caveats::unplayed(&it.scenario, &it.plan, |_| true));
        }
        caveats::merge(&mut harmless, own.clone());
        by_stop.push(own);
    }
    for caveat in harmless {
        let at: Vec<_> = (0..stops.len()).filter(|&at| by_stop[at].contains(&caveat)).collect();
        all.push(match at.len() {
            all if all == stops.len() => caveat,
            1 => format!("At {}: {caveat}", place(at[0])),
            some => {
                let more = counted(some as f64 - 1.0, "more point");
                format!("At {} and {more}: {caveat}", place(at[0]))
            }
        });
    }
    all.extend(unplayed);

    let fated = stops.iter().zip(fate_spent).enumerate().filter_map(|(at, (stop, spent))| {
        let first = &stop.contest.entrants[0];
        let said = caveats::fate_in_a_fight(&first.plan, &sweep.rules[0], *spent)?;
        Some((spent[0].value + spent[1].value, at, said))
    });
    if let Some((_, at, said)) = fated.max_by(|a, b| a.0.total_cmp(&b.0)) {
        all.push(format!("Most fate points go at {}. {said}", place(at)));
    }
    all
}

/// A warning, if no line of points along this axis is seen to slope.
fn idle(sweep: &Sweep, axis: usize) -> Option<String> {
    let (key, across) = (&sweep.axes[axis].key, sweep.axes[0].values.len());
    let lines: Vec<Vec<&Point>> = match axis {
        0 => sweep.points.chunks(across).map(|row| row.iter().collect()).collect(),
        _ => (0..across).map(|at| sweep.points[at..].iter().step_by(across).collect()).collect(),
    };
    let (mut is_same, mut overlaps) = (true, true);
    for (line, rules) in lines.iter().flat_map(|it| (0..sweep.rules.len()).map(move |n| (it, n))) {
        let figures = || line.iter().map(|point| point.figures[rules]);
        let highest_low = figures().map(|it| it.low).fold(f64::MIN, f64::max);
        is_same &= figures().all(|it| it.value == line[0].figures[rules].value);
        overlaps &= figures().all(|it| it.high >= highest_low);
    }
    let Sweep { metric, trials, .. } = sweep;
    let finding = match (is_same, overlaps) {
        _ if lines[0].len() < 2 => return None,
        (true, _) => format!("changes nothing: {metric} is the same at each of its values"),
        (_, true) => format!("changes nothing in {metric} that {trials} trials can show"),
        _ => return None,
    };
    let hint = match key.rsplit_once('.').is_some_and(|it| fold(it.1) == "level") {
        true => {
            " A level gives only fate points and Hit Dice; hit points, attacks and saves stay as written."
        }
        false => "",
    };
    Some(format!("Warning: {key} {finding}.{hint}"))
}
