//! Runs the commands that the manual shows.
//!
//! Each page runs in an empty folder. A block that opens with `# file: NAME` is saved under that
//! name; each `edge20` line of an `sh` block must exit with 0, or with the N of `# exits N`.
#![cfg(all(unix, feature = "reports"))]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::tempdir;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain(["README.md", "ARCHITECTURE.md"].map(|name| root.join(name))).collect()
}

/// Returns how many commands it ran.
fn follow(page: &Path) -> usize {
    let (folder, text, mut commands) = (tempdir().unwrap(), fs::read_to_string(page).unwrap(), 0);
    for block in text.split("\n```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        if let Some((name, contents)) =
            body.strip_prefix("# file: ").and_then(|rest| rest.split_once('\n'))
        {
            let path = folder.path().join(name.trim());
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{contents}\n")).unwrap();
        }
        let body = body.replace("\\\n", " ");
        for line in body.lines().filter(|line| language == "sh" && line.starts_with("edge20 ")) {
            let expected =
                line.rsplit_once("# exits ").map_or(0, |(_, code)| code[..1].parse().unwrap());
            let script = format!("edge20() {{ \"$0\" \"$@\"; }}; {line}");
            let mut shell = Command::new("sh");
            let done = shell
                .args(["-c", &script, env!("CARGO_BIN_EXE_edge20")])
                .current_dir(&folder)
                .output()
                .unwrap();
            let error = String::from_utf8_lossy(&done.stderr);
            assert_eq!(done.status.code(), Some(expected), "{}: {line}\n{error}", page.display());
            commands += 1;
        }
    }
    commands
}

#[test]
fn every_command_in_the_manual_works() {
    assert!(pages().iter().map(|page| follow(page)).sum::<usize>() > 40);
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    for page in pages() {
        for after in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = after.split([')', '#']).next().unwrap();
            let local = page.with_file_name(target);
            assert!(
                target.is_empty() || target.contains("://") || local.exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
