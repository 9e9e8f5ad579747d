"""A short hash of a table's states, the same on every machine."""

import json
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields

from game.engine import State

_fields = cache(fields)


def state_hash(states: Mapping[str, State]) -> str:
    text = json.dumps(dict(states), default=_plain, sort_keys=True)
    return sha256(text.encode()).hexdigest()[:16]


def _plain(value: Any) -> Any:
    """Return a struct's fields, less those at their defaults, so that a new one changes no hash."""
    if not isinstance(value, Struct):
        raise TypeError(f"a state cannot hold a {type(value).__name__}")
    held = ((field, getattr(value, field.name)) for field in _fields(type(value)))
    return {field.name: each for field, each in held if each != _default(field)}


def _default(field: FieldInfo) -> Any:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()
