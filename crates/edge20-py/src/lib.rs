//! `edge20._native`: a request goes in as JSON, and its answer comes out as JSON.
//!
//! Arguments, files and data frames are the Python package's work.

mod caller;

use std::sync::Arc;

use caller::Caller;
use edge20_core::ask::{Answer, Records, Request};
use edge20_core::{Error, Result};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;

#[derive(Serialize)]
struct Reply {
    records: Records,
    notes: Vec<String>,
    answer: Answer,
}

fn reply(request: &str, caller: &Arc<Caller>) -> Result<Reply> {
    // By way of a value, so that a refusal names no column of JSON that the user never wrote.
    let request = serde_json::from_str(request).and_then(serde_json::from_value::<Request>);
    let mut request = request.map_err(|error| Error::new(error.to_string()))?;
    request.run = caller.watch(request.run);
    let answer = edge20_core::ask::ask(&request, &**caller)?;
    let notes = answer.outline().notes().into_iter().map(String::from).collect();
    Ok(Reply { records: answer.records(), notes, answer })
}

/// Answers with the GIL released: `{"Ok": reply}`, or `{"Err": error}` for bad input.
#[pyfunction]
fn ask(py: Python<'_>, request: &str, read: Py<PyAny>) -> PyResult<String> {
    let caller = Arc::new(Caller::new(read));
    let reply = py.detach(|| serde_json::to_string(&reply(request, &caller)));
    match caller.take_raised() {
        Some(raised) => Err(raised),
        None => reply.map_err(|error| PyValueError::new_err(error.to_string())),
    }
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(ask, module)?)
}
