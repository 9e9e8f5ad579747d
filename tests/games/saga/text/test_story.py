"""The story between chapters, and the epilogue."""

import inspect
import random
import re
from typing import get_args

import pytest

from game.games import open_game
from game.games.arkham.position import Position as Town
from game.games.arkham.state import ArkhamState, Ending
from game.games.heroes.position import Position as Road
from game.games.heroes.state import HeroesState, Result, Sheet
from game.games.saga.legacy import herald_pins
from game.games.saga.state import Fate, Night, SagaState
from game.games.saga.text import chapters, epilogue, legacy
from game.games.saga.text.cast import Cast
from game.text import language
from tools.update_translations import messages_in_source

RULES = open_game("saga").rules
TOWN, ROAD = RULES.town.box.catalogue, RULES.road.box.catalogue
TALES = ("nightingale", "kolobok", "firebird")


def night(*fates, ending="sealed", ancient_one="yig", rounds=12):
    return Night(ancient_one, ending, rounds, 6, tuple(Fate(*each) for each in fates))


def ended(code, sheets, winners, nights, ending="slay", rounds=9):
    results = tuple(Result(*each, ending, rounds) for each in zip(TALES, winners, strict=False))
    road = HeroesState(campaign=TALES[: len(winners)], results=results, sheets=sheets)
    sleuths = tuple(each.investigator for each in nights[-1].fates)
    length = 2 * len(winners) - 1
    cast = Cast(language(code), Town(TOWN, ArkhamState()), Road(ROAD, road))
    return cast, SagaState(length, length, road.campaign[-1], sleuths, tuple(nights))


def any_saga(code, seed):
    luck = random.Random(seed)
    seats, count = luck.randint(1, 6), luck.randint(1, 2)
    keepsakes = [name for name, item in ROAD.items.items() if item.adventure == "kingdom"]
    sheets = [
        Sheet(
            seat,
            who,
            level=luck.randint(1, 4),
            falls=luck.choice([0, 0, 1, 4]),
            companion=luck.choice([None, None, luck.choice(list(ROAD.companions))]),
            inventory=luck.choice([(), (), (luck.choice(keepsakes),)]),
        )
        for seat, who in enumerate(luck.sample(list(ROAD.heroes), seats))
    ]
    nights, team = [], luck.sample(list(TOWN.investigators), 2 * seats)
    for name in luck.sample(list(TOWN.ancient_ones), count):
        ending = luck.choice(get_args(Ending))
        fates = [
            (who, luck.choice([0, 0, 0, 1, 3]), ending == "devoured" or luck.random() < 0.1)
            for who in team[:seats]
        ]
        nights.append(night(*fates, ending=ending, ancient_one=name, rounds=luck.randint(5, 20)))
        team = [team[seats + n] if fate[2] else fate[0] for n, fate in enumerate(fates)] * 2
    winners = [luck.randrange(seats) for _ in range(count + 1)]
    ending = luck.choice(["slay"] * 4 + ["round_limit"])
    return ended(code, sheets, winners, nights, ending, luck.randint(5, 20))


@pytest.mark.rule("S13")
def test_the_last_winner_is_the_hero_of_heroes_and_each_seat_is_told_what_befell_it():
    sheets = [Sheet(0, "fool"), Sheet(1, "polenitsa"), Sheet(2, "nomad", falls=5)]
    fates = ("nurse", 3, False), ("boxer", 0, True), ("aviator", 1, False)
    cast, saga = ended("en", sheets, [0, 1], [night(*fates)])
    fool, maiden, nomad = epilogue.of_the_seats(cast, saga)
    assert ["Hero of Heroes" in each for each in (fool, maiden, nomad)] == [False, True, False]
    assert "won “The Straight Road”" in fool
    assert "The Nurse shut gate after gate" in fool
    assert "She now says that this was the plan. Of the Boxer they found a hat" in maiden
    assert "carried home so often" in nomad
    assert "The Aviator keeps what is left of a gate" in nomad
    assert "six seals" in epilogue.of_arkham(cast, saga)


@pytest.mark.rule("S13")
def test_every_course_of_the_nights_leaves_arkham_a_fate_of_its_own(code):
    told = []
    for first in (None, "closed", "devoured"):
        for last in get_args(Ending):
            nights = [night(("nurse", 0, False), ending=each) for each in (first, last) if each]
            told.append(
                epilogue.of_arkham(
                    *ended(code, [Sheet(0, "fool")], [0] * (len(nights) + 1), nights)
                )
            )
    assert len(set(told)) == 15


@pytest.mark.parametrize(
    ("hero", "sleuth", "words"),
    [
        ("polenitsa", "boxer", ["Поленица победила", "стала Героем", "ей дали", "Боксёр не унёс"]),
        ("fool", "nurse", ["Дурак победил ", "стал Героем", "ему дали", "Медсестра не унесла"]),
    ],
)
def test_russian_bends_to_the_gender_of_hero_and_investigator_apart(hero, sleuth, words):
    [told] = epilogue.of_the_seats(
        *ended("ru", [Sheet(0, hero)], [0, 0], [night((sleuth, 0, False))])
    )
    assert [each for each in words if each not in told] == []


def test_all_the_prose_proofreads_and_no_two_seats_are_told_the_same(code, proofread):
    for seed in range(150):
        cast, saga = any_saga(code, seed)
        seats = epilogue.of_the_seats(cast, saga)
        proofread(epilogue.of_arkham(cast, saga), *seats)
        nameless = [re.sub(r"[A-ZА-ЯЁ][\w'’-]*", "", each) for each in seats]
        assert len(set(nameless)) == len(seats)
        assert not any("|" in each for each in seats)
        nights = saga.nights
        for chapter in range(1, saga.length + 1):
            nth = (chapter - 1) // 2
            saga.chapter, saga.nights = chapter, nights[:nth]
            saga.subject = nights[nth].ancient_one if saga.is_night else TALES[nth]
            story = chapters.story(cast, saga)
            assert len(story) == saga.chapter
            proofread(*"\n\n".join(story).split("\n\n"))
            proofread(*(legacy.carried(cast, saga, seat) for seat in range(len(seats))))


def test_every_line_of_the_epilogue_is_true_of_some_saga():
    told = ""
    for seed in range(1500):
        cast, saga = any_saga("en", seed)
        told += " ".join([epilogue.of_arkham(cast, saga), *epilogue.of_the_seats(cast, saga)])
    source = inspect.getsource(epilogue)
    messages = [each.id for each in messages_in_source("saga") if isinstance(each.id, str)]
    pieces = [max(re.split(r"\{.*?\}", each), key=len)[:24] for each in messages]
    own = [piece for piece in pieces if len(piece) == 24 and piece in source]
    assert len(own) > 35
    assert [piece for piece in own if piece not in told] == []


def test_a_lost_night_shows_its_herald_and_gate_trophies_their_experience():
    lost = night(("nurse", 2, True), ending="devoured")
    cast, saga = ended("en", [Sheet(0, "polenitsa")], [0, 0], [lost])
    [herald] = herald_pins(RULES.road.box, saga, ()).values()
    assert ROAD.monsters[herald].herald_of == "yig"
    assert legacy.carried(cast, saga, 0) == (
        "Gains 4 Experience for 2 gate trophies. Is raised from level 1 to level 2, at which this "
        "tale begins. Keeps her belongings."
    )
