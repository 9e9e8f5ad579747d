"""Saves hold these names, so none may change or go. docs/saves.md says what may be added."""

from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from msgspec.structs import fields

from game.engine import Value
from game.games import GAMES, open_game

PINNED = Path(__file__).with_name("wire_names.txt")


def shape(hint):
    origin, parts = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and issubclass(hint, Value):
        described = (
            f"{each.encode_name}: {shape(each.type)}"
            + ("" if each.required else f" = {each.default!r}")
            for each in fields(hint)
        )
        return "{" + ", ".join(described) + "}"
    if origin is Literal:
        return "|".join(sorted(map(repr, parts)))
    if origin in (Union, UnionType):
        return "|".join(map(shape, parts))
    if origin is tuple:
        return "[" + ", ".join(map(shape, parts)) + "]"
    return {int: "int", str: "str", bool: "bool", NoneType: "null", ...: "..."}[hint]


def wire_names():
    return {
        f"{name} {sort} {wire} {shape(kind)}"
        for rules in (open_game(game).rules for game in GAMES)
        for sort, families in (("event", rules.events), ("choice", rules.options))
        for name, family in families.items()
        for wire, kind in family.kinds.items()
    }


def test_no_event_or_option_has_lost_its_name_or_changed_its_fields():
    assert set(PINNED.read_text("utf-8").splitlines()) - wire_names() == set()


def test_every_event_and_option_is_pinned():
    assert wire_names() - set(PINNED.read_text("utf-8").splitlines()) == set()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(wire_names())), "utf-8")
