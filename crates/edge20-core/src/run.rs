//! How a sampled question is run: trials, seed, threads and instruction set.

use std::ops::ControlFlow;
use std::sync::Arc;

/// An instruction set for the kernel. The choice changes speed, never a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Simd {
    #[default]
    Auto,
    Avx512,
    Avx2,
    Neon,
    Portable,
}

/// How far a run has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// The settings that every sampled question shares.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Run {
    /// `None` is the question's own default; with `error`, this is a cap.
    pub trials: Option<u64>,
    pub seed: u64,
    /// Stop once the headline interval's half-width is at most this.
    pub error: Option<f64>,
    /// `None` is every core.
    pub threads: Option<usize>,
    pub simd: Simd,
    /// Called now and then on the calling thread; `Break` cancels the run.
    pub on_progress: Option<Arc<Watcher>>,
}
