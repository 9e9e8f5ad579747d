"""Asking before a pack replaces another with its id."""

from collections.abc import Callable, Iterator

from babel.dates import format_datetime
from pygame import FRect

from game.games import open_game
from game.pack_format import Pack
from game.pack_format.problems import showable
from game.packs import Installed
from game.session import SaveSummary
from game.session.pack_trial import try_saves_with
from game.text import Language
from game.text.grammar import dotted
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Style
from game.ui.game_cover import covers
from game.ui.game_uis import ui_of
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import Dialog, paragraph

Paragraph = tuple[str, Style]
_WIDTH = 820
_ALARM = theme.BODY.inked(theme.BAD)


def title_of(say: Language, each: Installed) -> str:
    return say.text(each.pack.manifest.name) if each.pack else showable(each.path.name)


def edition_of(say: Language, pack: Pack) -> str:
    return dotted(say("Version {number}", number=pack.manifest.version), pack.manifest.author)


class ReplacePackScene(Scene):
    """Shows what is installed and what arrives, and tries the saves with it, one to a frame."""

    covers_all = False

    def __init__(self, app: App, old: Installed, new: Pack, replace: Callable[[], None]) -> None:
        super().__init__(app)
        self._old, self._new, self._replace = old, new, replace
        self._untried: Iterator[tuple[SaveSummary, bool]] | None = try_saves_with(new)
        self._broken_saves: list[str] = []
        self._dialog = Dialog()

    @property
    def is_busy(self) -> bool:
        return self._untried is not None

    def update(self, seconds: float) -> None:
        if self._untried is None:
            return
        if (tried := next(self._untried, None)) is None:
            self._untried = None
        elif tried[1]:
            self._broken_saves.append(_describe(self.app.say, tried[0]))

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        is_safe = not (self.is_busy or self._broken_saves or self._doubt(say))
        confirm = Button.usual("confirm", say("Replace"), self._confirm, is_safe)
        buttons = [
            Button.usual("back", say("Back"), self.app.pop, not (is_safe or self.is_busy)),
            confirm._replace(click=None) if self.is_busy else confirm,
        ]
        self._dialog.draw(canvas, say("Replace the pack?"), _WIDTH, self._draw_body, buttons)

    def _draw_body(self, canvas: Canvas, room: FRect) -> None:
        for text, style in self._paragraphs(canvas.say):
            paragraph(canvas, room, text, style, gap=6)

    def _paragraphs(self, say: Language) -> Iterator[Paragraph]:
        old, new = self._old, self._new
        edition = edition_of(say, old.pack) if old.pack else say("Cannot be played")
        yield say("Installed now: {pack}", pack=dotted(title_of(say, old), edition)), theme.BODY
        arriving = dotted(say.text(new.manifest.name), edition_of(say, new))
        yield say("To take its place: {pack}", pack=arriving), theme.BODY
        yield self._doubt(say), _ALARM
        if self._broken_saves:
            yield say("Saved games that would stop opening: {n}", n=len(self._broken_saves)), _ALARM
            yield from ((line, theme.SMALL) for line in self._broken_saves)
        if self.is_busy:
            yield say("Trying your saved games with it…"), theme.BODY
        elif not self._broken_saves:
            yield say("No saved game will stop opening."), theme.BODY
        kept = say("The one that is replaced is kept, and “Bring back” restores it.")
        yield kept, theme.SMALL.inked(theme.MIST)

    def _doubt(self, say: Language) -> str:
        """Return why this is not simply the next edition, or nothing if it is."""
        old, new = self._old.pack and self._old.pack.manifest, self._new.manifest
        if old and (old.name, old.author) != (new.name, new.author):
            return say("It has another name or author, and may be a different pack altogether.")
        if old and old.version > new.version:
            return say("It is older than the one that you have.")
        return ""

    def _confirm(self) -> None:
        self.app.pop()
        self._replace()


def _describe(say: Language, save: SaveSummary) -> str:
    """Return a line by which the save can be found on the Load screen."""
    game_ui = ui_of(open_game(save.game, save.packs))
    label = game_ui.label(say, save.progress)
    when = format_datetime(save.modified.astimezone(), "d MMM y, HH:mm", locale=say.code)
    return dotted(save.name or label.title, say(covers()[save.game].title), label.progress, when)
