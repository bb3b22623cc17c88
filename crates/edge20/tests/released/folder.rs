//! A scratch copy of stored files, to run the command line in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released").join(name)
}

pub fn fixture_text(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

/// Every file in a folder or under it, named from there.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        match entry.path().is_dir() {
            true => names.extend(files_in(&entry.path()).iter().map(|inner| name.join(inner))),
            false => names.push(name),
        }
    }
    names.sort();
    names
}

pub struct Folder(TempDir);

impl Folder {
    pub fn copy_of(name: &str) -> Self {
        let folder = Self(tempdir().unwrap());
        for file in files_in(&fixture(name)) {
            let copy = folder.path().join(&file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(fixture(name).join(file), copy).unwrap();
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs a command line, in which double quotes hold a word together. Trials default to few.
    pub fn run(&self, line: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_edge20"));
        for (index, part) in line.split('"').enumerate() {
            match index % 2 {
                0 => command.args(part.split_whitespace()),
                _ => command.arg(part),
            };
        }
        if !line.contains("--trials") {
            command.args(["--trials", "200"]);
        }
        command.current_dir(self.path()).output().unwrap()
    }

    /// The answer of a command that must succeed.
    pub fn json(&self, line: &str) -> Value {
        let output = self.run(&format!("{line} --json"));
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}
