//! `tables/*.parquet`, for notebooks.

use edge20_core::Result;
use polars::prelude::*;

use crate::pages::frame::failed;

pub(in crate::pages) fn parquet(frame: &DataFrame) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    // The tables are small, and a compressor's bytes may change with its version.
    let writer = ParquetWriter::new(&mut file).with_compression(ParquetCompression::Uncompressed);
    writer.set_parallel(false).finish(&mut frame.clone()).map_err(failed)?;
    Ok(file)
}
