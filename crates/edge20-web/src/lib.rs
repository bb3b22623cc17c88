//! The core for the page in `web/`: one JSON request in, one JSON reply out.

mod abi;
mod catalogue;
mod fight;
mod odds;
mod rules;
mod scenario;
#[cfg(test)]
mod tests;

use edge20_core::unstable::SharedRun;
use edge20_core::{Error, Result, Source};
use fight::Fight;
use rules::Layers;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Catalogue {},
    /// The text of a file, in whatever encoding it was saved.
    Decode {
        bytes: Vec<u8>,
    },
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
    /// Starts the run that `Play` and `Add` belong to.
    Open(Fight),
    Play {
        from: u64,
        to: u64,
    },
    Add {
        parts: Vec<String>,
    },
}

/// What one worker remembers between requests.
#[derive(Default)]
struct Engine {
    run: Option<SharedRun>,
}

impl Engine {
    /// `{"answer": …}` or `{"error": …}`.
    fn reply(&mut self, request: &[u8]) -> Value {
        let request = serde_json::from_slice(request)
            .map_err(|error| Error::new(format!("the engine cannot read the request: {error}")));
        match request.and_then(|request| self.answer(request)) {
            Ok(answer) => json!({ "answer": answer }),
            Err(error) => json!({ "error": error }),
        }
    }

    fn answer(&mut self, request: Request) -> Result<Value> {
        match request {
            Request::Catalogue {} => catalogue::all(),
            Request::Decode { bytes } => Ok(Source::decode("", &bytes).text().into()),
            Request::Rules(layers) => layers.describe(),
            Request::Edit(edit) => Ok(edit.apply()?.into()),
            Request::Audit(layers) => Ok(json!(edge20_core::odds::audit(&layers.load()?)?)),
            Request::Odds(question) => question.answer(),
            Request::Scenario(choice) => choice.file(),
            Request::Log { fight, wanted, trials } => Ok(json!(fight.logs(&wanted, trials)?)),
            Request::Open(fight) => {
                self.run = None;
                self.run = Some(fight.open()?);
                Ok(Value::Null)
            }
            Request::Play { from, to } => Ok(self.run()?.play(from..to)?.into()),
            // As text, because JavaScript's numbers would round a 64-bit seed.
            Request::Add { parts } => Ok(format!("{:#}", json!(self.run()?.add(&parts)?)).into()),
        }
    }

    fn run(&mut self) -> Result<&mut SharedRun> {
        self.run.as_mut().ok_or_else(|| Error::new("no run is open"))
    }
}
