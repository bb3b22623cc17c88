//! A report folder that the release wrote is still known for a report's.

use std::fs;
use std::path::{Path, PathBuf};

use crate::folder::{Folder, files_in, fixture};

/// The command that wrote it.
const REPORT: &str = "report first-blood --rules srd+house --against srd --trials 100 --out .";

/// All in the folder that today's report did not write.
fn others(folder: &Folder, command: &str) -> Vec<PathBuf> {
    let answer = folder.json(command);
    let written = answer["files"].as_array().unwrap().iter().filter_map(|name| name.as_str());
    let written: Vec<_> = written.chain(["edge20-report.json"]).map(PathBuf::from).collect();
    files_in(folder.path()).into_iter().filter(|name| !written.contains(name)).collect()
}

fn columns(table: &Path) -> Vec<String> {
    fs::read_to_string(table).unwrap().lines().next().unwrap().split(',').map(Into::into).collect()
}

#[test]
fn it_is_remade_with_all_its_pages_tables_and_columns() {
    let folder = Folder::copy_of("report");
    assert_eq!(others(&folder, REPORT), Vec::<PathBuf>::new());
    // A chart's name holds a digest of the rules, which changes as they gain keys.
    for name in files_in(&fixture("report")).into_iter().filter(|it| !it.starts_with("charts")) {
        let [today, released] = [folder.path(), &fixture("report")].map(|at| at.join(&name));
        assert!(today.exists(), "{} is no longer written", name.display());
        if name.extension().is_some_and(|kind| kind == "csv") {
            assert!(columns(&today).starts_with(&columns(&released)), "{}", name.display());
        }
    }
}

#[test]
fn another_report_clears_it_and_keeps_the_users_work() {
    let folder = Folder::copy_of("report");
    for name in ["page.wiki", "notes.md"] {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    let kept = others(&folder, &REPORT.replace("first-blood", "duel"));
    assert_eq!(kept, ["notes.md", "page.wiki.edited"].map(Path::new));
    for name in kept {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");
    }
}
