"""Checks of plain arguments, so that a wrong one is refused by its name."""

import sys
from collections.abc import Callable, Iterable
from itertools import islice
from numbers import Real
from typing import Any, TypeVar

from ._errors import InputError

MOST_VALUES = 1000
Number = TypeVar("Number", int, float)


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


def bounded(name: str, value: object) -> int:
    """Return a bonus, a level or a number to meet."""
    return whole(name, value, -1000, 1000)


def text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    raise InputError(f"{name} must be text, not {value!r}")


def word(name: str, value: object) -> str:
    """Return one of the engine's fixed words, from any letter case."""
    return text(name, value).strip().lower()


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


def names(name: str, given: object) -> list[str]:
    """Return the names in a list, or in text with commas."""
    lists = (text(f"each of {name}", item) for item in several(name, given, may_be_empty=True))
    return [one.strip() for listed in lists for one in listed.split(",")]


def ends(name: str, given: object, check: Callable[[str, Any], Number]) -> list[Number]:
    """Return the least and the most of one value, a pair, or a range with no gaps."""
    values = [check(name, value) for value in several(name, given)]
    is_span = len(values) <= 2 or (isinstance(given, range) and given.step == 1)
    if not is_span or values[0] > values[-1]:
        raise InputError(f"{name} cannot be {given!r}", "give the least and the most, as in (3, 8)")
    return [values[0], values[-1]]


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)
