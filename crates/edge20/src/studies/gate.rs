//! `edge20 gate`.

use std::path::{Path, PathBuf};

use edge20_core::studies::{self, Checked, Gate, GateOptions, GateResult, Verdict};
use edge20_core::{Error, Result};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::Exit;
use crate::fights::tables::paragraphs;
use crate::files::Disk;
use crate::flags::Flags;
use crate::formats::Format;
use crate::terminal::{percent, print, print_json, write_file};

pub const EXAMPLES: &str = "Examples:
  edge20 gate balance.toml --junit gate.xml --markdown summary.md
  edge20 gate balance.toml --save-baseline main.toml
  edge20 gate balance.toml --baseline main.toml

A gate file holds checks such as:
  [[check]]
  name = \"the ogre stays a hard fight\"
  scenario = \"duel\"
  metric = \"party_wins\"
  between = [0.3, 0.4]

--trials caps each check, and --rules stands in where a check names none.";

#[derive(clap::Args)]
pub struct Args {
    /// The gate file
    file: String,
    /// Write the results as JUnit XML too
    #[arg(long, value_name = "PATH")]
    junit: Option<PathBuf>,
    /// Write a Markdown summary too, fit for a pull request
    #[arg(long, value_name = "PATH")]
    markdown: Option<PathBuf>,
    /// The baseline for checks with against = "baseline" [default: the file's]
    #[arg(long, value_name = "PATH")]
    baseline: Option<String>,
    /// Judge nothing, but save today's figures as a baseline
    #[arg(long, value_name = "PATH", conflicts_with_all = ["junit", "markdown", "baseline"])]
    save_baseline: Option<PathBuf>,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<Exit> {
        let gate_file = Path::new(&self.file).canonicalize().ok();
        let mut outputs = [&self.junit, &self.markdown, &self.save_baseline].into_iter().flatten();
        if gate_file.is_some() && outputs.any(|path| path.canonicalize().ok() == gate_file) {
            return Err(Error::new(format!("that would write over the gate file {}", self.file))
                .with_fix("name another file"));
        }
        let mut options = GateOptions::default();
        options.rules = flags.spec.as_ref().map(|spec| flags.load_rules(spec)).transpose()?;
        options.sets.clone_from(&flags.sets);
        options.baseline = self.baseline;
        if let Some(path) = &self.save_baseline {
            write_file(path, studies::baseline(&self.file, &options, &Disk, &flags.run())?)?;
            match flags.json {
                true => print_json(&serde_json::json!({ "baseline": path.to_string_lossy() }))?,
                false => print(format!("Saved the baseline in {}.", path.display()))?,
            }
            return Ok(Exit::Done);
        }
        let result = studies::gate(&Gate::load(&self.file, &options, &Disk)?, &flags.run())?;
        if flags.json { print_json(&result) } else { print(text(&result)) }?;
        if let Some(path) = &self.junit {
            write_file(path, junit(&result)?)?;
        }
        if let Some(path) = &self.markdown {
            write_file(path, markdown(&result)?)?;
        }
        Ok(match result.verdict {
            Verdict::Pass => Exit::Done,
            Verdict::Inconclusive => Exit::CannotTell,
            _ => Exit::Fails,
        })
    }
}

fn word(check: &Checked) -> &'static str {
    match check.verdict {
        Verdict::Pass => "pass",
        Verdict::Inconclusive => "INCONCLUSIVE",
        _ => "FAIL",
    }
}

fn small_print(result: &GateResult) -> String {
    let (seed, risk) = (result.seed, percent(result.risk));
    let terms = format!("Seed {seed}. The chance of any wrong pass or fail is at most {risk}.");
    let undecided = result.checks.iter().any(|check| check.verdict == Verdict::Inconclusive);
    let advice = undecided.then(|| "To decide the rest, raise --trials or move the band.".into());
    [terms].into_iter().chain(advice).chain(result.notes.clone()).collect::<Vec<_>>().join(" ")
}

fn text(result: &GateResult) -> String {
    let checks = result.checks.iter().map(|check| {
        format!("{}  {} [{}]\n      {}", word(check), check.name, check.rules, check.reason)
    });
    let closing = format!("{}\n{}", result.summary, small_print(result));
    paragraphs([checks.collect::<Vec<_>>().join("\n"), closing])
}

fn markdown(result: &GateResult) -> Result<String> {
    let row =
        |it: &Checked| vec![word(it).into(), it.name.clone(), it.rules.clone(), it.reason.clone()];
    let mut checks: Vec<_> = result.checks.iter().collect();
    checks.sort_by_key(|check| std::cmp::Reverse(check.verdict));
    let rows: Vec<_> = checks.into_iter().map(row).collect();
    let header = ["Verdict", "Check", "Rules", "Finding"].map(String::from);
    let table = Format::Markdown.table(&result.summary, &header, &rows)?;
    Ok(format!(
        "### Balance gate: {}\n\n{table}\n{}\n",
        Format::Markdown.inert(&result.gate),
        small_print(result)
    ))
}

/// A check that cannot be told is an error, not a skip, so that no dashboard shows it green.
fn junit(result: &GateResult) -> Result<String> {
    let mut suite = TestSuite::new(&result.gate);
    for check in &result.checks {
        let mut status = match check.verdict {
            Verdict::Pass => TestCaseStatus::success(),
            Verdict::Inconclusive => TestCaseStatus::non_success(NonSuccessKind::Error),
            _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
        };
        status.set_message(&check.reason).set_type(word(check).to_lowercase());
        let mut case = TestCase::new(&check.name, status);
        case.set_classname(&result.gate);
        case.set_system_out(format!("Rules {}. {}", check.rules, check.reason));
        suite.add_test_case(case);
    }
    let mut report = Report::new("edge20");
    report.add_test_suite(suite).to_string().map_err(|error| Error::new(error.to_string()))
}
