"""A game against a hard bot, played only by looking at the screen and taking its hints."""

import json
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pygame
from pygame import Rect, Surface

from game.engine import Chosen, Seat, Setup
from game.folders import HOME_VARIABLE
from game.session import Session, read_game
from game.ui.drawing.theme import HINT
from tools.desktops.screen import Screen, running
from tools.desktops.stand_ins import Desktop
from tools.desktops.waiting import TrialFailed, wait_until

_SEATS = (Seat(name="Аня 李 🎲"), Seat(bot="hard"))
_GOLD, _GOLD_SPREAD = (214, 175, 92), (20, 18, 12)
_FINISHED = b'"finished":true'


def deal(home: Path, game: str, language: str) -> Path:
    """Write the settings and a new game. The home variable must already name that folder."""
    picks = {"adventures": "kolobok"} if game == "heroes" else {}
    with closing(Session.start(game, Setup(_SEATS, picks=picks), seed=7)) as session:
        settings = {"language": language, "speed": "instant", "pause_before_rolls": False}
        (home / "settings.json").write_text(json.dumps(settings), "utf-8")
        return session.path


def play(desktop: Desktop, save: Path, pictures: Path, least_hints: float) -> str:
    """Play until so many hints are taken and a bot has needed its worker, or else to the end.

    Return what happened, in a line. Raises TrialFailed.
    """
    screen, home = desktop.screen, save.parent.parent

    def photograph(name: str) -> None:
        pygame.image.save(screen.picture(), pictures / f"{name}.png")

    with running(desktop.command, desktop.environment) as game:
        try:
            wait_until("the title screen", lambda: _gold_button(screen.picture()))
            photograph("title")
            screen.click(*wait_until("Continue", lambda: _gold_button(screen.picture())).center)
            hints = 0
            while (hints < least_hints or not _workers(desktop)) and _take_a_hint(screen, save):
                hints += 1
                if hints == 3:
                    photograph("table")
            workers = _workers(desktop)
            screen.press("alt+Return")
            wait_until("full screen", lambda: _is_full_screen(home))
            time.sleep(2)
        finally:
            photograph("last")
        if game.poll() is not None or (home / "reports").exists():
            raise TrialFailed(f"the game has failed: see {home}")
    if not workers:
        raise TrialFailed("the bots had no worker")
    wait_until("the workers to end with the game", lambda: not _workers(desktop))
    table = read_game(save).table
    moves = sum(type(each) is Chosen and each.option.seat == 1 for each in table.records)
    if not (hints and moves):
        raise TrialFailed(f"{hints} hints were taken, and the bot made {moves} moves")
    ending = f"ended: {table.outcome.reason}" if table.outcome else "stopped"
    return f"{hints} hints clicked, {moves} moves by the hard bot, {ending}"


def _take_a_hint(screen: Screen, save: Path) -> bool:
    """Return False if the game ends first."""

    def find_the_card() -> Rect | bool | None:
        if _FINISHED in save.read_bytes():
            return True
        screen.press("h")
        time.sleep(0.3)
        card = _hint_card(screen.picture())
        if not card and _gold_button(screen.picture()):
            screen.press("Return")  # past a card that waits to be read
        return card

    card = wait_until("a hint", find_the_card)
    if not isinstance(card, Rect):
        return False
    length = save.stat().st_size

    def click_the_card() -> bool:
        screen.click(card.centerx, card.top + card.width // 6)  # in vain while the bot thinks
        time.sleep(0.2)
        return save.stat().st_size != length

    return wait_until("a click on the hint to be played", click_the_card)


def _gold_button(picture: Surface) -> Rect | None:
    patches = pygame.mask.from_threshold(picture, _GOLD, _GOLD_SPREAD).get_bounding_rects()
    wide = (each for each in patches if each.width > picture.width / 8 and each.height > 10)
    return next(wide, None)


def _hint_card(picture: Surface) -> Rect | None:
    """Return its top edge, at the foot of the log."""
    edges = pygame.mask.from_threshold(picture, HINT, (8, 8, 8)).get_bounding_rects()
    width = picture.width
    wide = (each for each in edges if each.left > width * 0.7 and each.width > width / 8)
    return next((each for each in wide if each.top < picture.height * 0.75), None)


def _is_full_screen(home: Path) -> bool:
    return bool(json.loads((home / "settings.json").read_bytes()).get("fullscreen"))


def _workers(desktop: Desktop) -> list[psutil.Process]:
    """Find them by their environment, since under Wine they are not the game's children."""
    home, found = desktop.environment[HOME_VARIABLE], []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            is_a_worker = "--multiprocessing-fork" in " ".join(process.cmdline())
            if is_a_worker and process.environ().get(HOME_VARIABLE) == home:
                found.append(process)
    return found
