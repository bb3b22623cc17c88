//! `edge20._native`: a question goes in as JSON, and its answer comes out as JSON.
//!
//! Arguments, files and data frames are the Python package's work.

mod caller;
mod question;

use std::sync::Arc;

use caller::Caller;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use question::Request;

/// Answers with the GIL released: `{"Ok": answer}`, or `{"Err": error}` for bad input.
#[pyfunction]
fn ask(py: Python<'_>, request: &str, read: Py<PyAny>) -> PyResult<String> {
    let caller = Arc::new(Caller::new(read));
    let reply = py.detach(|| Request::parse(request)?.answer(&*caller, caller.watched_run()));
    match caller.take_raised() {
        Some(raised) => Err(raised),
        None => serde_json::to_string(&reply).map_err(|e| PyValueError::new_err(e.to_string())),
    }
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(ask, module)?)
}
