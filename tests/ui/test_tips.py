"""Each term and icon on the table explains itself, in the glossary's words."""

import re
import shutil
from collections import defaultdict
from pathlib import Path

import pygame
import pytest
from pygame import Vector2

from game.engine import Seat, Setup
from game.games.arkham.text.explanations import glossary
from game.text import language
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.pictures import Emblem, Icon, Stack
from game.ui.reference.library import library_of
from game.ui.scenes.opening import open_save
from game.ui.widgets.tips import Note, Terms
from tests.ui.legibility import faults_in
from tests.ui.playing import about, play, sit_down_at

SAVES = Path(__file__).parents[2] / "saves" / "format-1"


class Inspector:
    """Notes every picture and text of the table as it is drawn, and then points at each."""

    def __init__(self, window, monkeypatch):
        self.window, self.faults, self.explained = window, set(), set()
        self._meanings = defaultdict(dict)
        for term in library_of(language("en"), ()).entries("saga", "terms"):
            for sign in filter(None, (term.picture, term.title.casefold())):
                self._meanings[sign][term.summary] = term.address.name
        self._drawn = []
        for name in ("picture", "write"):
            monkeypatch.setattr(Canvas, name, self._noting(getattr(Canvas, name)))
        monkeypatch.setattr(Canvas, "paste", self._noting_a_sketch(Canvas.paste))

    def _noting_a_sketch(self, paste):
        def noted(canvas, *more):
            first = len(canvas.writings)
            paste(canvas, *more)
            pasted = canvas.writings[first:]
            self._drawn += [(each.text, each.box, len(canvas.hotspots)) for each in pasted]

        return noted

    def _noting(self, draw):
        def noted(canvas, thing, box, *more, **options):
            taken = draw(canvas, thing, box, *more, **options) or box
            is_the_window = canvas is self.window.app.canvas
            if is_the_window and canvas.surface.get_clip().contains(canvas.pixel_box(taken)):
                self._drawn.append((thing, taken.copy(), len(canvas.hotspots)))
            return taken

        return noted

    def look(self):
        self._drawn.clear()
        self.window.app.canvas.kept.clear()  # so that no panel is shown from a still
        self.window.wait(0)
        regions, bar = self.window.scene.regions, self.window.scene.bar_box
        for thing, box, drawn_after in self._drawn:
            is_in_the_bar = box.centery > bar.top
            if is_in_the_bar or not any(region.collidepoint(box.center) for region in regions):
                continue
            for sign, point in self._signs(thing, box):
                if not self._is_hidden(point, drawn_after):
                    self._point_at(sign, point)

    def _signs(self, thing, box):
        """The icon in a badge, or each of the terms in "Mage · level 2"."""
        if isinstance(thing, str):
            for part in re.finditer("[^·]+", thing):
                across = (part.start() + part.end()) / 2 / len(thing)
                word = re.sub(r"[\d+−]", "", part[0]).strip().casefold()
                if word in self._meanings:
                    guess = Vector2(box.left + box.width * across, box.centery)
                    yield word, self._icon_for(word, box) or guess
        elif thing in self._meanings or isinstance(thing, Icon | Emblem):
            yield thing, Vector2(box.center)
        elif isinstance(thing, Stack) and thing.layers[-1].x == 0.5:
            yield from self._signs(thing.layers[-1].picture, box)

    def _icon_for(self, word, line):
        """Where the word stands, in a line that draws it as an icon."""
        glosses = (each for spot in self.window.app.canvas.hotspots for each in spot.glosses)
        for box, tip in (each for each in glosses if line.collidepoint(each[0].center)):
            if [each.title.casefold() for each in getattr(tip(), "terms", ())] == [word]:
                return Vector2(box.center)
        return None

    def _is_hidden(self, point, drawn_after):
        later = self.window.app.canvas.hotspots[drawn_after:]
        return any((it.solid or it.tip) and it.box.collidepoint(point) for it in later)

    def _point_at(self, sign, point):
        spots = reversed(self.window.app.canvas.hotspots)
        spot = next(each for each in spots if each.box.collidepoint(point)).at(point)
        tip, meanings = spot.tip and spot.tip(), self._meanings.get(sign, {})
        tip = Note(*map(" ".join, zip(*tip.terms, strict=True))) if type(tip) is Terms else tip
        body = tip.body if isinstance(tip, Note) else " ".join(tip.rules) if tip else ""
        told = {word for meaning, word in meanings.items() if meaning in body}
        self.explained |= told
        is_its_name = body and isinstance(sign, str) and tip.title.casefold().startswith(sign)
        if not (told or is_its_name if meanings else tip):
            self.faults.add((sign, spot.key))


@pytest.fixture
def inspector(window, monkeypatch):
    window.app.change_settings(speed="instant")
    return Inspector(window, monkeypatch)


def go_on(inspector, decisions):
    left = iter(range(decisions, -1, -1))
    play(inspector.window, lambda _: not next(left), look=inspector.look, on_the_board=False)


@pytest.mark.parametrize(
    ("save", "some_words"),
    [
        ("arkham-mid-fight", {"doom", "sanity", "first", "focus", "fight", "toughness"}),
        ("arkham-final-battle", {"doom"}),
        ("arkham-in-trade", {"money"}),
        ("arkham-in-the-kingdom", {"clues", "health"}),
        ("heroes-mid-fight", {"health", "mana", "goal", "round", "clash", "attack"}),
        ("heroes-in-trade", {"trade", "experience"}),
        ("saga-by-night", {"terror"}),
    ],
)
def test_every_term_and_icon_has_its_tip(inspector, home, save, some_words):
    open_save(inspector.window.app, Path(shutil.copy(SAVES / f"{save}.jsonl", home)))
    inspector.window.wait(0)
    while inspector.window.find("warning"):  # the cards have been edited since
        inspector.window.click("warning")
    go_on(inspector, decisions=6)
    assert not inspector.faults, inspector.faults
    assert some_words <= inspector.explained


def test_so_has_each_of_the_extra_boards_and_strange_gates(inspector):
    setup = Setup((Seat(), Seat(bot="normal")), ("lurker", "dunwich", "innsmouth"))
    sit_down_at(inspector.window, "arkham", setup, lambda table: table.states["arkham"].martial_law)
    go_on(inspector, decisions=2)
    assert not inspector.faults, inspector.faults
    assert {"town_track", "raid", "martial_law"} <= inspector.explained


def test_a_word_on_something_else_has_its_own_tip_and_lets_the_click_through(window):
    setup = Setup((Seat(),), ("dunwich",))
    sit_down_at(window, "arkham", setup, lambda table: about("move")(table.decision))
    box, _ = window.find(("board", "dunwich")).glosses[-1]
    window.click_at(box.center)
    assert window.find(("space", "sentinel_hill"))
    window.post(pygame.MOUSEMOTION, pos=box.move(1, 0).center, rel=(1, 0), buttons=(0, 0, 0))
    window.wait(1, frames=2)
    assert window.texts[-2] == "Town track"


def at_the_first_move(window):
    setup = Setup((Seat(),), picks={"ancient_one": "yig"})
    sit_down_at(window, "arkham", setup, lambda table: about("move")(table.decision))


def test_the_keyboard_reaches_the_tip_of_a_word(window):
    at_the_first_move(window)
    meaning = glossary(language("en")).terms["round"].detail
    window.press(pygame.KSCAN_TAB)
    seen = set()
    for key in [pygame.KSCAN_UP] * 12 + [pygame.KSCAN_LEFT, pygame.KSCAN_UP] * 12:
        window.press(key, pygame.KMOD_SHIFT)
        window.wait(0.4)
        seen.update(window.texts)
    assert meaning in seen


@pytest.mark.parametrize("code", ["en", "ru"])
def test_an_enlarged_card_explains_its_terms_to_one_who_lingers(open_window, code):
    window = open_window(language=code)
    at_the_first_move(window)
    meaning = glossary(language(code)).terms["unstable"].detail
    window.point_at(next(it.key for it in window.app.canvas.hotspots if "in play" in str(it.key)))
    window.wait(0.5)
    assert meaning not in window.texts
    window.wait(1.5)
    assert meaning in window.texts
    assert not list(faults_in(window.app.canvas))
