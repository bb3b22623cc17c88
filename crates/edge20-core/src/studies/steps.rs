//! What studies of several fights share.

use std::sync::Arc;

use crate::fights::{Figures, Metric};
use crate::{Estimate, Progress, Result, Run, Scenario};

/// `run`, with its progress told as that of one step among `steps`.
pub(super) fn step(run: &Run, index: usize, steps: usize) -> Run {
    const PARTS: u64 = 1000;
    let mut run = run.clone();
    if let Some(watcher) = run.on_progress.take() {
        run.on_progress = Some(Arc::new(move |Progress { done, total }| {
            let done = index as u64 * PARTS + done * PARTS / total.max(1);
            watcher(Progress { done, total: steps as u64 * PARTS })
        }));
    }
    run
}

/// Finds a metric before any trial is played. Its estimate is blank.
pub(super) fn find_metric(scenario: &Scenario, name: &str) -> Result<Metric> {
    Figures::from_fn(scenario, Estimate::default(), |_| Estimate::default()).metric(name)
}

/// Each creature that has abilities which are not modelled, with those abilities.
pub(super) fn ignored(scenario: &Scenario) -> impl Iterator<Item = (String, Vec<String>)> {
    let partial = scenario.creatures.iter().filter(|creature| !creature.ignored.is_empty());
    partial.map(|creature| {
        let unnumbered = creature.name.rsplit_once(' ').filter(|it| it.1.parse::<u8>().is_ok());
        (unnumbered.map_or(&*creature.name, |it| it.0).into(), creature.ignored.clone())
    })
}
