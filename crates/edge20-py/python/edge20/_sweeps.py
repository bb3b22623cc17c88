"""One figure of a fight, as one or two keys run over their values."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import polars as pl

from ._arguments import number, several, text
from ._engine import ask, settings
from ._errors import InputError, unmodelled, warn
from ._frames import DIFFERENCE, FIGURE, ORIGIN, Columns, Row, estimate, estimate_columns, origin
from ._inputs import Keys, Rules, Scenario, typed

Axes: TypeAlias = Mapping[str, str | Iterable[Any]]


def sweep(
    scenario: Scenario,
    axes: Axes,
    rules: Rules | None = None,
    *beside: Rules,
    metric: str = "party_wins",
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Follow a metric as one or two keys change: a row for each point and rule set.

    A key is one of the rules', or `NAME.key` of a creature, `party` or `foes`; each becomes a
    column. The rule sets `beside` play the same dice, and have a paired `difference`.

        edge20.sweep("duel", {"Ogre.ac": range(10, 25, 2)}, "edge+house", "flat+house")
    """
    run = settings(trials, seed, threads)
    answer = ask({"sweep": _request(axes, metric)}, [rules, *beside], overrides, run, scenario)
    warn(unmodelled(answer["ignored"]))
    keys = [axis["key"] for axis in answer["axes"]]
    rows = [
        dict(zip(keys, point["values"], strict=True))
        | {"rules": name, "metric": answer["metric"], **figure, **origin(answer)}
        | estimate("difference", difference)
        for point in answer["points"]
        for name, figure, difference in zip(
            answer["rules"], point["figures"], [None, *point["differences"]], strict=True
        )
    ]
    return _frame(rows, keys, FIGURE | DIFFERENCE | ORIGIN)


def solve(
    scenario: Scenario,
    axes: Axes,
    rules: Rules | None = None,
    *beside: Rules,
    target: float | Keys,
    metric: str = "party_wins",
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Sweep, and find where along the first key the metric meets `target`: a row a crossing.

    `target` is a figure, or one change whose effect is to be matched. `at` is null where the
    curve does not cross it, and `verdict` says why.

        edge20.solve("duel", {"Fighter.attack_bonus": range(5)}, target={"Fighter.edge": 1})
    """
    request = _request(axes, metric)
    if not isinstance(target, Mapping):
        request["target"] = number("target", target)
    elif len(target) == 1:
        [request["worth"]] = (f"{key}={typed(value, key)}" for key, value in target.items())
    else:
        raise InputError("a target holds one change", 'write it as {"Fighter.edge": 1}')
    run = settings(trials, seed, threads)
    answer = ask({"sweep": request}, [rules, *beside], overrides, run, scenario)
    warn(unmodelled(answer["ignored"]))
    first, *second = (axis["key"] for axis in answer["axes"])
    rows = [
        {first: solution["nearest"], **dict.fromkeys(second, solution["row"])}
        | {"rules": solution["rules"], "verdict": solution["verdict"], "metric": answer["metric"]}
        | estimate("at", crossing["at"])
        | estimate("target", solution["target"])
        | origin(answer)
        for solution in answer["solutions"]
        for crossing in solution["crossings"] or [{"at": None}]
    ]
    columns: Columns = {"rules": pl.String, **estimate_columns("at"), "metric": pl.String}
    columns |= estimate_columns("target") | ORIGIN | {"verdict": pl.String}
    return _frame(rows, [first, *second], columns)


def _request(axes: Axes, metric: str) -> Row:
    if not isinstance(axes, Mapping) or len(axes) not in (1, 2):
        cause = "a sweep takes a dict of one or two keys"
        raise InputError(cause, 'write it as {"Ogre.count": range(1, 7)}')
    written = [
        f"{key}={','.join(typed(value, key) for value in several(key, values))}"
        for key, values in axes.items()
    ]
    return {"axes": written, "metric": text("metric", metric)}


def _frame(rows: list[Row], keys: list[str], columns: Columns) -> pl.DataFrame:
    """Return the rows with the keys first, each as whole numbers if all its values are."""
    frame = pl.DataFrame(rows, schema={**dict.fromkeys(keys, pl.String), **columns})
    numbers = (frame[key].cast(pl.Int64, strict=False) for key in keys)
    return frame.with_columns(column for column in numbers if not column.has_nulls())
