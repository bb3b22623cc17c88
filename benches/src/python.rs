//! The Python rivals, in a process that stays up so that starting it is never timed.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Result, processes};

pub struct Python(RefCell<(Child, BufReader<ChildStdout>)>);

impl Python {
    pub fn start() -> Result<Self> {
        let mut child = Command::new(processes::in_target("venv/bin/python")?)
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/python/rivals.py"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("no Python in target/venv ({error}): run `just bench`"))?;
        let answers = BufReader::new(child.stdout.take().ok_or("no pipe from Python")?);
        Ok(Self(RefCell::new((child, answers))))
    }

    /// The time that a call took, and its answer.
    pub fn call<T: DeserializeOwned>(&self, call: &Value) -> Result<(Duration, T)> {
        let (child, answers) = &mut *self.0.borrow_mut();
        writeln!(child.stdin.as_mut().ok_or("no pipe to Python")?, "{call}")?;
        let mut line = String::new();
        answers.read_line(&mut line)?;
        let (seconds, answer) = serde_json::from_str(&line)?;
        Ok((Duration::from_secs_f64(seconds), answer))
    }

    pub fn time(&self, call: &Value) -> Duration {
        self.call::<Value>(call).expect("the same call passed its check").0
    }
}
