"""Converting a table's records to the fields of a line, and back."""

from collections.abc import Mapping
from typing import Any

from msgspec import ValidationError, convert, to_builtins

from game.engine import Changed, Checkpoint, Chosen, Drawn, Fact, Record, Rules
from game.saves.errors import Fault

_CHECKPOINT = Checkpoint()
_EVENT_KEYS = {"event", "state", "data"}
_CHOICE_KEYS = {"choice", "game", "data"}
_NOTED_CHOICE_KEYS = {*_CHOICE_KEYS, "automatic", "motive"}
_CHANCE_KEYS = {"chance", "outcome"}


class Codec:
    def __init__(self, rules: Rules) -> None:
        self._events = rules.events
        self._options = rules.options

    def encode(self, record: Record) -> dict[str, Any]:
        match record:
            case Changed(state, event):
                return {"event": event.wire, "state": state, "data": to_builtins(event)}
            case Chosen(option, automatic, motive):
                fields = {"choice": option.wire, "game": option.game, "data": to_builtins(option)}
                notes = {"automatic": automatic, "motive": motive}
                return fields | {key: note for key, note in notes.items() if note}
            case Drawn(stream, outcome):
                return {"chance": stream, "outcome": outcome}
            case Checkpoint():
                return {"checkpoint": True}

    def decode(self, fields: Mapping[str, Any]) -> Record:
        # Not a `match` on the mapping, which made up a fifth of the time to load.
        keys = fields.keys()
        if keys == _EVENT_KEYS:
            state = str(fields["state"])
            return Changed(state, _load(self._events, state, str(fields["event"]), fields["data"]))
        if _CHOICE_KEYS <= keys <= _NOTED_CHOICE_KEYS:
            option = _load(
                self._options, str(fields["game"]), str(fields["choice"]), fields["data"]
            )
            automatic, motive = fields.get("automatic", False), fields.get("motive", "")
            if type(automatic) is not bool:
                raise Fault("bad_value", field="automatic", reason="not true or false")
            if type(motive) is not str:
                raise Fault("bad_value", field="motive", reason="not a string")
            return Chosen(option, automatic, motive)
        if keys == _CHANCE_KEYS:
            if type(fields["outcome"]) not in (int, str):
                raise Fault("bad_value", field="outcome", reason="not an integer or a string")
            return Drawn(str(fields["chance"]), fields["outcome"])
        if fields == {"checkpoint": True}:
            return _CHECKPOINT
        raise Fault("unknown_record", name=", ".join(fields))


def _load(families: Mapping[str, type[Fact]], family: str, wire: str, data: object) -> Any:
    kind: type | None = families[family].kinds.get(wire) if family in families else None
    if kind is None:
        raise Fault("unknown_record", name=f"{family}.{wire}")
    try:
        return convert(data, kind)
    except ValidationError as error:
        reason, _, place = str(error).partition(" - at `$")
        raise Fault("bad_value", field=wire + place.rstrip("`"), reason=reason) from None
