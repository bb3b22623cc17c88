//! `--log`: one trial, under each rule set.

use std::cell::RefCell;
use std::collections::BTreeMap;

use edge20_core::ask::{Answer, Request, ask};
use edge20_core::fights::Wanted;
use edge20_core::{Files, Result, Source};
use serde::Serialize;

use crate::export::Output;
use crate::files::Disk;
use crate::flags::Flags;
use crate::terminal::print_json;

/// Refuses a slip before anything is read.
pub fn trial(text: &str) -> Result<String> {
    text.parse::<Wanted>().map(|_| text.into())
}

#[derive(Serialize)]
struct Both {
    #[serde(flatten)]
    figures: Answer,
    #[serde(flatten)]
    logs: Answer,
}

/// Prints the logs; as JSON, beside the command's usual `figures`.
pub fn show(logs: &Request, figures: &Request, output: &Output, flags: &Flags) -> Result<()> {
    let files = ReadOnce::default();
    let logs = ask(logs, &files)?;
    match flags.json {
        true => print_json(&Both { figures: ask(figures, &files)?, logs }),
        false => output.show(&logs, flags),
    }
}

/// The disk for two questions, since a pipe cannot be read twice.
#[derive(Default)]
struct ReadOnce(RefCell<BTreeMap<(String, u64), Result<Source>>>);

impl Files for ReadOnce {
    fn read(&self, path: &str, limit: u64) -> Result<Source> {
        let mut read = self.0.borrow_mut();
        read.entry((path.into(), limit)).or_insert_with(|| Disk.read(path, limit)).clone()
    }
}
