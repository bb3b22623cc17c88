"""Questions about every creature of a bestiary."""

from collections.abc import Iterable

import polars as pl

from ._arguments import ends, number, several, text, whole
from ._engine import Request
from ._frames import ORIGIN, Columns, Row
from ._inputs import Bestiary, Keys, Party, Rules


def import_bestiary(
    bestiary: Bestiary = "starter", *, only: str | Iterable[str] = ()
) -> pl.DataFrame:
    """Read stat blocks: a row for each creature, or `only` for those named.

    `toml` is the creature's entry for a scenario file. Each that cannot be read is warned of.

        edge20.import_bestiary("monsters.csv").filter(pl.col("challenge_rating") <= 3)
    """
    request = Request()
    names = [text("only", name) for name in several("only", only, may_be_empty=True)]
    details = {"file": request.files.bestiary(bestiary), "only": names}
    return request.ask("import", details).with_caveats()


def gauntlet(
    bestiary: Bestiary = "starter",
    base: Rules = "flat+house",
    variant: Rules = "edge+house",
    *,
    party: Party = "level-5",
    cr: float | Iterable[float] | None = None,
    count: int = 1,
    metric: str = "party_wins",
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Set a party against each creature of a bestiary, under two rule sets: a row a creature.

    `cr` is one challenge rating, or the least and the most. `count` is how many of the creature
    the party meets at once. `trials` are for each creature.

        edge20.gauntlet(party="level-10", cr=(7, 13)).sort("difference")
    """
    details: Row = {"count": whole("count", count, 1, 63), "metric": text("metric", metric)}
    if cr is not None:
        details["ratings"] = dict(zip(("start", "end"), ends("cr", cr, number), strict=True))
    request = Request([base, variant], overrides, party, bestiary).run(trials, seed, threads)
    reply = request.ask("gauntlet", details)
    shared: Columns = {"party": pl.String, "count": pl.Int64, **ORIGIN, "verdict": pl.String}
    origin = {name: reply.answer[name] for name in shared}
    return reply.with_caveats([row | origin for row in reply.rows], reply.columns | shared)
