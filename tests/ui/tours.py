"""Walks through the window that between them pass every scene. Each names its stops."""

import errno
import re
import shutil
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game.engine import Seat, Setup
from game.folders import packs_folder, saves_folder
from game.games import GAMES, open_game
from game.games.saga.events import ChapterBegan
from game.packs import open_pack
from game.saves import SUFFIX
from game.session import Session, read_game
from game.text import language_names
from game.ui.crashes import guarded_frame
from game.ui.game_cover import introductions
from game.ui.lessons.leaving import LessonEndScene
from game.ui.scenes.languages import LanguagesScene
from game.ui.scenes.opening import open_save, watch_save
from game.ui.scenes.replay import ScreenshotScene
from game.ui.scenes.table import TableScene
from tests.ui.playing import go_on_to_a_decision
from tests.ui.seams import events_in

EXAMPLE = Path(__file__).parents[2] / "examples" / "turnip"
NAME = "Константин Константинович"


def full_table(game):
    bots = [Seat(bot="normal")] * (max(open_game(game).seats) - 1)
    picks = {"adventures": "kolobok"} if game == "heroes" else {}
    return Setup((Seat(NAME), *bots), picks=picks)


@cache
def _played_out(game):
    with closing(Session.start(game, full_table(game), seed=3)) as session:
        table, bot = session.table, session.game.bots["normal"](0)
        while table.decision:
            table.choose(bot.decide(table, table.decision.seats[0]))
        session.change_seat(0, session.setup.seats[0])  # it writes the file
    content = session.path.read_bytes()
    session.path.unlink()
    return content


def finished(game):
    path, content = saves_folder() / f"{game}{SUFFIX}", _played_out(game)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    return path


def sit_down(window, game):
    session = Session.start(game, full_table(game), seed=3)
    window.app.push(TableScene(window.app, session))
    window.wait(0)


def clicks(window, *keys):
    for key in keys:
        window.click(key)
        yield key


def browsing(window):
    """Past the card of each portrait in a gallery. The last is picked."""
    keys = [spot.key for spot in window.app.canvas.hotspots if "'portrait'" in str(spot.key)]
    for key in keys:
        window.scroll_to(key)
        window.point_at(key)
        yield key
    window.click(keys[-1])
    yield "picked"


def page(window, name):
    """A large window shows all the pages at once."""
    if window.find(("page", name)):
        window.click(("page", name))


def title(window):
    yield "with no save"
    yield from clicks(window, "quick", "back", "learn", "back")
    Session.start("saga", full_table("saga"), seed=3).close()
    yield from clicks(window, "quick", "back")


def settings(window):
    yield from clicks(window, "settings", ("page", "display"), ("page", "controller"))
    yield from clicks(window, ("page", "keys"), ("key", "skip"))
    for scancode in (pygame.KSCAN_TAB, pygame.KSCAN_PAGEDOWN):
        window.press(scancode)
        yield f"key {scancode}"


def controllers(window):
    """With two of them, at a table of as many people as there can be."""
    setup = Setup(tuple(Seat(f"{NAME} {number}") for number in range(8)))
    window.app.push(TableScene(window.app, Session.start("arkham", setup, 3)))
    for pad in (0, 1):
        window.press_button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, pad)
        yield f"controller {pad}"
    window.press_button(pygame.CONTROLLER_BUTTON_B, 1)
    window.press_button(pygame.CONTROLLER_BUTTON_START, 1)
    yield "menu"


def languages(window):
    """The list is offered only when more languages are installed than a row can hold."""
    window.app.push(LanguagesScene(window.app, language_names()))
    yield "list"


def setting_up(window, game):
    yield from clicks(window, game)
    while window.find("add seat"):
        window.click("add seat")
    yield from clicks(window, ("driver", 1), ("player", "random"), ("seat", 0))
    yield from browsing(window)
    page(window, "game")
    yield "the game"
    if window.find("table pick"):
        yield from clicks(window, "table pick")
        yield from browsing(window)
    if window.find(("twists", "nightingale")):
        yield from clicks(window, ("twists", "nightingale"))
        yield from browsing(window)


def saves(window):
    yield from clicks(window, "load", "import", "back")
    window.click("back")
    paths = [finished(game) for game in GAMES]
    (saves_folder() / f"1{SUFFIX}").write_text("rubbish")
    yield from clicks(window, "load", ("name", paths[0]), "back", ("delete", paths[1]), "import")
    window.type("?")
    yield from clicks(window, "confirm")


def namesake_of(pack, folder):
    """A copy with the pack's id, another author, and none of its cards' ids."""
    copy = shutil.copytree(pack, folder / pack.name)
    for path in [*copy.rglob("*.toml"), *copy.rglob("*.tmx")]:
        text = re.sub("author = .*", 'author = "1001"', path.read_text("utf-8"))
        path.write_text(text.replace("__", "__new_"), "utf-8")
        path.rename(path.with_name(path.name.replace("__", "__new_")))
    return copy


def packs(window):
    yield from clicks(window, "packs", "install", "back")
    window.post(pygame.DROPFILE, file=str(EXAMPLE))
    window.wait(0)
    yield "installed"
    tale = Setup((Seat(),), picks={"adventures": "turnip__tale"})
    Session.start("heroes", tale, 1, [open_pack(EXAMPLE)]).close()
    with TemporaryDirectory() as mail:
        window.post(pygame.DROPFILE, file=str(namesake_of(EXAMPLE, Path(mail))))
        window.wait(0, frames=3)
        yield "another with its id"
        yield from clicks(window, "confirm")
    (packs_folder() / "1945").mkdir()
    window.app.change_settings(packs=["1812", "1945"])
    yield from clicks(window, "back", "heroes", "back")
    window.app.change_settings(packs=["1812"])
    yield from clicks(window, "heroes", "packs")


def table(window, game):
    sit_down(window, game)
    go_on_to_a_decision(window)
    yield "the first decision"
    if window.find("close"):
        window.click("close")
    for pane in ("seats", "sheet", "log", "board"):
        if window.find(("pane", pane)):
            yield from clicks(window, ("pane", pane))


def menu(window):
    sit_down(window, "arkham")
    yield from clicks(window, "menu", "seats", ("driver", 7), "back", "back", "export", "back")


def mishaps(window):
    sit_down(window, "heroes")
    scene = window.scene
    with patch("game.saves.disk.append", side_effect=OSError(errno.ENOSPC, "")):
        window.session.change_seat(0, Seat())
        window.session.take_notices()
        yield from clicks(window, "menu", "quit", "back")
        scene.draw = lambda _: 1 / 0
        guarded_frame(window.app, 0)
    window.wait(0)
    yield "the apology"


def ending(window, game):
    open_save(window.app, finished(game))
    window.wait(0)
    yield "the end"
    if window.find("onwards"):
        yield from clicks(window, "onwards")
    yield from clicks(window, ("page", "course"), ("page", "dice"))


def replay(window, game):
    watch_save(window.app, path := finished(game))
    window.wait(0)
    yield from clicks(window, ("timeline", 100))
    window.app.push(ScreenshotScene(window.app, read_game(path), None))
    window.wait(0)
    yield "a still"


def chapters(window):
    watch_save(window.app, finished("saga"))
    for at, event in events_in(window.scene.records, ChapterBegan):
        window.scene.show_after(at + 1)
        window.wait(0)
        yield f"chapter {event.number}"
        for key in (("leaf", "story"), ("leaf", "legacy"), ("pane", "sheet"), ("pane", "board")):
            if window.find(key):
                yield from clicks(window, key)


def lesson(window, game):
    yield from clicks(window, "learn", ("game", game), "menu", "resume")
    window.app.push(LessonEndScene(window.app, introductions()[game].load_lesson()))
    window.wait(0)
    yield "the farewell"


def reference(window):
    yield from clicks(window, "reference")
    rows = (spot for spot in window.app.canvas.hotspots if "'row'" in str(spot.key))
    yield from clicks(window, next(rows).key)
