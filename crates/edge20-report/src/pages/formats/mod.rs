//! One file for each format that a report is written in.

mod csv;
mod html;
mod markdown;
mod parquet;
mod wiki;

pub(super) use csv::csv;
pub(super) use html::html;
pub(super) use markdown::markdown;
pub(super) use parquet::parquet;
pub(super) use wiki::wiki;
