"""Rewording pydantic's errors for a pack's author: the path as written, and a suggestion."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.pack_format.model import did_you_mean
from game.pack_format.problems import Fault
from game.pack_format.schema import json_schema

_PLAIN_MESSAGES = {
    "missing": "is missing",
    "model_type": "should be a table",
    "model_attributes_type": "should be a table",
    "dict_type": "should be a table",
    "tuple_type": "should be a list, in [ ]",
    "string_type": "should be text, in quotes",
    "int_type": "should be a whole number, without quotes",
}
_ID_RULE = "an id has small Latin letters, digits and _, and begins with a letter"
_COLOUR_RULE = 'a colour is # and six of 0 to 9 and a to f, like "#9fb8d0"'


def mistakes(error: ValidationError, model: type[BaseModel], data: Any) -> Iterator[Fault]:
    """Yield each mistake's path and message. A value that fits no member of a union is one."""
    found: dict[tuple[object, ...], list[str]] = {}
    for each in error.errors():
        path, table = _follow(each, data)
        found.setdefault(path, []).append(_message_for(each, model, table))
    for path, messages in found.items():
        # Pydantic counts a list without its faulty members, and then finds it short.
        if not any(other[: len(path)] == path != other for other in found):
            yield path, ", or ".join(dict.fromkeys(messages))


def _follow(error: ErrorDetails, data: Any) -> tuple[tuple[object, ...], Any]:
    """Return the error's path without unions' tags, and the table that its last step is in."""
    path: list[object] = []
    table = None
    steps = error["loc"]
    for place, step in enumerate(steps, start=1):
        is_key = isinstance(data, dict) and step in data
        # A member may be named like one of its own fields: { do = "trial", ... }.
        if is_key and table is not data and step in data.values() and place < len(steps):
            table = data
        elif is_key or (isinstance(data, list) and isinstance(step, int)):
            table, data = data, data[step]
            path.append(step)
        elif error["type"] == "missing" and place == len(steps):
            path.append(step)
    return tuple(path), table


def _message_for(error: ErrorDetails, model: type[BaseModel], table: Any) -> str:
    context = error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            return "there is no such field" + did_you_mean(error["loc"][-1], _fields(model, table))
        case "literal_error":
            return _not_one_of(error["input"], context["expected"])
        case "union_tag_invalid":
            return _not_one_of(context["tag"], context["expected_tags"])
        case "union_tag_not_found":
            return f"needs the field {context['discriminator'].split(' | ')[-1]}"
        case "string_pattern_mismatch" if context["pattern"].startswith("^[a-z]"):
            return _ID_RULE
        case "string_pattern_mismatch" if context["pattern"].startswith("^#"):
            return _COLOUR_RULE
        case kind if kind in _PLAIN_MESSAGES:
            return _PLAIN_MESSAGES[kind]
    return error["msg"].removeprefix("Value error, ").removeprefix("Input ")


def _not_one_of(given: object, expected: str) -> str:
    hint = did_you_mean(given, re.findall(r"'(.*?)'", expected))
    return f"{given!r} is unknown{hint}" if hint else f"{given!r} is not one of {expected}"


def _fields(model: type[BaseModel], table: dict[str, Any]) -> set[str]:
    """Return the fields that the table has not used, of the model that it is most like."""

    def likeness(fields: dict[str, Any]) -> int:
        shared = fields.keys() & table.keys()
        return len(shared) + 10 * sum(fields[name].get("const") == table[name] for name in shared)

    best = max(map(likeness, _tables_in(model)))
    alike = (fields for fields in _tables_in(model) if likeness(fields) == best)
    return {name for fields in alike for name in fields} - table.keys()


@cache
def _tables_in(model: type[BaseModel]) -> list[dict[str, Any]]:
    schema = json_schema(model)
    return [each.get("properties", {}) for each in (schema, *schema.get("$defs", {}).values())]
