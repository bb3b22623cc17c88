//! How the core, which does no I/O, asks its caller for a file.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Error, Result, Source};

/// The most bytes in a scenario, rules or gate file.
pub const FILE_LIMIT: u64 = 1 << 20;

/// Where named files come from: a disk, or memory.
pub trait Files {
    /// The file at `path`, named by that path. The core has already joined a relative path to
    /// the folder of the file that names it. One of over `limit` bytes is refused unread, with
    /// [`Error::too_large`].
    fn read(&self, path: &str, limit: u64) -> Result<Source>;
}

impl Error {
    /// The refusal of a file of over `limit` bytes.
    pub fn too_large(path: &str, limit: u64) -> Self {
        Self::new(format!("{path} is larger than the limit of {} MiB", limit >> 20))
    }
}

/// Files held in memory. The default holds none.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<String, Source>);

impl MemoryFiles {
    /// These files and one more.
    #[must_use]
    pub fn with(mut self, path: &str, text: &str) -> Self {
        self.0.insert(path.into(), Source::new(path, text));
        self
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str, limit: u64) -> Result<Source> {
        let source = self.0.get(path);
        let source = source.ok_or_else(|| Error::new(format!("there is no file `{path}`")))?;
        source.check(limit)?;
        Ok(source.clone())
    }
}

/// `files` as the file called `origin` sees them: paths start from its folder.
pub struct Beside<'a> {
    pub origin: &'a str,
    pub files: &'a dyn Files,
}

impl Files for Beside<'_> {
    fn read(&self, path: &str, limit: u64) -> Result<Source> {
        let folder = Path::new(self.origin).parent().unwrap_or(Path::new(""));
        self.files.read(&folder.join(path).to_string_lossy(), limit)
    }
}
