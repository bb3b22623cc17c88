"""Questions about whole fights."""

import polars as pl

from ._engine import ask, settings
from ._errors import InputError, unmodelled, warn
from ._frames import DIFFERENCE, FIGURE, ORIGIN, SUBJECT, Row, course_rows, fight_rows, origin
from ._inputs import Keys, Rules, Scenario

_COMPARISON = FIGURE | DIFFERENCE | SUBJECT | ORIGIN | {"verdict": pl.String}


def scenarios() -> pl.DataFrame:
    """List the built-in scenarios."""
    return pl.DataFrame(ask("scenarios", [None]), schema=["name", "about"], orient="row")


def fight(
    scenario: Scenario,
    rules: Rules | None = None,
    *,
    overrides: Keys | None = None,
    trials: float | None = None,
    error: float | None = None,
    exact: bool = False,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Play a scenario many times: a row for each `metric`, with its `value`, `low` and `high`.

    The rules default to the scenario's, or else `edge+house`. With `error`, it plays until
    `party_wins` is known that closely, and `trials` is a cap. With `exact`, a fight of one
    against one with weapons only is solved instead, and its `trials` are 0.

        edge20.fight("duel", trials=1e6).filter(metric="party_wins")
    """
    if exact and error is not None:
        raise InputError("an exact fight has no sampling error", "leave out `error` or `exact`")
    run = settings(trials, seed, threads, error)
    answer = ask("exact" if exact else "fight", [rules], overrides, run, scenario)
    warn(_left_out(answer))
    return pl.DataFrame(fight_rows(answer), schema=FIGURE | SUBJECT | ORIGIN)


def compare(
    scenario: Scenario,
    base: Rules,
    *variants: Rules,
    overrides: Keys | None = None,
    trials: float | None = None,
    error: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Play a scenario under several rule sets on the same dice: `fight`'s rows for each.

    A variant's rows also have its paired `difference` from the base, and a `verdict`.
    `overrides` change the base and the variants alike.

        edge20.compare("bog", "flat+house", "edge+house").filter(metric="party_wins")
    """
    if not variants:
        fix = 'give a base and a variant, as in compare("duel", "flat+house", "edge+house")'
        raise InputError("there is nothing to compare the base with", fix)
    run = settings(trials, seed, threads, error)
    answer = ask("compare", [base, *variants], overrides, run, scenario)
    warn(_left_out(answer["base"]))
    rows = fight_rows(answer["base"])
    for variant in answer["variants"]:
        rows += _variant_rows(variant)
    return pl.DataFrame(rows, schema=_COMPARISON)


def spiral(
    scenario: Scenario,
    rules: Rules | None = None,
    *beside: Rules,
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Measure the death spiral: switch bloodied, bleeders and stun off, each and all together.

    The rows are `compare`'s with a `label` for each switch, and the base's `verdict` sums them
    up. Then come `undecided`, `party_hp`, `foes_hp`, `party_hit` and `foes_hit` by `round`,
    which are also given for the rule sets `beside`.
    """
    answer = ask("spiral", [rules, *beside], overrides, settings(trials, seed, threads), scenario)
    base = answer["base"]
    skipped = [f"{it['label']} was not played: {it['reason']}" for it in answer["skipped"]]
    warn([*_left_out(base), *answer["warnings"], *skipped])
    headline = {"label": base["rules"], "verdict": answer["verdict"]}
    rows = [row | headline for row in fight_rows(base)]
    for variant in answer["variants"]:
        rows += [row | {"label": variant["label"]} for row in _variant_rows(variant)]
    for course in answer["courses"]:
        rows += [origin(base) | row for row in course_rows(course)]
    return pl.DataFrame(rows, schema={"label": pl.String, **_COMPARISON})


def _variant_rows(variant: Row) -> list[Row]:
    rows = fight_rows(variant["result"], variant["difference"])
    return [row | {"verdict": variant["verdict"]} for row in rows]


def _left_out(fight: Row) -> list[str]:
    return unmodelled({creature["name"]: creature["ignored"] for creature in fight["creatures"]})
