"""A property that is worked out once. Python 3.11's own takes a lock, and is slower for it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_T = TypeVar("_T")


class lazy(Generic[_T]):  # noqa: N801 (a decorator)
    def __init__(self, work_out: Callable[[Any], _T]) -> None:
        self._work_out = work_out
        self._name = work_out.__name__

    def __get__(self, owner: Any, kind: type | None = None) -> _T:
        value = self._work_out(owner)
        setattr(owner, self._name, value)
        return value
