//! The conditions on a roll, and a plain account of what each one adds.

use edge20_engine::lanes::One;
use edge20_engine::machine::challenge::Challenge;
use edge20_engine::plan::{Ladder, Stack};
use edge20_model::rules::{Die, Keys, Mode, Roll, Worth};
use schemars::JsonSchema;
use serde::Serialize;

use super::words::{counted, listed, signed};
use crate::{Result, Rules};

/// Where a roll's edge and flat points came from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Account {
    pub sources: Vec<Source>,
    /// Such as `shaken −1, target prone +2 → +1`.
    pub edge: String,
    /// The same for flat points.
    pub points: String,
    /// How the dice are rolled, in a sentence.
    pub dice: String,
    /// Whatever else shaped the figures, or was left out of them.
    pub notes: Vec<String>,
}

/// One thing that bears on a roll, counted in the roller's favour.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Source {
    pub name: String,
    pub steps: i32,
    pub points: i32,
}

/// One creature's conditions, with a note of each that is hidden.
pub(super) fn stack<'a>(
    rules: &'a Rules,
    names: &[String],
    notes: &mut Vec<String>,
) -> Result<Stack<'a>> {
    let stack = Stack::new(rules, names)?;
    for [by, hidden] in &stack.hidden {
        notes.push(format!("The condition {by} hides {hidden}, which adds nothing."));
    }
    Ok(stack)
}

impl Account {
    /// Lists each condition's worth on `roll`, its name after `prefix`.
    pub(super) fn add_conditions(&mut self, keys: &Keys, stack: &Stack, roll: Roll, prefix: &str) {
        self.sources.extend(stack.shown.iter().map(|(name, condition)| {
            let (worth, level) = (condition.worth(roll, &keys.edge), stack.levels[name]);
            let name = if level > 1 {
                format!("{prefix}{name}:{level}")
            } else {
                format!("{prefix}{name}")
            };
            Source { name, steps: worth.steps.into(), points: worth.points.into() }
        }));
        for (name, condition) in &stack.shown {
            if let Some(Worth { points, steps }) = condition.converted(roll, &keys.edge) {
                self.notes.push(format!(
                    "The flat {} of {prefix}{name} is converted to {} edge: edge.convert makes a \
                     step of every {}, and of any part left.",
                    signed(points),
                    signed(steps),
                    counted(keys.edge.points_per_step.into(), "point"),
                ));
            }
        }
    }

    /// Adds the steps that were asked for outright.
    pub(super) fn add_edge(&mut self, keys: &Keys, steps: i16) {
        if steps != 0 && keys.edge.mode == Mode::Off {
            let steps = signed(steps);
            self.notes.push(format!("The edge {steps} is ignored: edge.mode is \"off\"."));
        } else if steps != 0 {
            self.sources.push(Source { name: "given".into(), steps: steps.into(), points: 0 });
        }
    }

    /// Words how the sources came to the roll that is made.
    pub(super) fn explain(&mut self, keys: &Keys, ladder: &Ladder, challenge: &Challenge<One>) {
        let (steps, steps_text) = self.sum(|source| source.steps);
        let (_, points_text) = self.sum(|source| source.points);
        let edge = challenge.edge.first();
        (self.edge, self.points) = (steps_text, points_text);
        let leans = |way: i32| self.sources.iter().any(|source| source.steps.signum() == way);
        if ladder.cancels && leans(1) && leans(-1) {
            self.edge += ", but a gain and a loss cancel to 0";
        } else if i32::from(edge) != steps {
            self.edge += &format!(", held to {}", signed(edge));
        }
        let (one, two) = match ladder.die {
            Die::D20 => ("one d20".into(), "two d20s".into()),
            die => (die.to_string(), format!("two rolls of {die}")),
        };
        self.dice = match keys.edge.mode {
            Mode::Ladder if edge != 0 => {
                let offset = challenge.offset.first();
                let offset = if offset == 0 { "+0".into() } else { signed(offset) };
                let kept = if edge > 0 { "higher" } else { "lower" };
                format!("{two}, the second at {offset}; the {kept} is kept")
            }
            Mode::Flat if edge != 0 => {
                format!("{one} at {}", signed(i32::from(edge) * i32::from(keys.edge.step)))
            }
            _ => one,
        };
        let idle = self.sources.iter().filter(|source| source.steps == 0 && source.points == 0);
        let idle: Vec<&str> = idle.map(|source| source.name.as_str()).collect();
        if !idle.is_empty() {
            self.notes.push(format!("No edge or points come from {}.", listed(&idle)));
        }
        if ladder.off_the_rng(challenge).any() {
            let ends =
                format!("only a natural {} or {} can", ladder.die.lowest(), ladder.die.highest());
            let why = if challenge.naturals { &ends } else { "no die can" };
            self.notes.push(format!("The roll is off the RNG: {why} change the result."));
        }
    }

    fn sum(&self, worth: fn(&Source) -> i32) -> (i32, String) {
        let total = self.sources.iter().map(worth).sum();
        let counting = self.sources.iter().filter(|source| worth(source) != 0);
        let terms: Vec<_> =
            counting.map(|it| format!("{} {}", it.name, signed(worth(it)))).collect();
        match terms.is_empty() {
            true => (0, "none".into()),
            false => (total, format!("{} → {}", terms.join(", "), signed(total))),
        }
    }
}
