"""A failure is a message on stderr and a non-zero exit, never a traceback."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

DEBUG = "GATES_AND_HEROES_DEBUG"
_INTERRUPTED = 130


class Failure(Exception):
    """An error whose message is all that the user needs."""


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
    except Exception as error:
        if os.environ.get(DEBUG):
            raise
        print(f"gates-and-heroes: {describe(error)}", file=sys.stderr)
        raise SystemExit(1) from None


def describe(error: Exception) -> str:
    from game.boards import BoardError
    from game.engine import SetupError
    from game.pack_format import ContentError
    from game.saves import SaveError

    match error:
        case Failure() | SaveError() | SetupError():
            return str(error)
        case ContentError():
            return f"the cards cannot be used:\n{error}"
        case BoardError():
            return f"a map cannot be used: {error}"
        case OSError(filename=str(file), strerror=str(reason)):
            return f"{file}: {reason}"
    return f"unexpected {type(error).__name__}: {error} (set {DEBUG}=1 to see where)"
