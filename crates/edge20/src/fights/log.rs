//! `--log`: one trial, under each rule set.

use edge20_core::fights::{self, Account, Log, Wanted};
use edge20_core::{Result, Rules, Run, Scenario};
use serde::Serialize;

use super::tables;
use crate::terminal;

#[derive(Serialize)]
struct WithLogs<T> {
    #[serde(flatten)]
    answer: T,
    logs: Vec<Log>,
}

/// Prints the logs as text, or as JSON beside the command's usual answer if that is given.
pub fn print(
    scenario: &Scenario,
    rules: &[Rules],
    wanted: &Wanted,
    run: &Run,
    answer: Option<impl Serialize>,
) -> Result<()> {
    let trial = fights::find(scenario, rules, wanted, run)?;
    let logs = rules.iter().map(|rules| fights::log(scenario, rules, run.seed, trial));
    let logs = logs.collect::<Result<Vec<_>>>()?;
    match answer {
        Some(answer) => terminal::print_json(&WithLogs { answer, logs }),
        None => terminal::print(tables::paragraphs(logs.iter().map(text))),
    }
}

fn text(log: &Log) -> String {
    let row = |account: &Account| {
        let Account { bloodied, stunned, maimed, dropped, dead, .. } = *account;
        let marks = [
            (bloodied, "bloodied"),
            (stunned, "stunned"),
            (maimed, "maimed"),
            (dropped, "dropped"),
            (dead, "dead"),
        ];
        let marks: Vec<_> = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        let numbers = [account.hp.into(), account.damage_dealt, account.bleed_damage]
            .map(|n: i64| n.to_string());
        [account.name.clone()].into_iter().chain(numbers).chain([marks.join(", ")])
    };
    tables::paragraphs([
        format!("{}\nRules {}; trial {} of seed {}", log.scenario, log.rules, log.trial, log.seed),
        log.lines.join("\n"),
        terminal::table(
            ["Creature", "Hit points", "Dealt", "Bled", "Was"],
            log.creatures.iter().map(row),
        ),
        tables::ignored(log.creatures.iter().map(|account| (&*account.name, &*account.ignored))),
    ])
}
