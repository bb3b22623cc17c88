//! `edge20 scenarios`

use edge20_core::bestiary::Party;
use edge20_core::{BuiltIn, Result, Scenario};
use serde_json::json;

use crate::flags::Flags;
use crate::terminal::{print, print_json, table};

pub fn list(flags: &Flags) -> Result<()> {
    let all = Scenario::BUILT_IN;
    if flags.json {
        let entry =
            |s: &BuiltIn| json!({ "name": s.name, "about": s.about(), "in_report": s.in_report });
        return print_json(&all.iter().map(entry).collect::<Vec<_>>());
    }
    let rows = all.iter().map(|s| [s.name, if s.in_report { "yes" } else { "" }, s.about()]);
    print(format_args!(
        "{}\n\nStandard parties: {}. `edge20 import starter` prints the starter bestiary.\n\
         Run one with `edge20 fight duel`; copy one with `edge20 scenarios duel > mine.toml`.",
        table(["Name", "In report", "What it shows"], rows),
        Party::STANDARD.join(", ")
    ))
}

pub fn show(name: &str, flags: &Flags) -> Result<()> {
    let text = match Party::standard_source(name) {
        Ok(party) => party.text().to_owned(),
        Err(_) => BuiltIn::named(name)?.text.to_owned(),
    };
    if flags.json { print_json(&json!({ "name": name, "text": text })) } else { print(text) }
}
