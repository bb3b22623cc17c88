//! A file is written under a passing name and then renamed, so it appears whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, TempPath};

pub const DRAFT_PREFIX: &str = ".edge20-draft-";

/// These contents, safely on the disk in `folder`. The file is removed unless it is persisted.
pub fn draft(folder: &Path, contents: &[u8]) -> io::Result<TempPath> {
    // `tempfile_in` would make a file that only its owner can read.
    let mut draft =
        Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |at| File::create_new(at))?;
    draft.as_file_mut().write_all(contents)?;
    // Or a power cut could leave the new name with nothing in it.
    draft.as_file().sync_data()?;
    Ok(draft.into_temp_path())
}
