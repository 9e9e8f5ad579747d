"""A short hash of a table's states, the same on every machine."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from hashlib import sha256
from typing import Any

from game.engine import State


def state_hash(states: Mapping[str, State]) -> str:
    text = json.dumps(dict(states), default=_plain, sort_keys=True)
    return sha256(text.encode()).hexdigest()[:16]


def _plain(value: Any) -> Any:
    """Fields at their defaults are left out, so that adding one changes no old save's hash."""
    if not is_dataclass(value):
        raise TypeError(f"a state cannot hold a {type(value).__name__}")
    held = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: each for field, each in held if each != _default(field)}


def _default(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()
