"""A save may hold any card, offer or guise, so no id may leave a pack.

`python -m tests.session.test_card_ids` pins the new ones.
"""

from pathlib import Path

from game.folders import ASSETS
from game.pack_format import read_pack
from game.packs.card_sets import card_sets
from game.packs.checks.built_in import saved_parts

PINNED = Path(__file__).with_name("card_ids.txt")


def installed():
    packs = (read_pack(ASSETS / "content" / game) for game in card_sets())
    return {
        f"{pack.id}.{section}.{each}"
        for pack in packs
        for section, entries in pack.sections.items()
        for name, entry in entries.items()
        for each in (name, *(f"{name}.{part['id']}" for _, part in saved_parts((name,), entry)))
    }


def pinned():
    return set(PINNED.read_text("utf-8").split())


def pin(ids):
    PINNED.write_text("\n".join(sorted(ids)) + "\n", "utf-8")


def test_a_card_is_retired_and_never_removed():
    assert pinned() - installed() == set(), "put these back, a card with `retired = true`"


def test_every_card_is_pinned():
    assert installed() - pinned() == set(), "run python -m tests.session.test_card_ids"


if __name__ == "__main__":
    pin(pinned() | installed())
