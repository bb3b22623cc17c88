//! Hit chance by the roll needed and the net edge.

use edge20_engine::exact::faces;
use edge20_engine::plan::Ladder;
use edge20_model::rules::Mode;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Rules;

/// The exact chance to hit at one `need` and net edge.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TableRow {
    pub rules: String,
    pub need: i32,
    pub edge: i32,
    pub hit: f64,
}

/// Every `need` from 1 to 21, or from the die's lowest result to past its highest, at every step
/// of the ladder; by `need` and then edge. With edge off, the only step is 0.
pub fn table(rules: &Rules) -> Vec<TableRow> {
    let (keys, ladder) = (&rules.keys.edge, Ladder::new(&rules.keys));
    let steps = match keys.mode {
        Mode::Off => 0..=0,
        Mode::Ladder | Mode::Flat => -(keys.lose.len() as i32)..=keys.gain.len() as i32,
    };
    let needs = i32::from(ladder.die.lowest())..=i32::from(ladder.die.highest()) + 1;
    let cells = needs.flat_map(|need| steps.clone().map(move |edge| (need, edge)));
    let row = |(need, edge)| {
        let hit = faces::success(&ladder, &faces::challenge(&ladder, need, edge, true));
        TableRow { rules: rules.name().into(), need, edge, hit }
    };
    cells.map(row).collect()
}
