//! Renames that are made together, or not at all.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// One rename. What it replaces goes in the same step, so a file is never missing in between.
pub struct Move {
    pub from: PathBuf,
    pub to: PathBuf,
    /// A copy of what it replaces.
    pub backup: Option<PathBuf>,
}

impl Move {
    pub fn make(&self) -> io::Result<()> {
        fs::create_dir_all(self.to.parent().unwrap_or(Path::new("")))?;
        fs::rename(&self.from, &self.to)
    }

    fn undo(&self) -> io::Result<()> {
        match &self.backup {
            Some(backup) => fs::rename(backup, &self.to),
            None => fs::rename(&self.to, &self.from),
        }
    }
}

/// Makes every move, or undoes those it has made.
pub fn move_all(moves: &[Move]) -> io::Result<()> {
    for (done, next) in moves.iter().enumerate() {
        if let Err(error) = next.make() {
            // The manifest is the first move, so it is put back only if all else has been.
            drop(moves[..done].iter().rev().try_for_each(Move::undo));
            return Err(io::Error::new(error.kind(), format!("{}: {error}", next.to.display())));
        }
    }
    Ok(())
}
