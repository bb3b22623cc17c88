"""Exact questions about single rolls."""

from collections.abc import Iterable
from itertools import product

import polars as pl

from ._arguments import several, text, whole
from ._engine import ask, settings
from ._frames import Columns, Row, estimate
from ._inputs import Keys, Rules


def attack(
    attack: str | int,
    ac: int | Iterable[int],
    *,
    edge: int | Iterable[int] = 0,
    attacker: str | Iterable[str] = (),
    defender: str | Iterable[str] = (),
    flat_footed_ac: int | None = None,
    ranged: bool = False,
    sneak: str | None = None,
    rules: Rules = "edge+house",
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Work out the exact odds of an attack: a row for each `ac` and `edge`.

    `attack` is a bonus or a stat block's line, of which the first swing counts. `attacker` and
    `defender` are conditions, and `edge` is added to theirs. With `trials`, each figure is also
    sampled, in columns such as `sampled_hit`.

        edge20.attack("rapier +8 melee (1d6+2/18-20)", range(14, 21), defender="prone")
    """
    request: Row = {
        "attack": attack if isinstance(attack, str) else f"{_modest('attack', attack):+}",
        "attacker": _conditions("attacker", attacker),
        "defender": _conditions("defender", defender),
        "ranged": bool(ranged),
        "sneak": None if sneak is None else text("sneak", sneak),
    }
    if flat_footed_ac is not None:
        request["flat_footed_ac"] = _modest("flat_footed_ac", flat_footed_ac)
    run, rows = settings(trials, seed, threads), []
    for armour, steps in product(several("ac", ac), several("edge", edge)):
        request |= {"ac": _modest("ac", armour), "edge": _modest("edge", steps)}
        rows.append(_attack_row(request, ask({"attack": request}, [rules], overrides, run)))
    return pl.DataFrame(rows, schema_overrides={"notes": pl.List(pl.String)})


def table(*rules: Rules, overrides: Keys | None = None) -> pl.DataFrame:
    """Work out the exact chance to hit: a row for each rule set, `need` and net `edge`.

    The rule sets default to `edge` and `flat`.
    """
    return pl.DataFrame(ask("table", rules or ["edge", "flat"], overrides))


def audit(rules: Rules = "edge", *, overrides: Keys | None = None) -> pl.DataFrame:
    """Check every stack of conditions for a fall off the RNG: a row for each kind of roll.

    `edge20.audit("flat")["falls_off"].any()` is the finding, and `verdict` argues it.
    """
    answer = ask("audit", [rules], overrides)
    columns: Columns = {
        "rules": pl.String,
        "roll": pl.String,
        "falls_off": pl.Boolean,
        "stacks": pl.Int64,
        "falls": pl.Int64,
        "lowest": pl.Float64,
        "highest": pl.Float64,
        "rescued": pl.List(pl.Int64),
        "examples": pl.List(pl.String),
        "verdict": pl.String,
    }
    rows = [
        roll
        | {
            "rules": answer["rules"],
            "falls_off": roll["falls"] > 0,
            "rescued": [n for run in roll["rescued"] for n in range(run["from"], run["to"] + 1)],
            "examples": [it["sentence"] for it in answer["examples"] if it["roll"] == roll["roll"]],
            "verdict": "\n\n".join(answer["verdict"]),
        }
        for roll in answer["rolls"]
    ]
    return pl.DataFrame(rows, schema=columns)


def _modest(name: str, value: object) -> int:
    return whole(name, value, -1000, 1000)


def _conditions(name: str, given: object) -> list[str]:
    items = several(name, given, may_be_empty=True)
    lists = (text(f"a condition of the {name}", item) for item in items)
    return [condition.strip() for names in lists for condition in names.split(",")]


def _attack_row(request: Row, odds: Row) -> Row:
    row = {
        "rules": odds["rules"],
        "ac": request["ac"],
        "edge": odds["edge"],
        **odds["exact"],
        "added_edge": request["edge"],
        **{key: odds[key] for key in ("need", "sneak_attack", "attack")},
        "notes": odds["account"]["notes"],
    }
    if odds["sampled"]:
        for name, figure in odds["sampled"].items():
            row |= estimate(f"sampled_{name}", figure)
        row |= {"trials": odds["trials"], "seed": odds["seed"]}
    return row
