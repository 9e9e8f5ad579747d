"""The arrows walk the board itself, and reach all that is on offer there."""

from random import Random

import pygame
import pytest
from pygame import FRect, Vector2

from game.engine import Chosen, Decision
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Drive, PickMonster, Walk
from game.games.arkham.questions import MakeRoom
from game.games.heroes.options import Walk as RoadWalk
from game.ui.input.targets import BOARDS_APART, Target, TargetKey, next_target
from tests.games.arkham.staging import Town, arkhams_own
from tests.ui.driver import KeyboardDriver
from tests.ui.late_positions import sit_down_in, sit_down_late

ARROWS = {
    pygame.KSCAN_LEFT: Vector2(-1, 0),
    pygame.KSCAN_RIGHT: Vector2(1, 0),
    pygame.KSCAN_UP: Vector2(0, -1),
    pygame.KSCAN_DOWN: Vector2(0, 1),
}


def presses_from(targets, start):
    """The arrows that lead from one target to each that can be reached."""
    found, queue = {start.key: ()}, [start]
    for here in queue:
        for arrow, way in ARROWS.items():
            if (there := next_target(targets, here, way)) and there.key not in found:
                found[there.key] = (*found[here.key], arrow)
                queue.append(there)
    return found


def focused(window):
    return window.app.input.focus(window.app.canvas)


def walk_to(window, key):
    if not focused(window):
        window.press(pygame.KSCAN_RIGHT)
    targets = [spot for spot in window.app.canvas.hotspots if isinstance(spot, Target)]
    for arrow in presses_from(targets, focused(window))[key]:
        window.press(arrow)
    window.wait(2, frames=2)
    assert focused(window).key == key


def team(seats=1, options=()):
    box = open_box()
    return Town(seats=arkhams_own(box)[:seats], options=options, box=box)


def test_every_target_can_be_reached_from_every_other_however_they_lie():
    luck = Random(0)
    places = [(x + town * BOARDS_APART, y) for town in range(3) for x in range(6) for y in range(6)]
    for _ in range(300):
        chosen = luck.sample(places[: luck.choice((36, 108))], luck.randint(2, 14))
        targets = [Target(place, FRect(), on_table=Vector2(place)) for place in chosen]
        assert all(len(presses_from(targets, each)) == len(targets) for each in targets)


@pytest.mark.parametrize("text_size", [100, 200])
def test_the_arrows_bring_each_destination_into_sight_in_any_town_and_enter_takes_it(
    open_window, text_size
):
    window = open_window(driver=KeyboardDriver, text_size=text_size)
    town = team(options=("dunwich", "innsmouth"))
    town.place("train_station")
    town.have(money=5)
    table = sit_down_in(window, town)
    walks = [each for each in table.decision.options if isinstance(each, Walk | Drive)]
    assert {town.state.spaces[it.space].board for it in walks} == {"arkham", "dunwich", "innsmouth"}
    for walk in walks:
        walk_to(window, TargetKey(walk.space))
        assert focused(window).box.contains(window.find(("space", walk.space)).box.inflate(-2, -2))
        assert "The way is clear." in window.texts[-1]
    length = len(table.records)
    window.press(pygame.KSCAN_RETURN)
    assert table.records[length] == Chosen(walks[-1])


def test_the_first_arrow_steps_that_way_from_where_he_stands(window):
    town = team()
    town.place("downtown")
    for arrow, space in ((pygame.KSCAN_LEFT, "northside"), (pygame.KSCAN_UP, "asylum")):
        sit_down_in(window, town)
        window.press(arrow)
        assert focused(window).key == TargetKey(space)


def test_the_arrows_leave_the_board_for_the_bar_and_come_back(window):
    sit_down_in(window, team())
    while not focused(window) or isinstance(focused(window), Target):
        window.press(pygame.KSCAN_DOWN)
    for _ in range(3):
        if not isinstance(focused(window), Target):
            window.press(pygame.KSCAN_UP)
    assert isinstance(focused(window), Target)
    window.press(pygame.KSCAN_TAB)
    assert not isinstance(focused(window), Target)


def test_a_monster_that_is_to_be_picked_is_reached_even_in_a_crowd(window, monkeypatch):
    town = team()
    kinds = list(dict.fromkeys(town.state.piles["cup"]))
    numbers = [
        town.monster(kind, at) for kind, at in zip(kinds, ["woods"] * 3 + ["sky"], strict=False)
    ]
    table, taken = sit_down_in(window, town), []
    options = tuple(PickMonster(0, number) for number in numbers)
    table.decision = Decision(MakeRoom(0), options)
    monkeypatch.setattr(window.scene, "choose", taken.append)
    window.wait(0)
    for number in numbers:
        walk_to(window, TargetKey(town.state.monsters[number].space, ("monster", number)))
        window.press(pygame.KSCAN_RETURN)
    assert tuple(taken) == options


@pytest.mark.parametrize("seed", range(3))
def test_the_arrows_reach_each_sector_on_offer(window, seed):
    table = sit_down_late(window, "heroes", 3, (), seed)
    walks = [each for each in table.decision.options if isinstance(each, RoadWalk)]
    for walk in walks:
        walk_to(window, TargetKey(walk.space))
    length = len(table.records)
    window.press(pygame.KSCAN_RETURN)
    assert table.records[length] == Chosen(walks[-1])
