"""A fight with its rules switched, one at a time."""

import polars as pl

from ._engine import Request
from ._inputs import Bestiary, Keys, Party, Rules, Scenario


def ablate(
    scenario: Scenario,
    rules: Rules | None = None,
    *,
    party: Party | None = None,
    bestiary: Bestiary | None = None,
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Turn each house rule off in turn: `compare`'s rows for each, the greatest effect first.

    A switch has a `label`, the `sets` that make it, and a `weight`: "matters", "slight" or
    "unseen". The base's `verdict` sums them up.

        edge20.ablate("duel").filter(metric="party_wins", weight="matters")
    """
    request = Request([rules], overrides, party, bestiary).run(trials, seed, threads)
    return request.ask("ablate", {"scenario": request.scenario(scenario)}).with_caveats()


def rulings(
    scenario: Scenario,
    rules: Rules | None = None,
    *,
    party: Party | None = None,
    bestiary: Bestiary | None = None,
    overrides: Keys | None = None,
    trials: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> pl.DataFrame:
    """Try each other reading of the unclear rules in turn. The rows are as `ablate`'s."""
    request = Request([rules], overrides, party, bestiary).run(trials, seed, threads)
    return request.ask("rulings", {"scenario": request.scenario(scenario)}).with_caveats()


def spiral(
    scenario: Scenario,
    rules: Rules | None = None,
    *beside: Rules,
    party: Party | None = None,
    bestiary: Bestiary | None = None,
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
    request = Request([rules, *beside], overrides, party, bestiary).run(trials, seed, threads)
    return request.ask("spiral", {"scenarios": [request.scenario(scenario)]}).with_caveats()
