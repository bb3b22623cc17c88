//! A sweep's caveats: what its fights have to say, each once.

use super::{Stop, Sweep};
use crate::Estimate;
use crate::fights::caveats;
use crate::odds::words::{counted, listed};

/// `stops` and `fate_spent` are in the order of the points.
pub(super) fn of(sweep: &Sweep, stops: &[Stop], fate_spent: &[[Estimate; 2]]) -> Vec<String> {
    let mut all = Vec::new();
    let place = |at: usize| {
        let values = sweep.axes.iter().zip(&sweep.points[at].values);
        listed(&values.map(|(axis, value)| axis.change(value)).collect::<Vec<_>>())
    };

    let (mut harmless, mut by_stop, mut unplayed) = (Vec::new(), Vec::new(), Vec::new());
    for stop in stops {
        let mut own = Vec::new();
        for (it, rules) in stop.contest.entrants.iter().zip(&sweep.rules) {
            own.extend(caveats::harmless(&it.scenario, &it.plan));
            caveats::merge(&mut unplayed, caveats::unplayed(&it.scenario, &it.plan, |_| true));
            caveats::merge(
                &mut unplayed,
                caveats::unmatched(&it.scenario, &it.plan, rules, |_| true),
            );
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
