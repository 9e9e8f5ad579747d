"""Remake the manual's pictures and the README's animation: `python -m tools.make_pictures [NAME]`.

Each is the real window at a real moment: seeded games are played until one has that moment.
"""

import os
import sys
from collections.abc import Callable, Hashable, Iterator
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, cast

import pygame
from PIL import Image
from pygame import Vector2

from game.engine import Decision, Seat, Setup, Table
from game.folders import HOME_VARIABLE
from game.games.arkham.options import Close, Walk
from game.games.arkham.state import ArkhamState
from game.games.heroes.options import HeroesOption
from game.games.heroes.state import HeroesState
from game.games.saga.chapters import saga_of
from game.session import Session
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
    moment: Callable[[Table, Decision], object]
    options: tuple[str, ...] = ()
    click: Hashable = None
    language: str = "en"


def _town(table: Table) -> ArkhamState:
    return cast(ArkhamState, table.states["arkham"])


def _road(table: Table) -> HeroesState:
    return cast(HeroesState, table.states["heroes"])


def _asks(topic: str, from_round: int) -> Callable[[Table, Decision], bool]:
    def is_due(table: Table, decision: Decision) -> bool:
        state = _town(table) if "arkham" in table.states else _road(table)
        return decision.question.topic == topic and state.round >= from_round

    return is_due


def _walks_among_gates(table: Table, decision: Decision) -> bool:
    town, walks = _town(table), sum(type(each) is Walk for each in decision.options)
    return 5 < walks < 14 and len(town.gates) >= 3 and 2 * town.doom <= town.doom_track


def _walks_the_kingdom(_: Table, decision: Decision) -> bool:
    return isinstance(decision.options[0], HeroesOption) and decision.question.topic == "move"


def _meddles(table: Table, decision: Decision) -> bool:
    road = _road(table)
    return _asks("react", 3)(table, decision) and road.acting != 0 and bool(road.fight)


def _may_seal(table: Table, decision: Decision) -> bool:
    town, closes = _town(table), any(type(each) is Close for each in decision.options)
    return closes and town.sheets[0].clues >= 6 and 2 * town.doom <= town.doom_track


SHOTS = {
    "table": Shot("arkham", _walks_among_gates),
    "fight": Shot("arkham", _asks("combat", 3)),
    "battle-ru": Shot("arkham", lambda table, _: _town(table).waking, language="ru"),
    "three-boards": Shot("arkham", _asks("move", 5), _ALL_TOWNS, ("board", "arkham")),
    "dunwich": Shot("arkham", _asks("move", 5), _ALL_TOWNS, ("board", "dunwich")),
    "innsmouth": Shot("arkham", _asks("move", 5), _ALL_TOWNS, ("board", "innsmouth")),
    "kingdom": Shot("arkham", _walks_the_kingdom, ("kingdom",)),
    "track": Shot("heroes", _asks("move", 4)),
    "meddling": Shot("heroes", _meddles),
    "chapter": Shot("saga", lambda table, _: saga_of(table.states).chapter == 3),
}
CLIPS = (Shot("arkham", _may_seal), SHOTS["track"])


def _sit_down(app: App, shot: Shot) -> TableScene:
    for seed in count():
        session = Session.start(shot.game, Setup(_SEATS, shot.options), seed)
        player = session.game.bots["normal"](seed)
        while decision := session.table.decision:
            if session.bot_to_move is not None:
                session.play_bot()
            elif shot.moment(session.table, decision):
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
        if shot and shot.click == spot.key and spot.click:
            spot.click()
    for _ in range(30):
        app.frame(0.1)
    return _picture(app)


def _film(app: App, shot: Shot) -> Iterator[Image.Image]:
    """A bot says what the person wants, and a pointer goes there and clicks."""
    scene, pointer = _sit_down(app, shot), Vector2(app.canvas.box.center)
    session = scene.session
    player = session.game.bots["normal"](0)

    def frame() -> Image.Image:
        app.frame(_FRAME)
        arrow = Emblem("mdi:cursor-default", (255, 255, 255))
        app.canvas.picture(arrow, around(pointer + Vector2(8, 12), 30))
        return _picture(app).resize(_FILM_SIZE, Image.Resampling.LANCZOS)

    while True:
        yield frame()
        decision = scene.moment().decision
        option = player.decide(session.table, decision.seats[0]) if decision else None
        wanted = option or "go on"
        spot = next((each for each in app.canvas.hotspots if each.key == wanted), None)
        if spot and spot.click:
            start = pointer.copy()
            for step in range(1, _REACH_FRAMES + 5):
                pointer.update(start.lerp(spot.box.center, eased(min(1, step / _REACH_FRAMES))))
                yield frame()
            spot.click()
        elif option:
            session.choose(option)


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
