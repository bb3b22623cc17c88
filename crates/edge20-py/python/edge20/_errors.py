"""What goes wrong, and what is left out."""

import warnings
from collections.abc import Iterable, Mapping


class InputError(ValueError):
    """Bad input: a scenario, rules, a file or an argument.

    `cause` says what is wrong. `fix`, `file`, `line` and `excerpt` (the text of that line) are
    None where they do not apply.
    """

    __module__ = "edge20"

    def __init__(
        self,
        cause: str,
        fix: str | None = None,
        file: str | None = None,
        line: int | None = None,
        excerpt: str | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause, self.fix = cause, fix
        self.file, self.line, self.excerpt = file, line, excerpt

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        lines = [f"{place}: {self.cause}" if place else self.cause]
        if self.excerpt:
            lines.append(f"| {self.excerpt}")
        if self.fix:
            lines.append(f"fix: {self.fix}")
        return "\n  ".join(lines)


class ModelWarning(UserWarning):
    """The figures leave something out, such as an ability that is not modelled."""

    __module__ = "edge20"


def unmodelled(abilities: Mapping[str, list[str]]) -> list[str]:
    """Say which abilities of which creatures play no part."""
    notes = [f"{name}: {', '.join(ignored)}" for name, ignored in abilities.items() if ignored]
    return ["not modelled: " + "; ".join(notes)] if notes else []


def warn(notes: Iterable[str]) -> None:
    """Warn at the line that called the public function that calls this."""
    for note in notes:
        warnings.warn(note, ModelWarning, stacklevel=3)
