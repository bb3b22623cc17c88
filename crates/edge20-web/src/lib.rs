//! The core for the page in `web/`: one JSON call in, one JSON reply out.

mod abi;
mod catalogue;
mod fight;
mod odds;
mod rules;
mod scenario;
mod table;
#[cfg(test)]
mod tests;

use edge20_core::fights::Log;
use edge20_core::unstable::SharedRun;
use edge20_core::{Error, Result, Source};
use fight::Fight;
use rules::Layers;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What the page can ask.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Call {
    Catalogue(()),
    /// The text of a file, in whatever encoding it was saved.
    Decode(Vec<u8>),
    Rules(Layers),
    Edit(rules::Edit),
    Audit(Layers),
    Odds(odds::Question),
    Scenario(scenario::Choice),
    Log {
        fight: Fight,
        wanted: String,
        trials: u64,
    },
    /// Starts the run that `play` and `add` belong to.
    Open(Fight),
    Play {
        from: u64,
        to: u64,
    },
    Add(Vec<String>),
}

/// The answer to the call of the same name.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Catalogue(catalogue::Catalogue),
    Decode(String),
    Rules(rules::Described),
    Edit(String),
    Audit(rules::Audited),
    Odds(Vec<odds::Odds>),
    Scenario(scenario::Chosen),
    Log(Vec<Log>),
    Open(()),
    Play(String),
    Add(Box<fight::Standing>),
    Error(Error),
}

/// The JSON Schema of every call and reply, from which `web/answers.d.ts` is made.
pub fn schema() -> Value {
    let mut calls = SchemaSettings::draft07().for_deserialize().into_generator();
    let mut replies = SchemaSettings::draft07().for_serialize().into_generator();
    let properties =
        json!({ "call": calls.subschema_for::<Call>(), "reply": replies.subschema_for::<Reply>() });
    let mut definitions = calls.take_definitions(true);
    for (name, schema) in replies.take_definitions(true) {
        assert!(definitions.insert(name.clone(), schema).is_none(), "two types are named {name}");
    }
    json!({ "title": "Exchange", "properties": properties, "definitions": definitions })
}

/// What one worker remembers between calls.
#[derive(Default)]
struct Engine {
    run: Option<SharedRun>,
}

impl Engine {
    fn reply(&mut self, call: &[u8]) -> Reply {
        let call = serde_json::from_slice(call)
            .map_err(|error| Error::new(format!("the engine cannot read the request: {error}")));
        call.and_then(|call| self.answer(call)).unwrap_or_else(Reply::Error)
    }

    fn answer(&mut self, call: Call) -> Result<Reply> {
        Ok(match call {
            Call::Catalogue(()) => Reply::Catalogue(catalogue::all()?),
            Call::Decode(bytes) => Reply::Decode(Source::decode("", &bytes).text().into()),
            Call::Rules(layers) => Reply::Rules(layers.describe()?),
            Call::Edit(edit) => Reply::Edit(edit.apply()?),
            Call::Audit(layers) => Reply::Audit(layers.audit()?),
            Call::Odds(question) => Reply::Odds(question.answer()?),
            Call::Scenario(choice) => Reply::Scenario(choice.file()?),
            Call::Log { fight, wanted, trials } => Reply::Log(fight.logs(&wanted, trials)?),
            Call::Open(fight) => {
                self.run = None;
                self.run = Some(fight.open()?);
                Reply::Open(())
            }
            Call::Play { from, to } => Reply::Play(self.run()?.play(from..to)?),
            Call::Add(parts) => Reply::Add(fight::Standing::of(self.run()?.add(&parts)?).into()),
        })
    }

    fn run(&mut self) -> Result<&mut SharedRun> {
        self.run.as_mut().ok_or_else(|| Error::new("no run is open"))
    }
}
