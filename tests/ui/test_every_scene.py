"""Every scene, in both languages and the tightest windows, with the least and the largest text."""

import pkgutil
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest
from pygame import FRect

import game.ui
from game.games import GAMES
from game.text import BUILT_IN_LANGUAGES
from game.ui.app import Scene
from game.ui.display import SMALLEST_WINDOW
from game.ui.drawing.theme import BODY
from game.ui.game_cover import introductions
from tests.ui import tours
from tests.ui.legibility import faults_in


def for_each(games, tour, scenes):
    return {f"{tour.__name__} {each}": (partial(tour, game=each), scenes) for each in games}


TOURS = {
    "title": (tours.title, {"TitleScene", "WhichGameScene"}),
    "settings": (tours.settings, {"SettingsScene"}),
    "controllers": (tours.controllers, {"ControllerScene"}),
    "languages": (tours.languages, {"LanguagesScene"}),
    "saves": (tours.saves, {"LoadScene", "QuestionScene"}),
    "packs": (tours.packs, {"PacksScene", "ReplacePackScene", "LeftOutScene"}),
    "menu": (tours.menu, {"MenuScene", "SeatsScene"}),
    "mishaps": (tours.mishaps, {"_UnsavedWarning", "_CrashNotice"}),
    "chapters": (tours.chapters, {"ReplayScene"}),
    "reference": (tours.reference, {"ReferenceScene"}),
    **for_each(GAMES, tours.setting_up, {"NewGameScene", "PickerScene", "PlayerScene"}),
    **for_each(GAMES, tours.table, {"TableScene"}),
    **for_each(introductions(), tours.replay, {"ReplayScene", "ScreenshotScene"}),
    **for_each(introductions(), tours.lesson, {"LessonScene", "LessonMenu", "LessonEndScene"}),
    **for_each(introductions(), tours.ending, {"EndingScene"}),
    **for_each(["saga"], tours.ending, {"EndingScene", "EpilogueScene"}),
}
"""Each with the scenes that it must be seen to draw."""
WINDOWS = [*((each, (1280, 720)) for each in BUILT_IN_LANGUAGES), ("ru", SMALLEST_WINDOW)]
"""The first size has the fewest points across, and the last the fewest pixels."""
ABSTRACT = {"BaseTableScene"}


def scenes_under(kind):
    for each in kind.__subclasses__():
        if each.__module__.startswith("game."):
            yield each.__name__
        yield from scenes_under(each)


def faults_throughout(window, folders):
    """Every list is read from its top to its end."""
    yield from faults_in(window.app.canvas, folders)
    for spot in window.app.canvas.hotspots:
        if spot.key == "gallery":
            continue  # the tour passes each of its rows
        if spot.scroll and not spot.is_a_map and window.find((spot.key, "bar")):
            spot.scroll(10_000, None)
            before = None
            while (window.wait(0) or window.find((spot.key, "bar")).box) != before:
                before = window.find((spot.key, "bar")).box
                yield from faults_in(window.app.canvas, folders)
                spot.scroll(-spot.box.height / 60, None)


@pytest.mark.sample(cases=5)
@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize(("language", "size"), WINDOWS, ids=str)
@pytest.mark.parametrize("name", TOURS)
def test_all_is_legible(open_window, home, name, language, size, text_size):
    window = open_window(size, language, text_size=text_size, speed="instant")
    (tour, promised), drawn, faults = TOURS[name], set(), {}
    for stop in tour(window):
        window.wait(0)  # a frame finds what is pointed at, and the next shows it
        drawn.add(type(window.scene).__name__)
        faults |= dict.fromkeys(faults_throughout(window, [home, Path.home()]), stop)
    assert faults == {}
    assert promised <= drawn


@pytest.mark.sample
def test_no_scene_is_left_out():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    toured = ABSTRACT.union(*(scenes for _, scenes in TOURS.values()))
    assert sorted(scenes_under(Scene)) == sorted(toured)


class Scrawl(Scene):
    def __init__(self, app, writings):
        super().__init__(app)
        self.writings = writings

    def draw(self, canvas):
        for text, box in self.writings:
            canvas.write(text, FRect(box), BODY)


@pytest.mark.parametrize(
    ("writings", "fault"),
    [
        ([("Врата открыты", (600, 0, 200, 20))], "clipped"),
        ([("Врата открыты, и сквозь них лезут монстры", (0, 0, 60, 14))], "cut short"),
        ([("Врата", (0, 0, 99, 20)), ("Печать", (9, 4, 99, 20))], "overlap"),
        ([("Врата 門", (0, 0, 99, 20))], "no glyph"),
        ([("Gates", (0, 0, 99, 20))], "not in Russian"),
    ],
)
def test_each_check_can_fail(open_window, writings, fault):
    window = open_window(language="ru", text_size=200)
    window.app.push(Scrawl(window.app, writings))
    window.wait(0)
    [found] = faults_throughout(window, [])
    assert found.startswith(fault)
