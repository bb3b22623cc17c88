use super::*;

/// Three files that every report has, and a chart that only this one has.
fn report(seed: u8) -> Files {
    let names = ["README.md", "index.html", "tables/fights.csv", &format!("charts/{seed}.svg")];
    names.map(|name| (name.into(), format!("{name} of seed {seed}").into_bytes())).into()
}

/// Leaves what a report would if it were killed after `count` moves. Returns how many there were.
fn killed(folder: &Folder, files: &Files, count: usize) -> usize {
    let drafts = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(folder.0).unwrap().keep();
    let (moves, _) = folder.prepare(files, &Manifest::read(folder.0).unwrap(), &drafts).unwrap();
    moves.iter().take(count).for_each(|it| it.make().unwrap());
    moves.len()
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn after_reports_killed_at_any_point_the_next_keeps_only_real_edits() {
    const MOST_MOVES: usize = 9;
    for first in 0..=MOST_MOVES {
        for second in [0, MOST_MOVES - first] {
            let path = tempfile::tempdir().unwrap();
            let (path, folder) = (path.path(), Folder::new(path.path()));
            folder.replace(&report(0)).unwrap();
            fs::write(path.join("README.md"), "mine").unwrap();
            assert!(killed(&folder, &report(1), first) <= MOST_MOVES);
            assert!(killed(&folder, &report(2), second) <= MOST_MOVES);

            folder.replace(&report(3)).unwrap();
            let all = ["README.md", "README.md.edited", "charts", MANIFEST, "index.html", "tables"];
            assert_eq!(names(path), all, "killed after {first} moves, and after {second}");
            assert_eq!(names(&path.join("charts")), ["3.svg"]);
            assert_eq!(names(&path.join("tables")), ["fights.csv"]);
            assert_eq!(fs::read(path.join("README.md.edited")).unwrap(), b"mine");
            assert_eq!(folder.stale(&report(3)).unwrap(), [""; 0]);
        }
    }
}
