//! What a report does to its folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;

use crate::files::{json_in, run_in};

const QUICK: &str = "report duel --trials 100";

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(
                contents(&entry.path()).into_iter().map(|(inner, bytes)| (name.join(inner), bytes)),
            );
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

#[test]
fn threads_and_instruction_set_change_no_byte() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    run_in(folder, 0, "report duel --trials 20k --out a");
    run_in(folder, 0, "report duel --trials 20k --out b --threads 1 --simd portable");
    let files = contents(&folder.join("a"));
    assert!(files == contents(&folder.join("b")));
    for name in
        ["index.html", "page.wiki", "README.md", "tables/fights.csv", "tables/fights.parquet"]
    {
        assert!(files.contains_key(Path::new(name)), "no {name}");
    }
}

#[test]
fn check_tells_a_stale_report_and_writes_nothing() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    run_in(folder, 1, &format!("{QUICK} --check"));
    assert!(!folder.join("reports").exists());
    run_in(folder, 0, QUICK);
    run_in(folder, 0, &format!("{QUICK} --check"));
    fs::write(folder.join("reports/page.wiki"), "edited").unwrap();
    let [told, _] = run_in(folder, 1, &format!("{QUICK} --check"));
    assert!(told.contains("page.wiki") && !told.contains("index.html"), "{told}");
}

#[test]
fn only_its_own_files_are_replaced_or_removed() {
    let folder = tempdir().unwrap();
    let (folder, quick) = (folder.path(), format!("{QUICK} --out ."));
    fs::write(folder.join("README.md"), "mine").unwrap();
    assert!(run_in(folder, 2, &quick)[1].contains("README.md"));
    assert_eq!(contents(folder), BTreeMap::from([("README.md".into(), b"mine".into())]));

    fs::rename(folder.join("README.md"), folder.join("notes.md")).unwrap();
    let first = json_in(folder, &quick);
    let names = first["files"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let charts: Vec<_> = names.filter(|name| name.starts_with("charts/")).collect();
    for name in ["charts/mine.svg", "README.md", charts[0]] {
        fs::write(folder.join(name), "mine").unwrap();
    }
    run_in(folder, 0, &format!("{quick} --against srd"));
    for name in ["notes.md", "charts/mine.svg", "README.md.edited", charts[0]] {
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), "mine", "{name}");
    }
    assert!(charts[1..].iter().all(|name| !folder.join(name).exists()));
}

#[test]
fn a_failed_report_leaves_the_last_one_whole() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    run_in(folder, 0, QUICK);
    // The pages and charts are in place by the time that the tables cannot be.
    fs::remove_dir_all(folder.join("reports/tables")).unwrap();
    fs::write(folder.join("reports/tables"), "in the way").unwrap();
    let before = contents(folder);
    run_in(folder, 2, &format!("{QUICK} --seed 1"));
    run_in(folder, 2, "report missing.toml");
    assert!(before == contents(folder));
}
