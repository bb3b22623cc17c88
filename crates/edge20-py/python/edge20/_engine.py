"""The one way to the native module."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

from . import _native
from ._arguments import number, whole
from ._errors import InputError
from ._inputs import Files, Keys, Rules, Scenario, typed

# A forked process inherits the engine's thread pool without its threads, and would wait for
# them for ever.
_OWNER_OF_THREADS = os.getpid()


def settings(
    trials: float | None, seed: int, threads: int | None, error: float | None = None
) -> dict[str, Any]:
    """Return how a sampled question is run."""
    run: dict[str, Any] = {"seed": whole("seed", seed, 0, 2**64 - 1)}
    if trials is not None:
        run["trials"] = whole("trials", trials, 1, 10**12)
    if threads is not None:
        run["threads"] = whole("threads", threads, 1, 1024)
    if error is not None:
        run["error"] = number("error", error)
    if os.getpid() != _OWNER_OF_THREADS:
        run["threads"] = 1
    return run


def ask(
    question: str | Keys,
    rules: Sequence[Rules | None],
    overrides: Keys | None = None,
    run: Keys | None = None,
    scenario: Scenario | None = None,
) -> Any:
    """Return the answer as the command line's `--json` gives it."""
    if not isinstance(overrides, Mapping | None):
        cause = f"overrides must be a dict, not {overrides!r}"
        raise InputError(cause, 'write it as {"edge.convert": "all"}')
    files = Files()
    request = {
        "question": question,
        "scenario": None if scenario is None else files.scenario(scenario),
        "rules": [None if stack is None else files.rules(stack) for stack in rules],
        "sets": [f"{key}={typed(value, key)}" for key, value in (overrides or {}).items()],
        **(run or {}),
    }
    reply = json.loads(_native.ask(json.dumps(request), files.read))
    if error := reply.get("Err"):
        # A dict has no lines of its own.
        line = None if error["file"] in files.dicts else error["line"]
        raise InputError(error["cause"], error["fix"], error["file"], line, error["excerpt"])
    return reply["Ok"]
