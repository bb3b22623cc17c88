"""NumPy and icepool at the benchmark's work.

Each line of input is a JSON list: a function's name, then its arguments.
Each line of output is the processor time that it took, and its answer.
"""

import json
import sys
import time
from collections.abc import Callable

import icepool  # type: ignore[import-untyped]
import numpy as np

# Small enough to stay in the cache.
CHUNK = 1 << 16


def hits(trials: int, need: int, offset: int) -> int:
    """Count the hits of attack rolls that keep the higher of two dice."""
    generator = np.random.Generator(np.random.SFC64(0))
    total = 0
    for start in range(0, trials, CHUNK):
        size = (2, min(CHUNK, trials - start))
        first, second = generator.integers(1, 21, size, dtype=np.int16)
        swap = second + offset > first
        natural = first + swap * (second - first)
        value = np.maximum(first, second + offset)
        hit = (natural == 20) | ((natural != 1) & (value >= need))
        total += int(np.count_nonzero(hit))
    return total


def kept_die(edge: int, offset: int) -> icepool.Die:
    """Return the natural roll and the value of the die that is kept."""

    def keep(first: int, second: int) -> tuple[int, int]:
        swap = (second + offset - first) * edge > 0
        return (second, second + offset) if swap else (first, first)

    return icepool.map(keep, icepool.d20, icepool.d20)


def chance_to_hit(kept: icepool.Die, need: int) -> float:
    def hit(natural: int, value: int) -> bool:
        return natural == 20 or (natural != 1 and value >= need)

    return float(kept.map(hit, star=True).probability(True))


def table(times: int, lose: list[int], gain: list[int]) -> list[float]:
    """Work out the exact chance to hit at every need from 1 to 21 and every edge."""
    ladder = list(enumerate([*reversed(lose), 0, *gain], start=-len(lose)))
    chances: list[float] = []
    for _ in range(times):
        dice = [kept_die(edge, offset) for edge, offset in ladder]
        chances = [chance_to_hit(kept, need) for need in range(1, 22) for kept in dice]
    return chances


def main() -> None:
    work: dict[str, Callable[..., object]] = {"hits": hits, "table": table}
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        start = time.thread_time()
        answer = work[name](*arguments)
        print(json.dumps([time.thread_time() - start, answer]), flush=True)


if __name__ == "__main__":
    main()
