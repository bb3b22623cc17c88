"""From the engine's answers to rows of data frames."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import polars as pl

Row: TypeAlias = dict[str, Any]
Columns: TypeAlias = dict[str, type[pl.DataType] | pl.DataType]


def estimate_columns(name: str) -> Columns:
    return dict.fromkeys(estimate(name, None), pl.Float64)


def estimate(name: str, figure: Row | None) -> Row:
    """Spread an estimate over three columns: `name`, `name_low` and `name_high`."""
    prefix = "" if name == "value" else f"{name}_"
    parts = {name: "value", f"{prefix}low": "low", f"{prefix}high": "high"}
    return {column: figure and figure[part] for column, part in parts.items()}


FIGURE: Columns = {"rules": pl.String, "metric": pl.String, **estimate_columns("value")}
DIFFERENCE = estimate_columns("difference")
SUBJECT: Columns = {"round": pl.Int64, "creature": pl.String, "side": pl.String}
ORIGIN: Columns = {"scenario": pl.String, "trials": pl.Int64, "seed": pl.UInt64}


def origin(answer: Row) -> Row:
    return {column: answer[column] for column in ORIGIN}


def estimates(figures: Row, prefix: str = "") -> Iterator[tuple[str, Row]]:
    """Yield every estimate, under the name that gates and sweeps know it by."""
    for key, figure in figures.items():
        if key == "creatures":
            for creature in figure:
                whose = {"creature": creature["name"], "side": creature["side"]}
                for name, found in estimates(creature, f"{creature['name']}."):
                    yield name, found | whose
        elif isinstance(figure, dict) and "value" in figure:
            yield prefix + key, figure
        elif isinstance(figure, dict):
            yield from estimates(figure, f"{prefix}{key}.")


def fight_rows(fight: Row, difference: Row | None = None) -> list[Row]:
    """Return a row for each figure of a fight, then one for each round that can decide it."""
    shared = {"rules": fight["rules"], **origin(fight)}
    rows = [shared | {"metric": name, **figure} for name, figure in estimates(fight)]
    if difference is not None:
        for row, (_, change) in zip(rows, estimates(difference), strict=True):
            row |= estimate("difference", change)
    for length in fight["lengths"]:
        rows.append(shared | {"metric": "decided", "round": length["round"], **length["chance"]})
    return rows


def course_rows(course: Row) -> list[Row]:
    """Return a row for each figure of each round."""
    shared = {key: course[key] for key in ("label", "rules", "trials")}
    return [
        shared | {"metric": name, "round": figures["round"], **figure}
        for figures in course["rounds"]
        for name, figure in estimates(figures)
    ]
