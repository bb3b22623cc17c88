//! The questions that Python can ask, each one call to the core.

use edge20_core::odds::{self, AttackRequest};
use edge20_core::studies::{self, SweepRequest, Target};
use edge20_core::{Error, Files, Result, Rules, Run, Scenario, fights};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Deserialize)]
pub struct Request {
    question: Question,
    scenario: Option<String>,
    /// The main rule set, then those beside it. `None` is the scenario's own, or the default.
    rules: Vec<Option<String>>,
    sets: Vec<String>,
    trials: Option<u64>,
    seed: Option<u64>,
    error: Option<f64>,
    threads: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Question {
    Attack(AttackRequest),
    Table,
    Audit,
    Fight,
    Exact,
    Compare,
    Spiral,
    Sweep { axes: Vec<String>, metric: String, target: Option<f64>, worth: Option<String> },
    Scenarios,
}

fn json(answer: impl Serialize) -> Result<Value> {
    serde_json::to_value(answer).map_err(|error| Error::new(error.to_string()))
}

impl Request {
    pub fn parse(text: &str) -> Result<Self> {
        serde_json::from_str(text).map_err(|error| Error::new(error.to_string()))
    }

    pub fn answer(self, files: &dyn Files, mut run: Run) -> Result<Value> {
        (run.trials, run.error, run.threads) = (self.trials, self.error, self.threads);
        run.seed = self.seed.unwrap_or(0);
        let scenario = self.scenario.map(|name| Scenario::load(&name, files)).transpose()?;
        let rules = self.rules.iter().map(|spec| match (spec, &scenario) {
            (None, Some(scenario)) => Rules::for_scenario(scenario, &self.sets, files),
            _ => Rules::load(spec.as_deref().unwrap_or(Rules::DEFAULT), &self.sets, files),
        });
        let rules = rules.collect::<Result<Vec<_>>>()?;
        let (main, beside) = rules.split_first().ok_or_else(|| Error::new("name some rules"))?;
        let scenario = scenario.ok_or_else(|| Error::new("name a scenario"));
        match self.question {
            Question::Attack(request) => {
                json(odds::attack(main, &request, run.trials.and(Some(&run)))?)
            }
            Question::Table => json(rules.iter().flat_map(odds::table).collect::<Vec<_>>()),
            Question::Audit => json(odds::audit(main)?),
            Question::Fight => json(fights::fight(&scenario?, main, &run)?),
            Question::Exact => json(fights::exact(&scenario?, main, &run)?),
            Question::Compare => json(fights::compare(&scenario?, main, beside, &run)?),
            Question::Spiral => json(studies::spiral(&scenario?, main, beside, &run)?),
            Question::Sweep { axes, metric, target, worth } => {
                let mut request = SweepRequest::default();
                request.axes = axes.iter().map(|axis| axis.parse()).collect::<Result<_>>()?;
                request.metric = Some(metric);
                request.target = worth.map(Target::Change).or(target.map(Target::Value));
                json(studies::sweep(&scenario?, &rules, &request, &run)?)
            }
            Question::Scenarios => {
                json(Scenario::BUILT_IN.iter().map(|it| (it.name, it.about())).collect::<Vec<_>>())
            }
        }
    }
}
