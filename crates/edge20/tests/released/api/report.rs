//! `edge20_report`

use std::collections::BTreeMap;
use std::fmt::Debug;

use edge20_core::{Result, Rules, Run, Scenario};
use edge20_report::*;

use super::Auto;

implements!(Report: Clone + Debug + Auto);
fields!(Report {
    rules: String, against: String, findings: Vec<String>, footnote: Option<String>,
    files: BTreeMap<String, Vec<u8>>,
});

implements!(Request: Clone + Debug + Auto);
fields!(Request {
    rules: Rules, against: Option<Rules>, scenarios: Vec<Scenario>, command: String,
});
const _: u64 = Request::TRIALS;
const _: fn(Rules) -> Request = Request::new;

const _: fn(&Request, &Run) -> Result<Report> = report;
