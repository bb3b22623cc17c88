//! What a running question needs from Python: its files, and word of Ctrl-C.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use edge20_core::{Error, Files, Result, Run, Source};
use pyo3::prelude::*;

/// A look for signals takes the GIL, which a busy Python thread is slow to give up.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub struct Caller {
    /// From a path and a limit to the file's bytes, or to why it cannot be read.
    read: Py<PyAny>,
    /// The first exception that Python raised while the question ran.
    raised: Mutex<Option<PyErr>>,
}

#[derive(FromPyObject)]
enum Read {
    Failure(String),
    Bytes(pyo3::pybacked::PyBackedBytes),
}

impl Caller {
    pub fn new(read: Py<PyAny>) -> Self {
        Self { read, raised: Mutex::new(None) }
    }

    pub fn take_raised(&self) -> Option<PyErr> {
        self.raised.lock().expect("no holder panics").take()
    }

    /// Calls into Python, and keeps an exception to raise once the core has returned.
    fn call<T>(&self, work: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        let keep = |error| {
            self.raised.lock().expect("no holder panics").get_or_insert(error);
        };
        Python::attach(work).map_err(keep).ok()
    }

    /// Has the run stop when a signal handler raises, as Ctrl-C's does.
    pub fn watch(self: &Arc<Self>, run: Run) -> Run {
        let (caller, last_look) = (Arc::clone(self), Mutex::new(Instant::now()));
        run.on_progress(move |_| {
            let mut last_look = last_look.lock().expect("no holder panics");
            if last_look.elapsed() < BETWEEN_LOOKS {
                return ControlFlow::Continue(());
            }
            let quiet = caller.call(|py| py.check_signals());
            *last_look = Instant::now();
            quiet.map_or(ControlFlow::Break(()), ControlFlow::Continue)
        })
    }
}

impl Files for Caller {
    fn read(&self, path: &str, limit: u64) -> Result<Source> {
        match self.call(|py| self.read.bind(py).call1((path, limit))?.extract::<Read>()) {
            Some(Read::Bytes(bytes)) if bytes.len() as u64 > limit => {
                Err(Error::too_large(path, limit))
            }
            Some(Read::Bytes(bytes)) => Ok(Source::decode(path, &bytes)),
            Some(Read::Failure(cause)) => Err(Error::new(cause)),
            None => Err(Error::new(format!("reading {path} was interrupted"))),
        }
    }
}
