//! Text as users hand it over, and what we tell them when it is wrong.

mod error;

pub(crate) use error::Place;
pub use error::{Error, Result};
