"""Having the C library give freed memory back to the system. Only glibc needs asking."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def free_large_blocks_at_once() -> None:
    """Have large blocks freed at once.

    Otherwise glibc keeps each thread's largest decoded pictures, in a heap for each thread.
    """
    _ask("mallopt", _M_MMAP_THRESHOLD, 1 << 20)
    _ask("mallopt", _M_TRIM_THRESHOLD, 4 << 20)
    _ask("mallopt", _M_ARENA_MAX, 1)


def trim_heap() -> None:
    """Give back the free gaps that dropped pictures have left in the heap."""
    _ask("malloc_trim", 0)


def _ask(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
