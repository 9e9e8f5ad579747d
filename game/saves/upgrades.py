"""Upgrading a save's lines from an older format to today's, a version at a time."""

from collections.abc import Callable
from typing import Any

from game.saves.errors import Fault

Fields = dict[str, Any]

STEPS: list[Callable[[Fields], Fields]] = []
"""The first takes a line of format 1 to format 2, and so on.

A step is given each line in turn, the header included, without `n` and `sum`. It returns one
line for one, so that rewinds and line numbers stay true.
"""


def newest_format() -> int:
    return len(STEPS) + 1


def upgrade(fields: Fields, version: int) -> Fields:
    for target, step in enumerate(STEPS[version - 1 :], version + 1):
        try:
            fields = step(fields)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            reason = f"cannot be brought to format {target}"
            raise Fault("bad_value", field=", ".join(fields), reason=reason) from error
        if "format" in fields:
            fields = fields | {"format": target}
    return fields
