//! A gate's checks.

use serde_json::json;

use super::figures::percent;
use super::line;
use crate::ask::records::Row;
use crate::ask::{Layout, Outline, Part, Table};
use crate::studies::{Checked, GateResult, Verdict};

pub fn outline(result: &GateResult) -> Outline {
    let row = |it: &Checked| {
        let verdict = match it.verdict {
            Verdict::Pass => "pass",
            Verdict::Inconclusive => "INCONCLUSIVE",
            Verdict::Fail => "FAIL",
        };
        line(verdict, [&it.name, &it.rules, &it.reason].map(String::clone))
    };
    let checks =
        Table::new(["Verdict", "Check", "Rules", "Finding"], result.checks.iter().map(row));
    let (seed, risk) = (result.seed, percent(result.risk));
    let mut terms = format!("Seed {seed}. The chance of any wrong pass or fail is at most {risk}.");
    if result.checks.iter().any(|check| check.verdict == Verdict::Inconclusive) {
        terms += " To decide the rest, raise --trials or move the band.";
    }
    Outline::new(&result.summary)
        .table(Table { layout: Layout::Checks, ..checks })
        .with(Part::Text(vec![result.summary.clone(), terms]))
        .noting(result.notes.clone())
}

pub fn rows(result: &GateResult) -> Vec<Row> {
    let row = |it: &Checked| {
        Row::default()
            .text("name", &*it.name)
            .text("verdict", json!(it.verdict))
            .text("rules", &*it.rules)
            .text("reason", &*it.reason)
            .text("scenario", it.scenario.as_deref())
            .text("metric", it.metric.as_deref())
            .text("against", it.against.as_deref())
            .estimate("value", it.estimate)
            .number("least", it.between.map(|ends| ends[0]))
            .number("most", it.between.map(|ends| ends[1]))
            .sampled(it.trials, result.seed)
    };
    result.checks.iter().map(row).collect()
}
