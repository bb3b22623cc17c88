//! `edge20 new`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use edge20_core::{Error, Result};
use serde_json::json;

use super::report::quoted;
use crate::files::draft::draft;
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
        let files = || paths.iter().zip(FILES.map(|(_, text)| text));
        let missing: Vec<_> = files().filter(|(path, text)| !holds(path, text)).collect();
        // What an interrupted `new` has left is not in the way, but a whole starter is.
        let taken = match missing.is_empty() {
            true => paths.first(),
            false => missing.iter().map(|(path, _)| *path).find(|path| !is_free(path)),
        };
        if let Some(taken) = taken {
            return Err(Error::new(format!(
                "{} is there already, so nothing was written",
                taken.display()
            ))
            .with_fix("name another folder, as in `edge20 new my-rule`"));
        }
        write(&self.dir, &missing).map_err(|error| {
            Error::new(format!("cannot write in {}: {error}", self.dir.display()))
        })?;
        if flags.json {
            return print_json(&json!({"files": paths.map(|path| path.display().to_string())}));
        }
        let dir = self.dir.to_string_lossy();
        let enter = if dir == "." { String::new() } else { format!("  cd {}\n", quoted(&dir)) };
        print(format!("Wrote fight.toml, variant.toml and gate.toml. Try them:\n\n{enter}{NEXT}"))
    }
}

fn holds(path: &Path, text: &str) -> bool {
    let fits =
        path.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() == text.len() as u64);
    fits && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err() || holds(path, "")
}

/// All are drafted first, so that a full disk leaves none.
fn write(folder: &Path, files: &[(&PathBuf, &str)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let drafts = files.iter().map(|(_, text)| draft(folder, text.as_bytes()));
    for (draft, (path, _)) in drafts.collect::<io::Result<Vec<_>>>()?.into_iter().zip(files) {
        if holds(path, "") { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    }
    Ok(())
}
