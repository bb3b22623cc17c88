//! The `edge20` command as a whole process.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Result;

/// A path in the target folder that this program was built in.
pub fn in_target(path: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.ancestors().nth(2).ok_or("no target folder")?.join(path))
}

pub fn edge20(arguments: &[&str]) -> Result<Command> {
    let mut command = Command::new(in_target("release/edge20")?);
    command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
    Ok(command)
}

/// Peak memory at ten times the trials, over peak memory before. Only Linux tells it.
pub fn memory_growth() -> Result<Option<f64>> {
    let (few, many) = (peak_memory("3e6")?, peak_memory("3e7")?);
    Ok(few.zip(many).map(|(few, many)| many / few))
}

fn peak_memory(trials: &str) -> Result<Option<f64>> {
    let mut child = edge20(&["fight", "duel", "--threads", "1", "--trials", trials])?.spawn()?;
    let (status, mut peak) = (format!("/proc/{}/status", child.id()), None);
    while child.try_wait()?.is_none() {
        let text = std::fs::read_to_string(&status).unwrap_or_default();
        let mark = text.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = mark.and_then(|kilobytes| kilobytes.trim().parse().ok()).or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    if child.wait()?.success() { Ok(peak) } else { Err("`edge20 fight duel` failed".into()) }
}
