//! Questions that take many fights to answer: which rules matter, and by how much.

mod course;
mod readings;
mod spiral;
mod switches;
mod words;

pub use course::{Course, RoundFigures};
pub use readings::{ablate, rulings};
pub use spiral::{SPIRAL_FIGHTS, Spiral, spiral};
pub use switches::{Skipped, Switched, Switches, Weight};
