//! `edge20 import`

use edge20_core::Result;
use edge20_core::bestiary::Bestiary;

use super::Disk;
use crate::flags::Flags;
use crate::terminal::{note, print, print_json};

pub fn run(file: &str, only: &[String], flags: &Flags) -> Result<()> {
    let bestiary = Bestiary::open(file, &Disk)?;
    let monsters = match only {
        [] => bestiary.monsters().iter().collect(),
        names => names.iter().map(|name| bestiary.find(name)).collect::<Result<Vec<_>>>()?,
    };
    if flags.json {
        print_json(&monsters)?;
    } else {
        // Each starts with a blank line, so that it can be appended to a scenario.
        print(
            monsters.iter().map(|monster| format!("\n{}", monster.to_toml())).collect::<String>(),
        )?;
    }
    if only.is_empty() {
        bestiary.failures().for_each(|failure| note(format_args!("skipped: {failure}")));
        let (read, skipped) = (monsters.len(), bestiary.failures().len());
        let partly = monsters.iter().filter(|monster| !monster.ignored().is_empty()).count();
        note(format_args!(
            "Creatures read: {read} of {}. With abilities under `ignored`: {partly}.",
            read + skipped
        ));
    }
    Ok(())
}
