//! The report's folder, which may hold a user's files too.
//!
//! A manifest lists each file that the last report wrote, with a digest. Nothing is replaced or
//! removed unless it is still as the manifest says.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use edge20_core::{Error, Result};
use serde::{Deserialize, Serialize};
use signal_hook::consts::TERM_SIGNALS;

const MANIFEST: &str = "edge20-report.json";
const FORMAT: u32 = 1;

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Default, Serialize, Deserialize)]
struct Manifest {
    format: u32,
    files: BTreeMap<String, String>,
}

/// Git may change line ends on checkout, and that is no edit.
fn digest(bytes: &[u8]) -> String {
    let mut digest = fnv::FnvHasher::default();
    bytes.split(|&byte| byte == b'\r').for_each(|part| digest.write(part));
    format!("{:016x}", digest.finish())
}

fn manifest_of(files: &Files) -> Vec<u8> {
    let files = files.iter().map(|(name, bytes)| (name.clone(), digest(bytes))).collect();
    let mut text =
        serde_json::to_vec_pretty(&Manifest { format: FORMAT, files }).unwrap_or_default();
    text.push(b'\n');
    text
}

/// Whether a report could have written this. A manifest can point nowhere else.
fn is_report_file(name: &str) -> bool {
    let file = name.strip_prefix("charts/").or(name.strip_prefix("tables/"));
    let plain = |file: &str| {
        !file.starts_with('.')
            && file.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c))
    };
    file.map_or(["index.html", "page.wiki", "README.md"].contains(&name), plain)
}

pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self(path)
    }

    fn manifest(&self) -> Result<Manifest> {
        let path = self.0.join(MANIFEST);
        let unreadable = |cause: String| {
            Error::new(format!("cannot read {}: {cause}", path.display()))
                .with_fix("remove the old report with it, or give --out another folder")
        };
        let text = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Manifest::default()),
            other => other.map_err(|error| unreadable(error.to_string()))?,
        };
        let mut manifest: Manifest =
            serde_json::from_slice(&text).map_err(|error| unreadable(error.to_string()))?;
        if manifest.format > FORMAT {
            return Err(unreadable(format!(
                "a later edge20 wrote it, in format {}",
                manifest.format
            )));
        }
        manifest.files.retain(|name, _| is_report_file(name));
        Ok(manifest)
    }

    fn exists(&self, name: &str) -> bool {
        self.0.join(name).symlink_metadata().is_ok()
    }

    fn holds(&self, name: &str, expected: &str) -> bool {
        let path = self.0.join(name);
        path.is_file() && fs::read(path).is_ok_and(|bytes| digest(&bytes) == expected)
    }

    /// Fails if one of these is taken by a file that no report wrote.
    pub fn refuse_strangers<'n>(&self, names: impl IntoIterator<Item = &'n str>) -> Result<()> {
        let manifest = self.manifest()?;
        match names
            .into_iter()
            .find(|name| self.exists(name) && !manifest.files.contains_key(*name))
        {
            None => Ok(()),
            Some(name) => Err(Error::new(format!(
                "the report would replace {}, which it did not write",
                self.0.join(name).display()
            ))
            .with_fix("move that file, or give --out another folder")),
        }
    }

    /// The files that are missing, different or left over.
    pub fn stale(&self, files: &Files) -> Result<Vec<String>> {
        let manifest = manifest_of(files);
        let wanted =
            files.iter().map(|(name, bytes)| (name.as_str(), bytes)).chain([(MANIFEST, &manifest)]);
        let changed = wanted
            .filter(|(name, bytes)| !self.holds(name, &digest(bytes)))
            .map(|(name, _)| name.to_owned());
        let left_over = self
            .manifest()?
            .files
            .into_keys()
            .filter(|name| !files.contains_key(name) && self.exists(name));
        Ok(changed.chain(left_over).collect())
    }

    /// Puts these files in place of the last report's, all or none. Returns where it has kept any
    /// that had been edited.
    pub fn replace(&self, files: &Files) -> Result<Vec<PathBuf>> {
        let failed =
            |error| Error::new(format!("cannot write the report in {}: {error}", self.0.display()));
        fs::create_dir_all(self.0).map_err(failed)?;
        // Where a folder can be locked, two reports at once take turns.
        let _turn = File::open(self.0).inspect(|folder| drop(folder.lock()));
        // What is left takes milliseconds, so Ctrl-C lets it finish.
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::default()).map_err(failed)?;
        }
        self.refuse_strangers(files.keys().map(String::as_str))?;
        let old = self.manifest()?;
        let draft =
            tempfile::Builder::new().prefix(".edge20-draft-").tempdir_in(self.0).map_err(failed)?;
        let (mut moves, mut kept) = (Vec::new(), Vec::new());
        let manifest = manifest_of(files);
        // The manifest goes first: whatever a crash leaves is then still known to be a report's.
        let new = [(MANIFEST, &manifest)]
            .into_iter()
            .chain(files.iter().map(|(name, bytes)| (name.as_str(), bytes)));
        for (index, (name, bytes)) in new.enumerate() {
            let (written, target) = (draft.path().join(format!("new-{index}")), self.0.join(name));
            fs::write(&written, bytes).map_err(failed)?;
            let edited = old
                .files
                .get(name)
                .is_some_and(|was| !self.holds(name, was) && !self.holds(name, &digest(bytes)));
            if self.exists(name) {
                let aside = if edited {
                    self.free_name(name)
                } else {
                    draft.path().join(format!("old-{index}"))
                };
                kept.extend(edited.then(|| aside.clone()));
                moves.push((target.clone(), aside));
            }
            moves.push((written, target));
        }
        let outdated = old
            .files
            .iter()
            .filter(|(name, was)| !files.contains_key(*name) && self.holds(name, was));
        for (index, (name, _)) in outdated.enumerate() {
            moves.push((self.0.join(name), draft.path().join(format!("outdated-{index}"))));
        }
        move_all(&moves).map_err(failed)?;
        Ok(kept)
    }

    fn free_name(&self, name: &str) -> PathBuf {
        let numbered = (2..).map(|nth| format!("{name}.edited-{nth}"));
        let mut names = [format!("{name}.edited")].into_iter().chain(numbered);
        self.0.join(names.find(|name| !self.exists(name)).unwrap_or_default())
    }
}

/// Makes every move, or undoes those it has made.
fn move_all(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        let moved =
            to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to));
        if let Err(error) = moved {
            moves[..done].iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)));
            return Err(io::Error::new(error.kind(), format!("{}: {error}", to.display())));
        }
    }
    Ok(())
}
