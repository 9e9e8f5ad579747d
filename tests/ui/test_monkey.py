"""Random clicks, keys, controllers and resizes: 4,200, or with GATES_AND_HEROES_FULL=1 100,000."""

from random import Random

import pygame
import pytest

from game.engine import Seat, Setup
from game.games import GAMES
from game.session import Session, list_saves
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from tests.bulk import cases
from tests.ui.playing import go_on_to_a_decision, take

INPUTS = 1000
SIZES = {(1280, 720): 10, (1366, 768): 6, (1280, 1024): 2, (1920, 1080): 1, (2560, 1080): 1}
"""Mostly small, where the layout is tightest and a frame is cheapest."""
TYPED = ["a", "Ж", "7", " ", "{0}", "%s", "\N{GAME DIE}", "-1", "long " * 50]
COMMON_KEYS = [getattr(pygame, f"KSCAN_{name}") for name in ("TAB", "RETURN", "SPACE", "1", "2")]
PADS = (0, 0, 1, 2)
COMMON_BUTTONS = [
    getattr(pygame, f"CONTROLLER_BUTTON_{name}")
    for name in ("A", "A", "X", "DPAD_RIGHT", "DPAD_DOWN", "RIGHTSHOULDER")
]


@pytest.fixture(autouse=True)
def fenced_in(tmp_path, monkeypatch):
    """Whatever it exports stays in the test's folder."""
    for name in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "pasted")
    monkeypatch.chdir(tmp_path)


class Monkey:
    def __init__(self, window, seed):
        self.window, self.random = window, Random(seed)

    def act(self):
        deeds = {
            self.click_a_control: 48,
            self.click_anywhere: 12,
            self.press_a_key: 26,
            self.press_a_button: 16,
            self.tilt_a_stick: 4,
            self.plug: 1,
            self.point: 5,
            self.drag: 3,
            self.turn_the_wheel: 3,
            self.type: 2,
            self.resize: 1,
        }
        self.random.choices(list(deeds), deeds.values())[0]()
        if self.window.app.scenes and self.random.random() < 0.3:
            self.window.wait(self.random.choice([0.05, 0.4, 3]))

    def pixel(self):
        return tuple(map(self.random.randrange, self.window.app.window.size))

    def click_a_control(self):
        """A piece that has been panned off the board is out of reach."""
        spots = (spot for spot in self.window.app.canvas.hotspots if spot.click)
        if keys := [it.key for it in spots if it.box.height or self.window.lists_over(it)]:
            self.window.scroll_to(key := self.random.choice(keys))
            if self.window.find(key):  # the bots may have ended the game meanwhile
                self.window.click(key)

    def click_anywhere(self):
        self.window.click_at(self.pixel())

    def press_a_key(self):
        rare = range(pygame.KSCAN_A, pygame.KSCAN_KP_PERIOD + 1)
        key = self.random.choice(self.random.choice([COMMON_KEYS, rare]))
        self.window.press(key, self.random.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL]))

    def press_a_button(self):
        any_button = range(pygame.CONTROLLER_BUTTON_MAX)
        button = self.random.choice(self.random.choice([COMMON_BUTTONS, any_button]))
        self.window.press_button(button, self.random.choice(PADS), self.random.random() < 0.15)

    def tilt_a_stick(self):
        """It may be left tilted while other things happen."""
        axis, pad = self.random.randrange(pygame.CONTROLLER_AXIS_MAX), self.random.choice(PADS)
        self.window.tilt(axis, self.random.uniform(-1, 1), pad)
        if self.window.app.scenes and self.random.random() < 0.8:
            self.window.wait(0.6, frames=2)
            self.window.tilt(axis, 0, pad)

    def plug(self):
        """One that is added has gone again before it can be opened."""
        self.window.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=self.random.choice(PADS))
        self.window.post(pygame.CONTROLLERDEVICEADDED, device_index=9)
        self.window.wait(0)

    def point(self):
        self.window.post(pygame.MOUSEMOTION, pos=self.pixel(), rel=(0, 0), buttons=(0, 0, 0))
        self.window.wait(1, frames=2)

    def drag(self):
        self.window.drag(self.pixel(), self.pixel())

    def turn_the_wheel(self):
        turn = self.random.choice([-5, -1, 0.3, 5])
        self.window.post(pygame.MOUSEWHEEL, x=0, y=int(turn), precise_y=turn)
        self.point()

    def type(self):
        self.window.type(self.random.choice(TYPED))

    def resize(self):
        self.window.resize(self.random.choices(list(SIZES), SIZES.values())[0])


def sit_down(window, random):
    seats = [Seat(), *(Seat(bot=random.choice([None, "easy", "normal"])) for _ in range(3))]
    setup = Setup(tuple(seats[: random.randint(1, 4)]), rewinds=True)
    session = Session.start(random.choice(sorted(GAMES)), setup, random.randrange(1000))
    window.app.push(TableScene(window.app, session, from_the_deal=True))
    window.wait(0)


def find_the_way_on(window):
    """A game in hand takes another move, and Escape and the menu lead back to the title."""
    has_moved = False
    window.post(pygame.WINDOWFOCUSLOST)  # which lets go of the sticks
    window.press(pygame.KSCAN_F9)  # and a key puts the screen's keyboard away
    for _ in range(30):
        if type(window.scene) is TitleScene:
            return
        if window.find("warning"):
            window.click("warning")
        elif type(window.scene) is TableScene and not has_moved:
            has_moved = True
            make_a_move(window)
        elif window.find("title"):
            window.click("title")
        else:
            window.press(pygame.KSCAN_ESCAPE)
    raise AssertionError(f"there is no way out of {window.app.scenes}")


def make_a_move(window):
    if window.session.setup.people and (decision := go_on_to_a_decision(window)):
        bot = window.session.game.bots["normal"](0)
        take(window, bot.decide(window.session.table, decision.seats[0]), on_the_board=False)


@pytest.mark.sample
@pytest.mark.parametrize(
    ("seed", "inputs"), [(101, INPUTS // 5), *((seed, INPUTS) for seed in cases(4, 100))]
)
def test_no_run_of_inputs_raises_or_reaches_a_dead_end(open_window, monkeypatch, seed, inputs):
    """Three runs in four begin at a table, and return to one whenever they stray to the title."""
    random = Random(seed)
    monkeypatch.setattr("secrets.randbelow", Random(seed).randrange)
    settings = {
        "text_size": random.choice([100, 100, 150, 200]),
        "speed": random.choice(["normal", "instant"]),
    }
    window = open_window(language=random.choice(["en", "ru"]), **settings)
    monkey = Monkey(window, seed)
    for _ in range(inputs):
        if not window.app.scenes:
            window = monkey.window = open_window()
        if seed % 4 and type(window.scene) is TitleScene:
            sit_down(window, random)
        monkey.act()
        if window.app.scenes and not window.scene.is_busy:
            assert any(spot.click for spot in window.app.canvas.hotspots)
    if window.app.scenes:
        find_the_way_on(window)
    assert [save.error for save in list_saves() if save.error] == []
