"""Every built-in encounter tells how it turned out."""

import re
from collections import Counter

import pytest

from game.games.arkham.bots.values.effects import EncounterValues
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.chains import follow_ups_of
from game.games.arkham.cards.outcomes import ALWAYS, outcomes_of

CATALOGUE = open_box().catalogue
DRAWN = CATALOGUE.encounters | CATALOGUE.world_encounters
SCENES = DRAWN | CATALOGUE.follow_ups


def untold(card):
    """Return the ends of a card that have no line. An offer's own line tells of its price."""
    forks = list(outcomes_of(card.effects))
    ends = [it for it in forks if it.is_last]
    prices = {it.name: it.name.rpartition("-")[0] for it in ends if isinstance(it.fork, fx.Discard)}
    names = [it.name for it in ends] or [ALWAYS]
    return [name for name in names if not {name, prices.get(name)} & card.outcomes.keys()]


def test_every_way_that_an_encounter_can_end_has_its_line():
    assert {name: untold(card) for name, card in SCENES.items() if untold(card)} == {}


def test_a_missing_line_would_be_found():
    card = SCENES["bank_holdup"]
    lines = {name: line for name, line in card.outcomes.items() if name != "tackle_him-fail"}
    assert untold(card.model_copy(update={"outcomes": lines})) == ["tackle_him-fail"]


@pytest.mark.parametrize(("language", "foreign"), [("en", "[А-яЁё]"), ("ru", "[A-Za-z]{3}")])
def test_every_line_is_in_both_languages_and_fits_beside_the_dice(language, foreign):
    lines = [line(language) for card in SCENES.values() for line in card.outcomes.values()]
    assert [line for line in lines if re.search(foreign, line) or len(line) > 140] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_follow_up_has_a_name_that_no_other_scene_has(language):
    uses = Counter(card.name(language) for card in SCENES.values())
    assert [it for it, card in CATALOGUE.follow_ups.items() if uses[card.name(language)] > 1] == []


def test_every_follow_up_has_words_for_the_ending():
    assert [name for name, card in CATALOGUE.follow_ups.items() if not card.affair] == []


def test_one_encounter_in_fifteen_or_more_comes_back():
    assert sum(bool(follow_ups_of(card)) for card in DRAWN.values()) >= len(DRAWN) / 15


def test_a_choice_that_sets_a_follow_up_going_is_not_plainly_best_or_worst():
    """Its two best offers lie within a clue of each other, by the bots' prices."""
    values, gaps = EncounterValues(CATALOGUE), {}
    for name, card in DRAWN.items():
        for effect in card.effects if follow_ups_of(card) else ():
            if isinstance(effect, fx.Choose):
                *_, second, best = sorted(map(values.offer, effect.options))
                gaps[name] = best - second
    assert gaps
    assert {name: gap for name, gap in gaps.items() if gap > 1} == {}
