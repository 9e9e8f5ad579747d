"""Remake the manual's pictures and the README's animation: `python -m tools.make_pictures [NAME]`.

Each is the real window at a real moment: seeded games are played until one has that moment.
"""

import os
import sys
from collections.abc import Callable, Hashable, Iterator
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Vector2

from game.arkham.options import Close, Walk
from game.engine import Seat, Setup, Table
from game.folders import HOME_VARIABLE
from game.heroes.options import HeroesOption
from game.shelf import Session
from game.ui.app import App
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Emblem
from game.ui.launch import open_app
from game.ui.scenes.table import TableScene
from game.ui.table.motion import eased

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
_SIZE, _FILM_SIZE = (1600, 900), (960, 540)
_FRAME, _CLIP_SECONDS, _REACH_FRAMES = 0.08, 8, 7
_SEATS = (Seat(), *[Seat(bot="normal")] * 3)
_ALL_TOWNS = ("dunwich", "innsmouth", "lurker")


class Shot(NamedTuple):
    game: str
    moment: Callable[[Table], object]
    options: tuple[str, ...] = ()
    click: Hashable = None
    language: str = "en"


def _asks(game: str, topic: str, from_round: int) -> Callable[[Table], bool]:
    return lambda table: (
        table.decision.question.topic == topic and table.states[game].round >= from_round
    )


def _walks_among_gates(table: Table) -> bool:
    town, walks = table.states["arkham"], sum(type(each) is Walk for each in table.decision.options)
    return walks > 8 and len(town.gates) >= 3 and len(town.seals) >= 1


def _walks_the_kingdom(table: Table) -> bool:
    is_a_heros = isinstance(table.decision.options[0], HeroesOption)
    return is_a_heros and table.decision.question.topic == "move"


def _meddles(table: Table) -> bool:
    road = table.states["heroes"]
    return _asks("heroes", "react", 3)(table) and road.acting != 0 and bool(road.fight)


def _may_seal(table: Table) -> bool:
    closes = any(type(each) is Close for each in table.decision.options)
    town = table.states["arkham"]
    return closes and town.sheets[0].clues >= 6 and 2 * town.doom <= town.doom_track


SHOTS = {
    "table": Shot("arkham", _walks_among_gates),
    "fight": Shot("arkham", _asks("arkham", "combat", 3)),
    "battle-ru": Shot("arkham", lambda table: table.states["arkham"].waking, language="ru"),
    "three-boards": Shot("arkham", _asks("arkham", "move", 5), _ALL_TOWNS, ("board", "arkham")),
    "dunwich": Shot("arkham", _asks("arkham", "move", 5), _ALL_TOWNS, ("board", "dunwich")),
    "innsmouth": Shot("arkham", _asks("arkham", "move", 5), _ALL_TOWNS, ("board", "innsmouth")),
    "kingdom": Shot("arkham", _walks_the_kingdom, ("kingdom",)),
    "track": Shot("heroes", _asks("heroes", "move", 4)),
    "meddling": Shot("heroes", _meddles),
    "chapter": Shot("saga", lambda table: table.states["saga"].chapter == 3),
}
CLIPS = (Shot("arkham", _may_seal), SHOTS["track"])


def _sit_down(app: App, shot: Shot) -> TableScene:
    for seed in count():
        session = Session.start(shot.game, Setup(_SEATS, shot.options), seed)
        player = session.game.bots["normal"](seed)
        while decision := session.table.decision:
            if session.bot_to_move is not None:
                session.play_bot()
            elif shot.moment(session.table):
                app.push(scene := TableScene(app, session))
                return scene
            else:
                session.choose(player.decide(session.table, decision.seats[0]))
        session.close()
    raise AssertionError


def _picture(app: App) -> Image.Image:
    surface = app.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _take(app: App, shot: Shot | None) -> Image.Image:
    if shot:
        _sit_down(app, shot)
    app.frame(0)
    for spot in app.canvas.hotspots:
        if shot and shot.click == spot.key:
            spot.click()
    for _ in range(30):
        app.frame(0.1)
    return _picture(app)


def _film(app: App, shot: Shot) -> Iterator[Image.Image]:
    """A bot says what the person wants, and a pointer goes there and clicks."""
    session, pointer = _sit_down(app, shot).session, Vector2(app.canvas.box.center)
    player = session.game.bots["normal"](0)

    def frame() -> Image.Image:
        app.frame(_FRAME)
        arrow = Emblem("mdi:cursor-default", (255, 255, 255))
        app.canvas.picture(arrow, around(pointer + Vector2(8, 12), 30))
        return _picture(app).resize(_FILM_SIZE, Image.Resampling.LANCZOS)

    while True:
        yield frame()
        wanted, decision = "go on", app.scenes[-1].moment().decision
        if decision:
            wanted = player.decide(session.table, decision.seats[0])
        spot = next((each for each in app.canvas.hotspots if each.key == wanted), None)
        if spot:
            start = pointer.copy()
            for step in range(1, _REACH_FRAMES + 5):
                pointer.update(start.lerp(spot.box.center, eased(min(1, step / _REACH_FRAMES))))
                yield frame()
            spot.click()
        elif decision:
            session.choose(wanted)


def make(name: str) -> None:
    shot = SHOTS.get(name)
    app = open_app(_SIZE, shot.language if shot else "en")
    path = FOLDER / f"{name}.webp"
    if name == "play":
        clips = (islice(_film(app, each), round(_CLIP_SECONDS / _FRAME)) for each in CLIPS)
        first, *rest = chain.from_iterable(clips)
        first.save(path, save_all=True, append_images=rest, duration=1000 * _FRAME, quality=55)
    else:
        _take(app, shot).save(path, quality=82)
    app.quit()
    app.window.destroy()


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.display.init()
    for name in sys.argv[1:] or ["title", *SHOTS, "play"]:
        with TemporaryDirectory() as os.environ[HOME_VARIABLE]:
            make(name)
        print(name)


if __name__ == "__main__":
    main()
