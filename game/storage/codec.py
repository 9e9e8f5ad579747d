"""A table's records as the fields of a line, and back."""

from collections.abc import Mapping
from functools import cache
from types import GenericAlias
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import to_json

from game.engine import Changed, Checkpoint, Chosen, Drawn, Fact, Record, Rules
from game.storage.errors import Fault

_CHECKPOINT = Checkpoint()


class Codec:
    def __init__(self, rules: Rules) -> None:
        self._events = rules.events
        self._options = rules.options

    def encode(self, record: Record) -> dict[str, Any]:
        match record:
            case Changed(state, event):
                return {"event": event.wire, "state": state, "data": _dump(event)}
            case Chosen(option):
                return {"choice": option.wire, "game": option.game, "data": _dump(option)}
            case Drawn(stream, outcome):
                return {"chance": stream, "outcome": outcome}
            case Checkpoint():
                return {"checkpoint": True}

    def decode(self, fields: Mapping[str, Any]) -> Record:
        match fields:
            case {"event": str(wire), "state": str(state), "data": data} if len(fields) == 3:
                return Changed(state, _load(self._events, state, wire, data))
            case {"choice": str(wire), "game": str(game), "data": data} if len(fields) == 3:
                return Chosen(_load(self._options, game, wire, data))
            case {"chance": str(stream), "outcome": luck} if len(fields) == 2:
                if type(luck) in (int, str):
                    return Drawn(stream, luck)
                raise Fault("bad_value", field="outcome", reason="not an integer or a string")
            case {"checkpoint": True} if len(fields) == 1:
                return _CHECKPOINT
        raise Fault("unknown_record", name=", ".join(fields))


@cache
def _adapter(kind: type) -> TypeAdapter[tuple[Any]]:
    # Pydantic takes a config for a tuple of one dataclass, but not for the dataclass itself.
    config = ConfigDict(strict=True, extra="forbid")
    one: Any = GenericAlias(tuple, kind)
    return TypeAdapter(one, config=config)


def _dump(fact: Fact) -> Any:
    kind: type = type(fact)
    return _adapter(kind).dump_python((fact,), mode="json")[0]


def _load(families: Mapping[str, type[Fact]], family: str, wire: str, data: object) -> Any:
    kind: type | None = families[family].kinds.get(wire) if family in families else None
    if kind is None:
        raise Fault("unknown_record", name=f"{family}.{wire}")
    try:
        # Through JSON again, because only there does a strict check take a list for a tuple.
        return _adapter(kind).validate_json(to_json((data,)))[0]
    except ValidationError as error:
        raise Fault.of_value(error, wire) from None
