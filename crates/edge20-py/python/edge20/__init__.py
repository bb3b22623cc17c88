"""Odds, fights and balance studies for d20 (3.5e) rule designers.

Every question returns a polars data frame. Scenarios and rules are built-in names, files or
dicts. Chances are fractions, and `low` and `high` bound a 95% interval.

    import edge20
    edge20.compare("duel", "flat+house", "edge+house").filter(metric="party_wins")
"""

from ._errors import InputError, ModelWarning
from ._fights import compare, fight, scenarios, spiral
from ._inputs import Layer, Rules, Scenario
from ._native import __version__
from ._odds import attack, audit, table
from ._sweeps import solve, sweep

__all__ = [
    "InputError",
    "Layer",
    "ModelWarning",
    "Rules",
    "Scenario",
    "__version__",
    "attack",
    "audit",
    "compare",
    "fight",
    "scenarios",
    "solve",
    "spiral",
    "sweep",
    "table",
]
