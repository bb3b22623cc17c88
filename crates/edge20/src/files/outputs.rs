//! The files that a command writes. None may be a file that it reads, or another that it writes.

use std::cell::RefCell;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use edge20_core::ask::{Answer, Request, ask};
use edge20_core::{Error, Files, Result, Source};

use super::Disk;
use super::draft::draft;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// The disk, with a command's outputs set aside before anything is read.
pub struct Outputs {
    places: Vec<PathBuf>,
    /// Kept here, because a reader may take a refused file for a missing one and go on.
    refusal: RefCell<Option<Error>>,
}

impl Outputs {
    pub fn new<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Result<Self> {
        let (stdout, mut places) = (place(Path::new("/dev/stdout")), Vec::new());
        for (path, place) in paths.into_iter().filter_map(|path| Some((path, place(path)?))) {
            if places.contains(&place) || stdout.as_ref() == Some(&place) {
                return Err(Error::new(format!("two outputs would go to {}", path.display()))
                    .with_fix("give each a file of its own"));
            }
            places.push(place);
        }
        Ok(Self { places, refusal: RefCell::default() })
    }

    /// Answers a request, unless it reads one of the outputs.
    pub fn ask(&self, request: &Request) -> Result<Answer> {
        let answer = ask(request, self);
        self.refusal.take().map_or(answer, Err)
    }
}

impl Files for Outputs {
    fn read(&self, path: &str, limit: u64) -> Result<Source> {
        let read = Path::new(if path == "-" { "/dev/stdin" } else { path });
        if read.canonicalize().is_ok_and(|read| self.places.contains(&read)) {
            let refusal = Error::new(format!("that would write over {path}, which is read here"))
                .with_fix("name another file for the output");
            return Err(self.refusal.borrow_mut().insert(refusal).clone());
        }
        Disk.read(path, limit)
    }
}

/// The file that writing to `path` would make or replace. A pipe or a device has none.
fn place(path: &Path) -> Option<PathBuf> {
    let is_stream = fs::metadata(path).is_ok_and(|found| !found.is_file());
    Some(resolved(&std::path::absolute(path).ok().filter(|_| !is_stream)?, &mut { MOST_LINKS }))
}

/// `canonicalize`, for a path whose end need not exist yet.
fn resolved(path: &Path, links_left: &mut usize) -> PathBuf {
    let mut real = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            real.pop();
            continue;
        }
        let next = real.join(part);
        real = match (next.canonicalize(), next.read_link()) {
            (Ok(found), _) => found,
            (_, Ok(target)) if *links_left > 0 => {
                *links_left -= 1;
                resolved(&real.join(target), links_left)
            }
            _ => next,
        };
    }
    real
}

/// Writes a file whole or not at all, making its folder if need be.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> io::Result<()> {
        // Through a link, it is the file linked to that is replaced.
        let Some(target) = place(path) else { return fs::write(path, contents) };
        let folder = target.parent().unwrap_or(&target);
        fs::create_dir_all(folder)?;
        let draft = draft(folder, contents.as_ref())?;
        if let Ok(old) = fs::metadata(&target) {
            fs::set_permissions(&draft, old.permissions())?;
        }
        draft.persist(&target).map_err(|failure| failure.error)
    };
    write().map_err(|error| Error::new(format!("cannot write {}: {error}", path.display())))
}
