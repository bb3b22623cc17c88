//! `edge20 gate`.

use std::cmp::Reverse;
use std::path::PathBuf;

use edge20_core::Result;
use edge20_core::ask::{Answer, Outline, Part, Request};
use edge20_core::studies::{GateResult, Verdict};
use edge20_report::escape;

use crate::Exit;
use crate::export::markup::Markup;
use crate::export::{Output, junit};
use crate::files::{Outputs, write_file};
use crate::flags::Flags;
use crate::terminal::{print, print_json};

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
    #[arg(long, value_name = "PATH", conflicts_with_all = ["junit", "markdown", "baseline", "format"])]
    save_baseline: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<Exit> {
        let paths = [&self.junit, &self.markdown, &self.save_baseline];
        let outputs = Outputs::new(paths.into_iter().filter_map(Option::as_deref))?;
        let answer = outputs.ask(&flags.request(match self.save_baseline {
            Some(_) => Request::baseline(&self.file),
            None => Request::gate(&self.file, self.baseline.as_deref()),
        }))?;
        if let (Answer::Baseline { text, .. }, Some(path)) = (&answer, &self.save_baseline) {
            write_file(path, text)?;
            match flags.json {
                true => print_json(&serde_json::json!({ "baseline": path.to_string_lossy() }))?,
                false => print(format!("Saved the baseline in {}.", path.display()))?,
            }
        }
        let Answer::Gate(result) = &answer else { return Ok(Exit::Done) };
        self.output.show(&answer, flags)?;
        if let Some(path) = &self.junit {
            write_file(path, junit::gate(result, &answer.outline().notes())?)?;
        }
        if let Some(path) = &self.markdown {
            write_file(path, for_pull_request(result))?;
        }
        Ok(match result.verdict {
            Verdict::Pass => Exit::Done,
            Verdict::Inconclusive => Exit::CannotTell,
            _ => Exit::Fails,
        })
    }
}

/// Markdown with the headline on top, and the worst checks first.
fn for_pull_request(result: &GateResult) -> String {
    let mut result = result.clone();
    result.checks.sort_by_key(|check| Reverse(check.verdict));
    let title = escape::markdown(&result.gate);
    let mut outline = Answer::Gate(result).outline();
    let Outline { headline, parts, .. } = &mut outline;
    for part in &mut *parts {
        if let Part::Text(lines) = part {
            lines.retain(|line| line != headline);
        }
    }
    parts.insert(0, Part::Text(vec![headline.clone()]));
    format!("### Balance gate: {title}\n\n{}\n", Markup::Markdown.outline(&outline))
}
