from typing import get_args

import pytest
from msgspec.structs import fields

from game.ai import RandomBot
from game.engine import Barred, Seat, SeededChance, Setup, Table
from game.engine.records import Changed
from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.events import (
    ActBegan,
    CheckBegan,
    CombatBegan,
    EnvironmentBegan,
    RumorBegan,
    ShowdownBegan,
    StoryBegan,
)
from game.games.arkham.odds import skill_check
from game.games.arkham.options import ArkhamOption, Reason
from game.games.arkham.position import Position
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.state import ArkhamState
from game.games.arkham.text import Label, Narrator
from game.text import language

LONGEST_TITLE = 36
ANY = {
    "seat": 0,
    "stops": (1, 0, 0),
    "card": "descending_node",
    "path": ("uptown", "woods"),
    "space": "woods",
    "partner": 1,
    "companion": 1,
    "rite": "naming",
    "target": 1,
    "monster": 0,
    "weapons": ("niblick",),
    "offer": "pay_for_the_surgeon",
    "skill": "lore",
    "price": 3,
    "fare": 0,
    "kind": "ghoul",
    "marker": "yuggoth",
    "trophy": "ghoul",
}
"""A value for each field of any option."""
QUESTIONS = {kind.topic: kind for kind in get_args(qs.Question)}


def answers_to(question):
    """Return the kinds of option that a kind of question declares."""
    (declared,) = get_args(question.__orig_bases__[0])
    return get_args(declared) or (declared,)


@pytest.fixture
def asked(scene):
    """Return a function that makes the question with a given topic."""
    check = skill_check(scene.position, scene.nurse, "will", "ghoul", 0)
    scene.apply(RumorBegan("omen_bell", 5), CombatBegan(0, "ghoul", 0), CheckBegan(check))
    scene.apply(StoryBegan(0, "story_overdue", 9))
    catalogue = scene.position.catalogue
    offers = catalogue.places["hospital"].services

    def ask(topic, n=2):
        values = {
            **dict.fromkeys(("focus", "amount", "clues", "count", "owed"), n),
            **dict.fromkeys(("gains", "risks", "effects"), offers[0].then),
            "cause": "woods",
            "foe": "ghoul",
            "rumor": "omen_bell",
            "vital": "stamina",
            "story": "story_overdue",
            "offers": offers,
            **ANY,
        }
        if topic == "scar":
            values["card"] = "scar_arm" if n > 1 else None
        kind = QUESTIONS[topic]
        return kind(**{each.name: values.get(each.name, each.default) for each in fields(kind)})

    return ask


def test_no_question_or_option_is_left_out_of_its_union():
    defined = [*qs.Standalone.__subclasses__(), *qs.FollowUp.__subclasses__()]
    assert set(QUESTIONS.values()) == set(defined)
    declared = {kind for question in defined for kind in answers_to(question)}
    declared.add(op.GiveUp)  # It is an aside to every question of a battle.
    talk = {kind for kind in ArkhamOption.kinds.values() if kind.interjects}
    assert talk == set(get_args(op.TableTalk))
    assert set(ArkhamOption.kinds.values()) - talk == set(get_args(op.AnyOption)) == declared


@pytest.mark.parametrize("topic", QUESTIONS)
def test_every_question_and_each_of_its_options_has_words(scene, code, proofread, asked, topic):
    narrator = scene.narrator(code)
    proofread(*(narrator.question(asked(topic, n)) for n in (1, 2, 5)))
    for kind in answers_to(QUESTIONS[topic]):
        if kind is op.BreakJail:
            continue  # it needs a town with a jail: see test_far_towns.py
        values = {**ANY, "card": "wax_double"} if kind is op.Use else ANY
        option = kind(**{each.name: values[each.name] for each in fields(kind)})
        if kind in (op.Shield, op.WorkRite):
            scene.apply(ShowdownBegan(1, 2, 6), ActBegan(1))
            narrator = scene.narrator(code)
        label = narrator.option(asked(topic), option)
        proofread(label.title, label.detail or label.title)


def test_every_reason_has_words_of_its_own(scene, code, proofread):
    narrator = scene.narrator(code)
    texts = [narrator.reason(Barred(op.Use(0, "wax_double"), why)) for why in get_args(Reason)]
    proofread(*texts)
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize(
    ("points", "english", "russian"),
    [
        (1, "Where to? 1 movement point", "Куда идти? 1 очко движения"),
        (2, "Where to? 2 movement points", "Куда идти? 2 очка движения"),
        (5, "Where to? 5 movement points", "Куда идти? 5 очков движения"),
    ],
)
def test_a_move_counts_the_points_that_are_left(scene, points, english, russian):
    scene.nurse.moves = points
    assert scene.both(lambda narrator: narrator.question(qs.Move(0))) == (english, russian)


def test_a_walk_says_what_awaits(scene):
    walk = op.Walk(0, ("uptown", "woods"))
    assert scene.both(lambda narrator: narrator.option(qs.Move(0), walk)) == (
        Label("Woods", "2 movement points. Gate to Yuggoth. Ghoul."),
        Label("Лес", "2 очка движения. Врата на Юггот. Упырь."),
    )


def test_a_spell_shows_its_cost_and_bonus_as_they_are_now(scene, asked):
    def detail():
        return scene.narrator("en").option(asked("combat"), op.Wield(0, "descending_node")).detail

    bonus = "Pass: +8 to Combat checks in this fight."
    assert detail() == f"Spend 1 Sanity and make a Spell check (−1). {bonus}"
    scene.apply(EnvironmentBegan("omen_aldebaran"))
    assert detail() == f"Make a Spell check (−1). {bonus}"


def test_two_ways_to_attack_are_told_apart(scene, asked):
    scene.nurse.cards = ("elephant_gun", "niblick")
    narrator = scene.narrator("en")
    assert [
        narrator.option(asked("combat"), op.Attack(0, (arm,))) for arm in scene.nurse.cards
    ] == [
        Label("Attack: Elephant Gun", "Elephant Gun +6."),
        Label("Attack: Niblick", "Niblick +1. If you win, recover 1 Sanity."),
    ]


def test_a_reason_names_the_condition_or_the_card_that_stands_in_the_way(scene):
    scene.apply(EnvironmentBegan("omen_quarantine"))
    key, trade = Barred(op.Use(0, "silver_key"), "condition"), Barred(op.Trade(0, 1), "forbidden")
    assert scene.both(lambda narrator: (narrator.reason(key), narrator.reason(trade))) == (
        ("Only if you are in an Other World", "Forbidden by Quarantine"),
        ("Только если вы в Ином мире", "Не даёт карта «Карантин»"),
    )


@pytest.mark.parametrize("seed", range(8))
def test_all_that_is_said_in_a_random_game_is_fit_to_print(code, proofread, seed):
    box, bot, say = open_box(), RandomBot(seed), language(code)
    table = Table(ArkhamRules(box), Setup((Seat(),) * (seed + 1)), SeededChance(seed))
    narrator = Narrator(say, Position(box.catalogue, table.states["arkham"]))
    said = set()
    while decision := table.decision:
        said.add(narrator.question(decision.question))
        said.update(map(narrator.reason, decision.barred))
        for option in (*decision.options, *(barred.option for barred in decision.barred)):
            label = narrator.option(decision.question, option)
            assert 0 < len(label.title) <= LONGEST_TITLE, label.title
            said.update(filter(None, label))
        table.choose(bot.decide(table, decision.seats[0]))
    said.update(narrator.ending())

    state = ArkhamState()
    narrator = Narrator(say, Position(box.catalogue, state))
    lines = []
    for event in (record.event for record in table.records if isinstance(record, Changed)):
        lines += filter(None, [narrator.line(event)])
        event.apply(state)
    assert lines[-1].text == narrator.ending()[0]
    proofread(*said, *(line.text for line in lines))


def test_a_power_that_costs_the_card_says_so_in_its_title(scene, asked):
    words, cards = scene.narrator("en"), scene.position.catalogue.cards
    costs = {name: getattr(card.power, "cost", None) for name, card in cards.items()}
    for name, cost in costs.items():
        if cost:
            title = words.option(asked("move"), op.Use(0, name)).title
            assert title.startswith("Use up: ") == cost.discard
