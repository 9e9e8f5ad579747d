"""The words of personal stories and scars."""

import pytest

from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.options import Pass, TakeScar
from game.games.arkham.text import Label, Narrator
from game.text import language
from tests.games.arkham.lives import at, with_a_story


def words(town):
    return Narrator(language("en"), town.position)


def test_a_story_card_shows_the_step_that_he_is_on_and_the_rounds_left():
    town = with_a_story(at("bank"), at("woods", cost={"money": 2}, needed=2), due=5)
    town.emit(ev.RoundBegan(3, 0), ev.StoryTurned(0, "tale"), ev.StoryPursued(0, "tale", "woods"))
    face = words(town).face("tale")
    assert face.rules[:2] == (
        "Step 2: Do it. In the Woods: spend $2. Do it 2 times. Done 1 of 2.",
        "Deadline. The end of round 5.",
    )
    assert [(each.icon, each.value) for each in face.figures] == [("deadline", "3")]


def test_putting_a_story_off_counts_the_rounds_after_this_one():
    town = with_a_story()
    [figure] = words(town).face("tale").figures
    label = words(town).option(qs.Pursue(0, "tale"), Pass(0))
    assert label.detail == f"{int(figure.value) - 1} more rounds after this one."


def test_the_choice_of_a_scar_counts_out_both_sides(scene):
    scene.nurse.cards, scene.nurse.clues = ("niblick",) * 5, 3
    scene.nurse.marks = ("scar_arm", "scar_eye", "scar_river")
    narrator, asked = scene.narrator("en"), qs.Scar(0, "stamina", None)
    assert narrator.option(asked, Pass(0)) == Label(
        "Refuse the scar", "Lose 1 clue and 2 items or spells. Come round with 1 Stamina."
    )
    assert narrator.option(asked, TakeScar(0)).detail.startswith("2 in 12 that you are devoured!")


@pytest.mark.parametrize(
    ("fulfilled", "ending", "is_devoured", "told"),
    [
        (True, "sealed", False, "Happily."),
        (False, "sealed", False, "Sadly."),
        (None, "closed", False, "Sadly."),
        (True, "sealed", True, "Boon. He did not live to see the town saved."),
        (False, "devoured", False, "bane"),
        (None, "world_ended", False, "So far. The story goes no further."),
    ],
)
def test_only_one_who_lives_in_a_saved_town_has_a_later_life(fulfilled, ending, is_devoured, told):
    town = with_a_story(seats=2)
    if fulfilled is not None:
        town.emit(ev.StoryEnded(0, "tale", fulfilled, "boon" if fulfilled else "bane"))
    if is_devoured:
        town.take_away("devoured")
        town.emit(ev.InvestigatorArrived(0, "boxer", "bank", 5, 5))
    town.emit(ev.GameEnded(ending))
    assert [(each.who, each.text) for each in words(town).epilogues()] == [("professor", told)]


def test_a_quarry_of_no_family_is_just_a_monster(scene):
    face = Narrator(language("en"), scene.position).face("story_sixth_round")
    assert "Defeat a monster of toughness 2 or more." in face.rules[1]
