"""The words of strange gates and the extra boards, in a game that has them all."""

import pytest

from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import BreakJail, Close, Walk
from game.games.arkham.text import Narrator
from game.text import language
from tests.games.arkham.staging import Town


@pytest.fixture
def town():
    return Town(["nurse"], ["lurker", "dunwich", "innsmouth"], box=open_box())


def words(town, code="en"):
    return Narrator(language(code), town.position)


def test_every_space_in_play_has_a_face(town, code, proofread):
    for face in map(words(town, code).face, town.state.spaces):
        proofread(face.title, face.kind, *face.rules)


@pytest.mark.parametrize(
    ("start", "walk", "detail"),
    [
        ("train_station", Walk(0, ("bus_stop",), 1), "1 movement point. By train, for $1."),
        ("devil_reef", Walk(0, ("falcon_point",)), "By boat."),
        (
            "train_station",
            Walk(0, ("bus_stop", "innsmouth_shore", "falcon_point", "devil_reef"), 3),
            "3 movement points. By train and by boat, for $3.",
        ),
    ],
)
def test_a_journey_shows_its_fare(town, start, walk, detail):
    town.place(start)
    assert words(town).option(qs.Move(0), walk).detail == detail


def test_a_walk_warns_of_a_patrol(town):
    town.emit(ev.MartialLawDeclared("innsmouth"))
    town.place("factory_district")
    chance = 1 - (4 / 6) ** town.position.skill(town.sheet, "sneak")
    detail = words(town).option(qs.Move(0), Walk(0, ("hotel",))).detail
    assert detail == f"1 movement point. A patrol: {chance:.0%} to escape arrest."


def test_a_strange_gate_explains_each_of_its_traits(town):
    face = words(town).gate_face("another_dimension_or_yuggoth")
    assert face.title == "Gate to Another Dimension or to Yuggoth"
    assert [rule.split(".")[0] for rule in face.rules[:2]] == ["Split gate", "Moving gate"]


def test_closing_an_endless_gate_promises_no_trophy(town):
    town.explore("endless_dreamlands", at="woods")
    detail = words(town).option(qs.Gate(0, "woods"), Close(0, "lore")).detail
    assert detail == f"Endless gate. {words(town).explain('endless_gate')}"


def test_in_a_fight_the_boss_shows_the_guise_that_was_drawn(town, code, proofread):
    town.emit(ev.BossRose(0, "dunwich_horror", "sentinel_hill"))
    town.emit(ev.CombatBegan(0, "dunwich_horror", 0))
    for number, guise in enumerate(town.box.catalogue.monsters["dunwich_horror"].guises):
        town.emit(ev.GuiseDrawn("dunwich_horror", number))
        rules = words(town, code).face("dunwich_horror").rules
        proofread(*rules)
        assert rules[0].startswith(guise.name(code))


def test_a_jailbreak_shows_its_odds_and_what_it_brings(town, code, proofread):
    town.emit(ev.MartialLawDeclared("innsmouth"))
    town.place("sawbone_alley")
    proofread(*words(town, code).option(qs.Move(0), BreakJail(0)))
    chance = 1 - (4 / 6) ** (town.position.skill(town.sheet, "sneak") - 1)
    assert words(town).option(qs.Move(0), BreakJail(0)).detail == (
        f"Sneak: {chance:.0%} to pass, or you are arrested. The raid in Innsmouth gains 1 evidence."
    )


def test_the_log_tells_a_swim_from_a_walk(town):
    town.emit(ev.TurnBegan("mythos", 0))
    monster = town.monster("deep_one", at="isle")
    told = (
        words(town).line(ev.MonsterMoved(monster, "deep_one", to)) for to in ("docks", "merchant")
    )
    assert ["swims" in line.text for line in told] == [True, False]
