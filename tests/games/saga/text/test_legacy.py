"""A chapter's page foretells what the rules then do."""

import pytest

from game.engine import Changed, fold, replace
from game.games.arkham.events import GameEnded
from game.games.arkham.position import Position as Town
from game.games.heroes import events as ev
from game.games.heroes.position import Position as Road
from game.games.saga.events import ChapterBegan
from game.games.saga.text.cast import Cast
from game.games.saga.text.legacy import carried
from game.text import language
from tests.games.heroes.plain_cards import with_entries, write
from tests.games.saga.staging import Saga, road_box


def page_and_hero(adventures, level, experience, gates=0):
    """Return the page as chapter 3 opens, the hero once he has set out, and the page then."""
    box = road_box()
    tales = {
        name: write("adventures", name, number=number, level=number, kit=2)
        for number, name in ((2, "second"), (3, "third"))
    }
    items = {"groat": write("items", "groat", adventure="third", deck="loot", classes=["cleric"])}
    box = with_entries(box, adventures={**box.catalogue.tales, **tales}, items=items)
    saga = Saga(1, adventures, road=box)
    saga.emit(ev.LevelGained(0, level, 0), ev.ExperienceChanged(0, experience, ev.Rule.SETUP))
    saga.win_the_adventure()
    saga.emit(GameEnded("sealed"))
    saga.go_on()
    opening = max(
        place
        for place, record in enumerate(saga.records)
        if isinstance(record, Changed) and isinstance(record.event, ChapterBegan)
    )
    states = saga.rules.blank_states()
    fold(states, saga.records[: opening + 1])
    [night] = states["saga"].nights
    fates = (replace(night.fates[0], gate_trophies=gates),)
    states["saga"].nights = (replace(night, fates=fates),)

    def page(states, is_owed):
        town = Town(saga.boxes[0].catalogue, states["arkham"])
        cast = Cast(language("en"), town, Road(box.catalogue, states["heroes"]))
        return carried(cast, states["saga"], 0, is_owed)

    before = page(states, is_owed=True)
    saga.leave_the_stall()
    return before, saga.hero, page(saga.states, is_owed=False)


@pytest.mark.rule("S9")
def test_a_hero_who_skips_an_adventure_is_told_of_his_levels_and_his_loot():
    before, hero, after = page_and_hero("first,third", level=1, experience=0)
    assert (hero.level, hero.inventory.count("groat")) == (3, 2)
    assert before == (
        "Is raised from level 1 to level 3, at which this tale begins. Keeps his belongings. "
        "Draws 2 Loot cards for the road."
    )
    assert after.startswith("Whoever was below level 3 was raised to it")


@pytest.mark.rule("S9")
@pytest.mark.parametrize(("adventures", "level"), [("first,second", 1), ("first,third", 4)])
def test_a_hero_who_is_not_raised_is_told_the_level_that_he_keeps(adventures, level):
    before, hero, _ = page_and_hero(adventures, level, experience=9)
    assert hero.level == level
    assert before.startswith(f"Sets out at level {level}.")
    assert ("Draws" in before) == ("groat" in hero.inventory)


@pytest.mark.rule("S11")
@pytest.mark.parametrize(
    ("level", "experience", "told"),
    [
        (1, 8, "Rises from level 1 to level 2."),
        (1, 7, "Sets out at level 1."),
        (4, 9, "Sets out at level 4."),
    ],
)
def test_the_page_counts_the_level_that_gate_trophies_will_make(level, experience, told):
    before, *_ = page_and_hero("first,second", level, experience, gates=1)
    assert before.startswith(f"Gains 2 Experience for 1 gate trophy. {told}")
