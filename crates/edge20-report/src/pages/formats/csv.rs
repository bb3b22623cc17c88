//! `tables/*.csv`, for spreadsheets.

use edge20_core::Result;
use polars::prelude::*;

use crate::escape;
use crate::pages::frame::failed;

pub(in crate::pages) fn csv(frame: &DataFrame) -> Result<Vec<u8>> {
    let inert = frame.columns().iter().map(|column| match column.str() {
        Ok(texts) => Column::new(
            column.name().clone(),
            texts.iter().map(|text| text.map(escape::csv)).collect::<Vec<_>>(),
        ),
        Err(_) => column.clone(),
    });
    let mut frame = DataFrame::new(frame.height(), inert.collect()).map_err(failed)?;
    let mut file = Vec::new();
    CsvWriter::new(&mut file).finish(&mut frame).map_err(failed)?;
    Ok(file)
}
