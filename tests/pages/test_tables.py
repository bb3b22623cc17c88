"""The Parquet tables, read by pyarrow."""

import csv

import pyarrow as pa
import pyarrow.parquet as pq


def test_text_is_of_the_type_that_every_pyarrow_can_filter_and_sort(report):
    paths = list((report.folder / "tables").glob("*.parquet"))
    assert len(paths) >= 8
    for path in paths:
        table = pq.read_table(path)
        assert set(table.schema.types) <= {pa.string(), pa.int64(), pa.float64(), pa.bool_()}
        with path.with_suffix(".csv").open(encoding="utf-8", newline="") as file:
            header, *rows = csv.reader(file)
        assert (table.column_names, table.num_rows) == (header, len(rows))

    creatures = pq.read_table(report.folder / "tables" / "creatures.parquet")
    names = creatures["creature"].to_pylist()
    assert all(expected in "\n".join(names) for expected in report.names)
    assert creatures.sort_by("creature")["creature"].to_pylist() == sorted(names)
