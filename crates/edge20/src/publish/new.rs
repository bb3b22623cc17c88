//! `edge20 new`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use edge20_core::{Error, Result};
use serde_json::json;

use super::report::quoted;
use crate::flags::Flags;
use crate::terminal::{print, print_json};

const FILES: [(&str, &str); 3] = [
    ("fight.toml", include_str!("starter/fight.toml")),
    ("variant.toml", include_str!("starter/variant.toml")),
    ("gate.toml", include_str!("starter/gate.toml")),
];

const NEXT: &str = "  edge20 fight fight.toml
  edge20 compare fight.toml edge+house edge+house+variant.toml
  edge20 gate gate.toml
  edge20 report fight.toml --rules edge+variant.toml --against edge";

#[derive(clap::Args)]
pub struct Args {
    /// The folder, which is made if need be
    #[arg(default_value = ".")]
    dir: PathBuf,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let paths = FILES.map(|(name, _)| self.dir.join(name));
        if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
            return Err(Error::new(format!(
                "{} is there already, so nothing was written",
                taken.display()
            ))
            .with_fix("name another folder, as in `edge20 new my-rule`"));
        }
        let mut made = Vec::new();
        let mut write = || -> io::Result<()> {
            fs::create_dir_all(&self.dir)?;
            paths.iter().zip(FILES).try_for_each(|(path, (_, text))| {
                let mut file = File::create_new(path)?;
                made.push(path);
                file.write_all(text.as_bytes())
            })
        };
        if let Err(error) = write() {
            // Half a starter would be in the way of the next try.
            made.into_iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(Error::new(format!("cannot write in {}: {error}", self.dir.display())));
        }
        if flags.json {
            return print_json(&json!({"files": paths.map(|path| path.display().to_string())}));
        }
        let dir = self.dir.to_string_lossy();
        let enter = if dir == "." { String::new() } else { format!("  cd {}\n", quoted(&dir)) };
        print(format!("Wrote fight.toml, variant.toml and gate.toml. Try them:\n\n{enter}{NEXT}"))
    }
}
