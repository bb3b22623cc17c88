//! The core's files, from the disk.

use std::fs::File;
use std::io::{self, Read};

use edge20_core::{Error, Files, Result, Source};

/// Paths start from the working folder, and `-` is standard input.
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &str, limit: u64) -> Result<Source> {
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => Error::new(format!("there is no file `{path}`")),
            _ => Error::new(format!("cannot read {path}: {error}")),
        };
        let reader: Box<dyn Read> = if path == "-" {
            Box::new(io::stdin())
        } else {
            let file = File::open(path).map_err(failed)?;
            if file.metadata().map_err(failed)?.len() > limit {
                return Err(Error::too_large(path, limit));
            }
            Box::new(file)
        };
        // A pipe has no length to check beforehand.
        let mut bytes = Vec::new();
        if reader.take(limit + 1).read_to_end(&mut bytes).map_err(failed)? as u64 > limit {
            return Err(Error::too_large(path, limit));
        }
        Ok(Source::decode(if path == "-" { "stdin" } else { path }, &bytes))
    }
}
