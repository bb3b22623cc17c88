"""Exact questions about single rolls."""

from collections.abc import Iterable
from itertools import product

import polars as pl

from ._arguments import bounded, ends, names, several, text, whole, word
from ._engine import Request
from ._frames import Columns, Row
from ._inputs import Keys, Rules, assignments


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
    given: Keys | None = None,
    rules: Rules = "edge+house",
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Work out the exact odds of an attack: a row for each `ac` and `edge`.

    `attack` is a bonus or a stat block's line, of which the first swing counts. `attacker` and
    `defender` are conditions, and `edge` is added to theirs. With `trials`, each figure is also
    sampled, in columns such as `sampled_hit`. `given` has numbers for the rules' formulas, as in
    `{"attacker.level": 5}`.

        edge20.attack("rapier +8 melee (1d6+2/18-20)", range(14, 21), defender="prone")
    """
    details = _attack(attack, attacker, defender, flat_footed_ac, ranged, sneak, given)
    request = Request([rules], overrides).run(trials, seed, threads)
    return _each(request, "attack", details, "ac", ac, edge)


def roll(
    kind: str,
    bonus: int,
    dc: int | Iterable[int],
    *,
    edge: int | Iterable[int] = 0,
    conditions: str | Iterable[str] = (),
    rules: Rules = "edge+house",
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Work out the exact `success` of a saving throw or check: a row for each `dc` and `edge`.

    `kind` is "fort", "reflex", "will", "skill", "search", "spot" or "ability". With `trials`,
    there is a `sampled_success` too.

        edge20.roll("reflex", 4, range(10, 21), conditions="cover")
    """
    details = {
        "kind": word("kind", kind),
        "bonus": bounded("bonus", bonus),
        "with": names("conditions", conditions),
    }
    request = Request([rules], overrides).run(trials, seed, threads)
    return _each(request, "roll", details, "dc", dc, edge)


def damage(
    attack: str,
    ac: int,
    rules: Rules = "edge+house",
    *beside: Rules,
    edge: int = 0,
    attacker: str | Iterable[str] = (),
    defender: str | Iterable[str] = (),
    flat_footed_ac: int | None = None,
    ranged: bool = False,
    sneak: str | None = None,
    given: Keys | None = None,
    single: bool = False,
    dr: int = 0,
    hp: int | Iterable[int] = (),
    acs: Iterable[int] | None = None,
    overrides: Keys | None = None,
) -> pl.DataFrame:
    """Work out the exact damage of a full attack: a row for each rule set and `metric`.

    A series runs over `at`: `chance` and `at_least` over amounts, `drops` over `hp`, `mean_by_ac`
    over `acs` (the first and last, or a range), and `swing_hit`, `swing_critical` and
    `swing_mean` over the swings. `single` counts the first swing alone.

        edge20.damage("greataxe +12/+7 melee (1d12+7/x3)", 20, hp=29).filter(metric="drops")
    """
    swings = _attack(attack, attacker, defender, flat_footed_ac, ranged, sneak, given)
    details = {
        "attack": swings | {"ac": bounded("ac", ac), "edge": bounded("edge", edge)},
        "single": bool(single),
        "dr": bounded("dr", dr),
        "hp": [whole("hp", total, 1, 10_000) for total in several("hp", hp, may_be_empty=True)],
        "acs": None if acs is None else ends("acs", acs, bounded),
    }
    return Request([rules, *beside], overrides).ask("damage", details).with_caveats()


def table(*rules: Rules, overrides: Keys | None = None) -> pl.DataFrame:
    """Work out the exact chance to hit: a row for each rule set, `need` and net `edge`.

    The rule sets default to `edge` and `flat`.
    """
    return Request(rules, overrides).ask("table").table()


def audit(rules: Rules = "edge", *, overrides: Keys | None = None) -> pl.DataFrame:
    """Check every stack of conditions for a fall off the RNG: a row for each kind of roll.

    `edge20.audit("flat")["falls_off"].any()` is the finding, and `verdict` argues it.
    """
    return Request([rules], overrides).ask("audit").table()


def _attack(
    attack: object,
    attacker: object,
    defender: object,
    flat_footed_ac: object,
    ranged: object,
    sneak: object,
    given: Keys | None,
) -> Row:
    details: Row = {
        "attack": attack if isinstance(attack, str) else f"{bounded('attack', attack):+}",
        "attacker": names("attacker", attacker),
        "defender": names("defender", defender),
        "ranged": bool(ranged),
        "sneak": None if sneak is None else text("sneak", sneak),
        "given": assignments("given", given, '{"attacker.level": 5}'),
    }
    if flat_footed_ac is not None:
        details["flat_footed_ac"] = bounded("flat_footed_ac", flat_footed_ac)
    return details


def _each(
    request: Request, question: str, details: Row, key: str, targets: object, edges: object
) -> pl.DataFrame:
    """Ask for each number to meet (the `key`) and each edge, and give both a column."""
    rows = []
    for given, added in product(several(key, targets), several("edge", edges)):
        target, edge = bounded(key, given), bounded("edge", added)
        reply = request.ask(question, details | {key: target, "edge": edge})
        rows += [row | {key: target, "added_edge": edge} for row in reply.rows]
    listed = list(reply.columns.items())
    listed.insert(list(reply.columns).index("need"), ("added_edge", pl.Int64))
    listed.insert(1, (key, pl.Int64))
    columns: Columns = dict(listed)
    # Here a seed is an Int64 wherever it fits, as it is in frames that users have stored.
    if "seed" in columns and rows[0]["seed"] < 2**63:
        columns["seed"] = pl.Int64
    return pl.DataFrame(rows, schema=columns)
