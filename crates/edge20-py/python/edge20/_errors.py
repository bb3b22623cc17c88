"""What goes wrong, and what is left out."""

import warnings
from collections.abc import Iterable


class InputError(ValueError):
    """Bad input: a scenario, rules, a file or an argument.

    `cause` says what is wrong. `fix`, `file`, `line`, `excerpt` (the text of that line) and `mark`
    (carets that point into it) are None where they do not apply.
    """

    __module__ = "edge20"

    def __init__(
        self,
        cause: str,
        fix: str | None = None,
        file: str | None = None,
        line: int | None = None,
        excerpt: str | None = None,
        mark: str | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause, self.fix = cause, fix
        self.file, self.line, self.excerpt, self.mark = file, line, excerpt, mark

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        lines = [f"{place}: {self.cause}" if place else self.cause]
        lines += [f"| {shown}" for shown in (self.excerpt, self.mark) if shown]
        if self.fix:
            lines.append(f"fix: {self.fix}")
        return "\n  ".join(map(_printable, lines))


class ModelWarning(UserWarning):
    """The figures leave something out, such as an ability that is not modelled."""

    __module__ = "edge20"


def warn(notes: Iterable[str]) -> None:
    """Warn at the line that called a public function, which is two calls from here."""
    for note in notes:
        warnings.warn(_printable(note.removeprefix("Warning: ")), ModelWarning, stacklevel=4)


def _printable(text: str) -> str:
    """Spell out whatever a terminal would obey rather than show."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
