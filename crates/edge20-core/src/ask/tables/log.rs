//! One trial, under each rule set.

use super::line;
use crate::ask::records::Row;
use crate::ask::{Outline, Part, Table};
use crate::fights::{Account, Log, caveats};

pub fn outline(logs: &[Log]) -> Outline {
    let endings: Vec<_> = logs.iter().map(ending).collect();
    let mut outline = Outline::new(&endings.join(" "));
    let mut notes = Vec::new();
    caveats::merge(&mut notes, logs.iter().flat_map(|log| log.caveats.clone()));
    for log in logs {
        let terms = format!("Rules {}; trial {} of seed {}", log.rules, log.trial, log.seed);
        let header = ["Creature", "Hit points", "Dealt", "Bled", "Was"];
        outline = outline
            .with(Part::Heading(vec![log.scenario.clone(), terms]))
            .noting(std::mem::take(&mut notes))
            .verbatim(&log.lines.join("\n"))
            .table(Table::new(header, log.creatures.iter().map(account)));
    }
    outline
}

fn ending(Log { rules, trial, winner, rounds, .. }: &Log) -> String {
    let ends = if winner == "draw" { "is drawn".into() } else { format!("goes to the {winner}") };
    format!("Under {rules}, trial {trial} {ends} in round {rounds}.")
}

fn account(it: &Account) -> Vec<String> {
    let marks = [
        (it.bloodied, "bloodied"),
        (it.stunned, "stunned"),
        (it.maimed, "maimed"),
        (it.dropped, "dropped"),
        (it.dead, "dead"),
    ];
    let marks: Vec<_> = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
    let numbers = [it.hp.into(), it.damage_dealt, it.bleed_damage].map(|n: i64| n.to_string());
    line(&it.name, numbers.into_iter().chain([marks.join(", ")]))
}

/// A row for each line of the story.
pub fn rows(log: &Log) -> Vec<Row> {
    let row = |text: &String| {
        Row::of_rules(&log.rules)
            .text("line", &**text)
            .text("winner", &*log.winner)
            .whole("rounds", log.rounds)
            .text("scenario", &*log.scenario)
            .whole("trial", log.trial)
            .seed(log.seed)
    };
    log.lines.iter().map(row).collect()
}
