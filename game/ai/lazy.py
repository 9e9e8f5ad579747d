"""`functools.cached_property`, without the lock that it takes at every first use on Python 3.11."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_T = TypeVar("_T")


class lazy(Generic[_T]):  # noqa: N801
    def __init__(self, work_out: Callable[[Any], _T]) -> None:
        self._work_out = work_out
        self._name = work_out.__name__

    def __get__(self, owner: object, kind: type | None = None) -> _T:
        value = owner.__dict__[self._name] = self._work_out(owner)
        return value
