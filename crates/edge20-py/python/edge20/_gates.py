"""Balance checks."""

import os

import polars as pl

from ._engine import Request
from ._inputs import Keys, Rules


def gate(
    gate: str | os.PathLike[str] | Keys,
    rules: Rules | None = None,
    *,
    baseline: str | os.PathLike[str] | None = None,
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Run a gate file, or a dict of its keys: a row for each check, with its `verdict`.

    A verdict is "pass", "fail" or "inconclusive", and none raises. `rules` stand in where a check
    names none, `trials` caps each check, and `baseline` replaces the file's.

        assert (edge20.gate("balance.toml")["verdict"] == "pass").all()
    """
    request = Request([rules], overrides).run(trials, seed, threads)
    saved = None if baseline is None else request.files.named("baseline", baseline)
    details = {"file": request.files.named("gate", gate), "baseline": saved}
    return request.ask("gate", details).with_caveats()


def baseline(
    gate: str | os.PathLike[str] | Keys,
    rules: Rules | None = None,
    *,
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> str:
    """Play a gate's fights, and return the text of a baseline file that holds their figures.

    Nothing is judged, and nothing is written.

        Path("main.toml").write_text(edge20.baseline("drift.toml"), encoding="utf-8")
    """
    request = Request([rules], overrides).run(trials, seed, threads)
    reply = request.ask("baseline", {"file": request.files.named("gate", gate)})
    return str(reply.answer["text"])
