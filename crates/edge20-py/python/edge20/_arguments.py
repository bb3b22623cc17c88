"""Checks of plain arguments, so that a wrong one is refused by its name."""

import sys
from collections.abc import Iterable
from itertools import islice
from numbers import Real
from typing import Any

from ._errors import InputError

MOST_VALUES = 1000


def number(name: str, value: Any) -> float:
    if _is_number(value) and abs(value) <= sys.float_info.max:
        return float(value)
    raise InputError(f"{name} must be a number, not {value!r}")


def whole(name: str, value: Any, least: int, most: int) -> int:
    """Return a whole number in this range. `1e6` is one."""
    if _is_number(value) and least <= value <= most and value == int(value):
        return int(value)
    cause = f"{name} cannot be {value!r}"
    raise InputError(cause, f"give a whole number from {least:,} to {most:,}")


def text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    raise InputError(f"{name} must be text, not {value!r}")


def several(name: str, given: object, *, may_be_empty: bool = False) -> list[Any]:
    """Return the values of an iterable, or else the one value."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [given]
    values = list(islice(given, MOST_VALUES + 1))
    if not values and not may_be_empty:
        raise InputError(f"{name} has no values")
    if len(values) > MOST_VALUES:
        raise InputError(f"{name} has over {MOST_VALUES:,} values", "narrow it, or give it a step")
    return values


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)
