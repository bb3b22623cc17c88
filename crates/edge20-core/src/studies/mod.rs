//! Questions that take many fights to answer: which rules matter, by how much, and whether a
//! balance still holds.

mod course;
mod gate;
mod readings;
mod spiral;
mod steps;
mod sweep;
mod switches;
mod words;

pub use course::{Course, RoundFigures};
pub(crate) use gate::GateKeys;
pub use gate::{Checked, Gate, GateOptions, GateResult, Verdict, baseline, gate};
pub use readings::{ablate, rulings};
pub use spiral::{SPIRAL_FIGHTS, Spiral, spiral};
pub use sweep::{Axis, Crossing, Point, Solution, Sweep, SweepRequest, Target, sweep};
pub use switches::{Skipped, Switched, Switches, Weight};
