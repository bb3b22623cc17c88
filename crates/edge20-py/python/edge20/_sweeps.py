"""One figure of a fight, as one or two keys run over their values."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import polars as pl

from ._arguments import number, several, text
from ._engine import Request
from ._errors import InputError
from ._frames import ORIGIN, Columns, Row, estimate, estimate_columns
from ._inputs import Bestiary, Keys, Party, Rules, Scenario, typed

Axes: TypeAlias = Mapping[str, str | Iterable[Any]]

_ORIGIN: Columns = {"scenario": pl.String, **ORIGIN}


def sweep(
    scenario: Scenario,
    axes: Axes,
    rules: Rules | None = None,
    *beside: Rules,
    metric: str = "party_wins",
    party: Party | None = None,
    bestiary: Bestiary | None = None,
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
    request = Request([rules, *beside], overrides, party, bestiary).run(trials, seed, threads)
    reply = request.ask("sweep", _details(request.scenario(scenario), axes, metric))
    answer = reply.answer
    keys = [axis["key"] for axis in answer["axes"]]
    rows = [
        dict(zip(keys, point["values"], strict=True))
        | {"rules": name, "metric": answer["metric"], **figure, **_origin(answer)}
        | estimate("difference", difference)
        for point in answer["points"]
        for name, figure, difference in zip(
            answer["rules"], point["figures"], [None, *point["differences"]], strict=True
        )
    ]
    columns: Columns = {"rules": pl.String, "metric": pl.String, **estimate_columns("value")}
    columns |= estimate_columns("difference") | _ORIGIN
    return reply.with_caveats(*_keys_first(rows, keys, columns))


def solve(
    scenario: Scenario,
    axes: Axes,
    rules: Rules | None = None,
    *beside: Rules,
    target: float | Keys,
    metric: str = "party_wins",
    party: Party | None = None,
    bestiary: Bestiary | None = None,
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
    request = Request([rules, *beside], overrides, party, bestiary).run(trials, seed, threads)
    details = _details(request.scenario(scenario), axes, metric)
    if not isinstance(target, Mapping):
        details["goal"] = {"value": number("target", target)}
    elif len(target) == 1:
        [(key, value)] = target.items()
        details["goal"] = {"change": f"{key}={typed(value, key)}"}
    else:
        raise InputError("a target holds one change", 'write it as {"Fighter.edge": 1}')
    reply = request.ask("sweep", details)
    answer = reply.answer
    first, *second = (axis["key"] for axis in answer["axes"])
    rows = [
        {first: solution["nearest"], **dict.fromkeys(second, solution["row"])}
        | {"rules": solution["rules"], "verdict": solution["verdict"], "metric": answer["metric"]}
        | estimate("at", crossing["at"])
        | estimate("target", solution["target"])
        | _origin(answer)
        for solution in answer["solutions"]
        for crossing in solution["crossings"] or [{"at": None}]
    ]
    columns: Columns = {"rules": pl.String, **estimate_columns("at"), "metric": pl.String}
    columns |= estimate_columns("target") | _ORIGIN | {"verdict": pl.String}
    return reply.with_caveats(*_keys_first(rows, [first, *second], columns))


def _origin(answer: Row) -> Row:
    return {column: answer[column] for column in _ORIGIN}


def _details(scenario: str, axes: Axes, metric: str) -> Row:
    if not isinstance(axes, Mapping) or len(axes) not in (1, 2):
        cause = "a sweep takes a dict of one or two keys"
        raise InputError(cause, 'write it as {"Ogre.count": range(1, 7)}')
    written = [
        f"{key}={','.join(typed(value, key) for value in several(key, values))}"
        for key, values in axes.items()
    ]
    return {"scenario": scenario, "axes": written, "metric": text("metric", metric)}


def _keys_first(rows: list[Row], keys: list[str], columns: Columns) -> tuple[list[Row], Columns]:
    """Put a column for each key first, as whole numbers if all its values are."""
    whole = [
        key for key in keys if all(re.fullmatch(r"[+-]?[0-9]{1,18}", row[key]) for row in rows)
    ]
    first: Columns = {key: pl.Int64 if key in whole else pl.String for key in keys}
    return [row | {key: int(row[key]) for key in whole} for row in rows], first | columns
