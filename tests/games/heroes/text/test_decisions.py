from typing import get_args

import pytest
from msgspec.structs import fields

from game.engine import Barred
from game.games.heroes import options as op
from game.games.heroes.events import AdventureEnded, Fell
from game.games.heroes.exchange import MONSTER, Side
from game.games.heroes.options import Question, Reason
from game.games.heroes.state import Sector
from game.games.heroes.text import Label, Narrator
from game.text import language
from tests.games.heroes.plain_cards import do
from tests.games.heroes.staging import Road
from tests.games.heroes.test_questions import answers_of

DEAL = op.Haggle(0, "nomad", 1, 1, 1)


def filled(kind, scene):
    """Return a question or an option of this kind, with a value for each field that needs one."""
    offers = scene.position.catalogue.milestones["ferryman"].offers
    talent, boon = min(scene.position.catalogue.talents), "following_wind"
    values = {
        "seat": 0,
        "card": {op.Learn: talent, op.BuyBoon: boon}.get(kind, "cart_shaft"),
        "wanted": "boathook",
        "swap": op.Swap(1, "cart_shaft", 0, "boathook"),
        "stance": "press",
        "source": "nomad",
        "path": (scene.space,),
        "offer": offers[0].key,
        "offers": offers,
        "cause": "bog",
        "companion": "grey_wolf",
        "effects": scene.position.catalogue.milestones["bog"].on_arrival,
        "deal": DEAL,
        "fee": op.AskFee(0, 2),
        "stakes": None,
        "later": (),
    }
    return kind(**{each.name: values.get(each.name, 1) for each in fields(kind) if each.required})


@pytest.mark.parametrize("kind", get_args(Question))
def test_every_question_has_words(scene, code, proofread, kind):
    scene.fight()
    proofread(scene.narrator(code).question(filled(kind, scene)))


def test_every_reason_has_its_own_words(scene, code, proofread):
    option = op.Equip(0, "stargazers_staff")
    texts = [scene.narrator(code).reason(Barred(option, why)) for why in get_args(Reason)]
    proofread(*texts)
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize("kind", get_args(Question))
def test_every_option_of_every_question_has_a_label(scene_of, code, proofread, kind):
    scene = scene_of("kolobok")
    scene.fight()
    scene.nomad.companion = "grey_wolf"
    for answer in answers_of(kind):
        label = scene.narrator(code).option(filled(kind, scene), filled(answer, scene))
        proofread(label.title, *filter(None, [label.detail]))


def test_a_reaction_says_what_is_about_to_happen_and_whether_he_falls(scene):
    scene.nomad.wounds = scene.position.maximum(scene.nomad, "health") - 2
    scene.begin("harm", "bog", Side(0, incoming=2))
    question = op.ReactQuestion(0)
    assert scene.both(lambda narrator: narrator.question(question)) == (
        "The Baptized Nomad is about to take 2 damage and fall. Meddle?",
        "Крещёный кочевник вот-вот получит 2 урона и падёт. Вмешаться?",
    )
    scene.nomad.companion = "grey_wolf"
    assert "fall" not in scene.narrator("en").question(question)


@pytest.mark.parametrize(
    ("stage", "sides", "english", "russian"),
    [
        ("move", [Side(0, (("", 2),), 3)], "Up to 5 sectors", "До 5 секторов"),
        ("move", [Side(0, (("", -3),), 1)], "1 sector", "1 сектор"),
        ("move", [Side(0)], "Not rolled yet", "Кубик ещё не брошен"),
        ("trial", [Side(0, (("", 2),), 5)], "7 against 6: passed", "7 против 6: успех"),
        ("trial", [Side(0, (("", -3),), 1)], "−2 against 6: failed", "−2 против 6: провал"),
        ("clash", [Side(0, die=3), Side(MONSTER, die=3)], "A tie", "Ничья"),
        (
            "clash",
            [Side(0, die=4, blow=1), Side(MONSTER, die=3)],
            "The monster takes 1 damage",
            "Монстр получает 1 урон",
        ),
        ("harm", [Side(0, incoming=1, shield=1)], "Nobody is hurt", "Все целы"),
    ],
)
def test_the_outlook_is_what_lands_if_nobody_meddles(scene, stage, sides, english, russian):
    scene.fight()
    exchange = scene.begin(stage, "leshy", *sides, difficulty=6)
    assert scene.both(lambda narrator: narrator.outlook(exchange)) == (english, russian)


def test_a_power_names_its_target_and_what_it_would_change(scene):
    scene.fight()
    scene.begin("clash", "leshy", Side(0, die=4, blow=9), Side(MONSTER, die=3, blow=1))
    option = scene.narrator("en").option
    lasso = option(op.ReactQuestion(0), op.Use(1, "nomad", 2, 0))
    assert lasso.title == "Lasso: Baptized Nomad"
    assert lasso.detail.endswith("Result: the Baptized Nomad takes 1 damage.")
    assert option(op.ReactQuestion(0), op.Use(0, "huntsman", 3, 0)).title == "Read the Tracks"


def test_a_walk_tells_the_steps_and_what_lies_there(scene):
    scene.state.sectors[scene.space] = Sector(face_down=True, items=("cart_shaft",))
    scene.maiden.space = scene.space
    walk = op.Walk(0, (scene.state.start, scene.space))
    assert scene.narrator("en").option(op.MoveQuestion(0), walk) == Label(
        "Face-down Milestone",
        "2 steps. Start restores your Health and Mana. You will meet: Warrior Maiden. "
        "On the ground: Cart Shaft.",
    )


def test_the_goal_follows_the_cage_from_hand_to_ground(scene_of):
    scene = scene_of("firebird")
    goal = scene.narrator("en").goal
    assert goal() == Label(
        "Goal: bring the Firebird in Her Cage to Start", "Nobody has laid hands on it yet"
    )
    scene.state.sectors[scene.space] = Sector("garden_warden")
    assert goal().detail == "Whoever beats its keeper takes it: Garden Warden"
    scene.maiden.inventory = ("firebird_cage",)
    assert goal().detail == "The Warrior Maiden is carrying it"
    scene.maiden.inventory = ()
    scene.state.sectors[scene.space] = Sector(items=("firebird_cage",))
    assert goal().detail == "It lies on the track, for anyone to pick up"


def test_the_goal_counts_only_its_own_locks_and_trophies(scene_of):
    locks, flood = scene_of("koschei"), scene_of("water_king")
    locks.state.opened = ("hare", "locked_house", "duck")
    flood.maiden.trophies = ("kikimora", "lean_wolf")
    assert locks.narrator("en").goal().detail == "2 of 4 locks open"
    assert flood.narrator("en").goal().detail.startswith("Warrior Maiden: 1 of ")


def test_the_banquet_names_the_winner_in_her_own_gender_and_counts_her_falls(scene):
    scene.apply(AdventureEnded(1, "slay"))
    headline, tale = scene.narrator("ru").ending()
    assert headline == "Поленица — Герой Геройский!"
    assert "сажает Поленицу" in tale
    assert "она ни разу не пала" in tale
    scene.apply(Fell(1), Fell(1))
    assert "про 2 падения" in scene.narrator("ru").ending()[1]


def test_the_banquet_remembers_a_rival_with_more_glory(scene):
    scene.apply(AdventureEnded(1, "slay"))
    assert "Glory" not in scene.narrator("en").ending()[1]
    scene.sorcerer.glory = 3
    assert "The Outland Sorcerer has more Glory" in scene.narrator("en").ending()[1]


def test_a_retreat_names_the_card_that_waits_behind_him(scene):
    behind = scene.state.spaces[scene.space].links[0]
    scene.fight()
    scene.nomad.trail, scene.state.sectors[behind] = (behind,), Sector("lean_wolf")
    words = scene.narrator("en")
    detail = words.option(op.FightQuestion(0, "bog"), op.Retreat(0)).detail
    assert detail.startswith(f"Behind you: {words.name('lean_wolf')}.")


@pytest.mark.parametrize(("monster", "warns"), [("nightingale_robber", True), ("leshy", False)])
def test_a_blow_that_would_win_a_rival_the_adventure_says_so(scene, monster, warns):
    scene.fight(monster)
    health = scene.position.catalogue.monsters[monster].health
    scene.state.sectors[scene.space] = Sector(monster, wounds=health - 1)
    scene.begin("lull", monster, Side(0), Side(MONSTER, health=health, wounds=health - 1))
    label = scene.narrator("en").option(op.ReactQuestion(0), op.Use(2, "sorcerer", 1, MONSTER))
    assert label.detail.startswith("This wins your rival the adventure!") == warns


@pytest.mark.parametrize(("die", "wins"), [(1, False), (6, True)])
def test_a_meddler_is_told_when_a_roll_to_move_wins_the_adventure(die, wins):
    road = Road(2)
    road.write("items", "cage", copies=1)
    road.monster("warden", at="s5", on_defeat=[do("take", item="cage")])
    road.goal("carry", item="cage")
    road.teach(do("reroll"), seat=1)
    road.give("cage")
    road.place("s7")
    road.begin()
    road.choose(op.RollDie, dice=[die])
    asked = Narrator(language("en"), road.position).question(road.question)
    assert asked.endswith("That wins the adventure! Meddle?") == wins
