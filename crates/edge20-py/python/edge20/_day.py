"""Fights in a row."""

import os
from collections.abc import Iterable, Mapping

import polars as pl

from ._arguments import several, whole
from ._engine import Request
from ._frames import Row
from ._inputs import Bestiary, Keys, Party, Rules, Scenario


def day(
    day: str | os.PathLike[str] | Keys | None = None,
    rules: Rules | None = None,
    *,
    party: Party | None = None,
    bestiary: Bestiary | None = None,
    fights: Scenario | Iterable[Scenario] = (),
    repeat: bool = False,
    max_fights: int | None = None,
    heal_below: int | None = None,
    restudy_below: int | None = None,
    restudy_after: int | None = None,
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Play one party through fights in a row: a row for each way of playing and `metric`.

    `day` is a day file, its keys, or "caves", which is also played if no day or fight is given.
    The keywords replace its keys. A way's `label` is the rules' name, or what it changes; `lasts`
    is the chance of having won every fight up to `fight`.

        edge20.day(party="level-5", fights=["2 Ogre", "Troll"], repeat=True)
    """
    request = Request([rules], overrides, party, bestiary).run(trials, seed, threads)
    met = [fights] if isinstance(fights, Mapping) else several("fights", fights, may_be_empty=True)
    options: Row = {
        "fights": [request.files.foes(f"fight {nth}", foes) for nth, foes in enumerate(met, 1)],
        "repeat": bool(repeat),
    }
    numbers = {
        "max_fights": max_fights,
        "heal_below": heal_below,
        "restudy_below": restudy_below,
        "restudy_after": restudy_after,
    }
    options |= {key: whole(key, it, 0, 1000) for key, it in numbers.items() if it is not None}
    name = None if day is None else request.files.named("day", day)
    return request.ask("day", {"day": name, "options": options}).with_caveats()
