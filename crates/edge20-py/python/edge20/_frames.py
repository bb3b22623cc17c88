"""From the engine's answers to data frames.

Frames are only ever constructed. Any operation on one would start polars's threads, and a process
forked after that hangs.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import polars as pl

from ._errors import warn

Row: TypeAlias = dict[str, Any]
Columns: TypeAlias = dict[str, type[pl.DataType] | pl.DataType]

_TYPES: Columns = {
    "text": pl.String,
    "flag": pl.Boolean,
    "whole": pl.Int64,
    "seed": pl.UInt64,
    "number": pl.Float64,
    "texts": pl.List(pl.String),
    "wholes": pl.List(pl.Int64),
}
ORIGIN: Columns = {"trials": pl.Int64, "seed": pl.UInt64}


@dataclass(frozen=True)
class Reply:
    """An answer as one table, what its figures leave out, and the whole of it as `--json`."""

    records: Mapping[str, Sequence[Any]]
    notes: list[str]
    answer: Any

    @property
    def columns(self) -> Columns:
        return {column["name"]: _TYPES[column["kind"]] for column in self.records["columns"]}

    @property
    def rows(self) -> list[Row]:
        names = list(self.columns)
        return [dict(zip(names, values, strict=True)) for values in self.records["rows"]]

    def table(self) -> pl.DataFrame:
        return pl.DataFrame(self.rows, schema=self.columns)

    def with_caveats(
        self, rows: list[Row] | None = None, columns: Columns | None = None
    ) -> pl.DataFrame:
        """Return the table, or these rows, with the notes in each row, and warn of them.

        Their column is text, since CSV holds no lists. Call this from a public function.
        """
        warn(self.notes)
        caveats = {"caveats": " ".join(self.notes) or None}
        rows = [row | caveats for row in (self.rows if rows is None else rows)]
        schema = {
            name: kind for name, kind in (columns or self.columns).items() if name != "caveats"
        }
        return pl.DataFrame(rows, schema=schema | {"caveats": pl.String})


def estimate_columns(name: str) -> Columns:
    return dict.fromkeys(estimate(name, None), pl.Float64)


def estimate(name: str, figure: Row | None) -> Row:
    """Spread an estimate over three columns: `name`, `name_low` and `name_high`."""
    prefix = "" if name == "value" else f"{name}_"
    parts = {name: "value", f"{prefix}low": "low", f"{prefix}high": "high"}
    return {column: figure and figure[part] for column, part in parts.items()}
