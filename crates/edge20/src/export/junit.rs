//! A gate's result as JUnit XML.

use edge20_core::studies::{GateResult, Verdict};
use edge20_core::{Error, Result};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::terminal::one_line;

/// A check that cannot be told is an error, not a skip, so that no dashboard shows it green.
pub fn gate(result: &GateResult, notes: &[&str]) -> Result<String> {
    let gate = one_line(&result.gate);
    let mut suite = TestSuite::new(&gate);
    for check in &result.checks {
        let (mut status, word) = match check.verdict {
            Verdict::Pass => (TestCaseStatus::success(), "pass"),
            Verdict::Inconclusive => {
                (TestCaseStatus::non_success(NonSuccessKind::Error), "inconclusive")
            }
            _ => (TestCaseStatus::non_success(NonSuccessKind::Failure), "fail"),
        };
        status.set_message(one_line(&check.reason)).set_type(word);
        let mut case = TestCase::new(one_line(&check.name), status);
        case.set_classname(&gate);
        case.set_system_out(one_line(&format!("Rules {}. {}", check.rules, check.reason)));
        suite.add_test_case(case);
    }
    if !notes.is_empty() {
        suite.set_system_out(one_line(&notes.join(" ")));
    }
    let xml = Report::new("edge20").add_test_suite(suite).to_string();
    // Jenkins's schema forbids `skipped` on `testsuites`, and quick-junit always writes it.
    Ok(xml.map_err(|error| Error::new(error.to_string()))?.replacen(" skipped=\"0\"", "", 1))
}
