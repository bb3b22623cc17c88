//! `tables/*.parquet`, for notebooks.

use std::sync::PoisonError;

use edge20_core::Result;
use polars::prelude::*;

use crate::pages::frame::failed;

pub(in crate::pages) fn parquet(frame: &DataFrame) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    write(frame.clone().rechunk_mut(), &mut file).map_err(failed)?;
    Ok(file)
}

fn write(frame: &DataFrame, file: &mut Vec<u8>) -> PolarsResult<()> {
    // The tables are small, and a compressor's bytes may change with its version.
    let writer = ParquetWriter::new(file).with_compression(ParquetCompression::Uncompressed);
    let mut writer = writer.set_parallel(false).batched(frame.schema())?;
    writer.write_batch(frame)?;
    // `finish` would add an Arrow schema that calls text `string_view`, which pyarrow cannot sort
    // or filter, and its older versions cannot open. Parquet's own types say all that is needed.
    let mut footer = writer.get_writer().lock().unwrap_or_else(PoisonError::into_inner);
    footer.end(Some(Vec::new())).map(drop)
}
