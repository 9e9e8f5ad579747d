"""The packs that players have made: what each adds, what is wrong with it, and which are on."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game import folders
from game.pack_format import MANIFEST, ContentError, Pack, Problem, Text
from game.pack_format.problems import ArchiveProblem, showable
from game.packs import Installed, displaced_by, install_pack, last_replaced, list_packs, open_pack
from game.text import Language
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.pictures import Icon
from game.ui.drawing.portraits import forget_portraits
from game.ui.game_cover import covers
from game.ui.scenes.paths import ask_for_a_path
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.replace_pack import Paragraph, ReplacePackScene, edition_of, title_of
from game.ui.widgets.buttons import button, button_face, checkbox
from game.ui.widgets.panels import cut_foot, dialog, paragraph, spacing
from game.ui.widgets.scrolling import Scroller

_ROW = 64
_MOST_PROBLEMS = 50


class PacksScene(Scene):
    covers_all = False

    def __init__(self, app: App, shown: Path | None = None) -> None:
        super().__init__(app)
        self._list, self._page = Scroller("packs"), Scroller("about the pack")
        self._shown = shown
        self._news = ""
        self._refused: Installed | None = None
        self._read_folder()

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        room, gap = dialog(canvas, say("Packs"), 1160, 690), spacing(canvas).gap
        foot = cut_foot(canvas, room)
        width = min(190, foot.width / 5)
        button(canvas, "back", cut_left(foot, width, gap), say("Back"), self.app.pop)
        button(
            canvas, "install", cut_left(foot, width, gap + 4), say("Install…"), self._ask_for_one
        )
        if earlier := self._earlier.get(self._shown):
            restore = partial(self.install, earlier)
            button(canvas, "restore", cut_left(foot, width, gap + 4), say("Bring back"), restore)
        where = say("Packs are kept in {path}", path=showable(str(folders.packs_folder())))
        style = theme.BODY.inked(theme.GOLD) if self._news else theme.SMALL.inked(theme.MIST)
        canvas.write(self._news or where, foot, style, abridged=True)
        shown = self._refused or next((it for it in self._packs if it.path == self._shown), None)
        if shown is None:
            note = say(
                "A pack adds adventures, heroes, investigators, cards or worlds. "
                "To install one, drop its zip or its folder on this window."
            )
            canvas.write(
                note, inset(room, room.width / 6, 0), theme.PROSE.inked(theme.MIST), "centre"
            )
            return
        if self._packs:
            self._draw_list(canvas, cut_left(room, min(420, room.width * 0.48), gap), shown)
        self._draw_page(canvas, room, shown)

    def install(self, path: Path) -> None:
        """Install a pack, once the player has agreed to replace any other with its id."""
        try:
            pack = open_pack(path)
        except ContentError as error:
            self._refuse(path, error)
            return
        if old := displaced_by(pack):
            self._show(old.path)
            self.app.push(ReplacePackScene(self.app, old, pack, partial(self._copy_in, path)))
        else:
            self._copy_in(path)

    def _copy_in(self, path: Path) -> None:
        """Install a pack and enable it, since it is installed in order to be played."""
        try:
            pack = install_pack(path)
        except ContentError as error:
            self._refuse(path, error)
            return
        self._enable(pack.id, True)
        self._show(next((each.path for each in self._packs if each.pack == pack), None))
        self._news = self.app.say("Installed")

    def _refuse(self, path: Path, error: ContentError) -> None:
        self._show(None)
        self._refused = Installed(path, None, error.problems)

    def _draw_list(self, canvas: Canvas, box: FRect, shown: Installed) -> None:
        say = canvas.say
        hint = say("New games are dealt with the ticked packs. A saved game keeps its own.")
        canvas.write(hint, cut_bottom(box, 36, gap=4), theme.SMALL.inked(theme.MIST))
        near = box.inflate(0, 2 * _ROW)  # the keyboard steps on to a row that is out of sight
        with self._list.view(canvas, box, _ROW * len(self._packs)) as rows:
            for each in self._packs:
                if (row := cut_top(rows, _ROW - 6, gap=6)).colliderect(near):
                    self._draw_row(canvas, row, each, each is shown)

    def _draw_row(self, canvas: Canvas, row: FRect, each: Installed, is_shown: bool) -> None:
        say, pack = canvas.say, each.pack
        tick = inset(cut_left(row, 34, gap=4), 0, 15)
        if (is_on := each.id in self.app.settings.packs) or not each.problems:
            checkbox(canvas, ("enable", each.path), tick, "", is_on, partial(self._enable, each.id))
        button_face(canvas, Hotspot(each.path, row.copy(), partial(self._show, each.path)))
        if is_shown:
            canvas.plate(row, theme.with_alpha(theme.GOLD, 40), theme.GOLD)
        room = inset(row, 12, 6)
        if each.problems:
            canvas.picture(Icon("mdi:alert", theme.BAD), inset(cut_right(room, 26, gap=8), 0, 10))
        canvas.write(title_of(say, each), cut_top(room, 26), theme.NAME.sized(18), abridged=True)
        caption = edition_of(say, pack) if pack and not each.problems else say("Cannot be played")
        canvas.write(caption, room, theme.SMALL.inked(theme.MIST), abridged=True)

    def _draw_page(self, canvas: Canvas, box: FRect, shown: Installed) -> None:
        def paragraphs(canvas: Canvas, room: FRect) -> None:
            for text, style in _paragraphs(canvas.say, shown, shown is self._refused):
                paragraph(canvas, room, text, style, gap=10)

        self._page.draw(canvas, box, paragraphs)

    def _read_folder(self) -> None:
        forget_portraits()
        self._packs = list_packs(self.app.settings.packs)
        self._earlier: dict[Path | None, Path | None] = {
            each.path: last_replaced(each.id) for each in self._packs if each.pack
        }
        if all(each.path != self._shown for each in self._packs):
            self._shown = next((each.path for each in self._packs), None)

    def _show(self, path: Path | None) -> None:
        self._shown, self._refused, self._news = path, None, ""
        self._page.go_home()

    def _enable(self, name: str, is_on: bool) -> None:
        others = set(self.app.settings.packs) - {name}
        self.app.change_settings(packs=sorted(others | {name} if is_on else others))
        self._read_folder()

    def _ask_for_one(self) -> None:
        say = self.app.say
        message = say("Drop a pack's zip or folder on the window, or type its path.")
        ask_for_a_path(self.app, say("Install"), message, self.install)


def install_dropped_pack(app: App, path: Path, is_playing: bool) -> None:
    """Open the Packs screen and install a pack. A game that is being played stays open beneath."""
    is_asking = isinstance(app.scenes[-1], QuestionScene | ReplacePackScene)
    if is_asking and isinstance(app.scenes[-2], PacksScene):
        app.pop()
    if not isinstance(scene := app.scenes[-1], PacksScene):
        if not is_playing:
            app.pop_to_title()
        app.push(scene := PacksScene(app))
    scene.install(path)


def _paragraphs(say: Language, each: Installed, is_refused: bool) -> Iterator[Paragraph]:
    yield title_of(say, each), theme.HEADING
    if each.pack and each.pack.manifest.about:
        yield say.text(each.pack.manifest.about), theme.PROSE
    if each.is_missing:
        yield say("It is ticked, but is no longer installed."), theme.BODY.inked(theme.BAD)
        yield say("Install it again, or untick it."), theme.BODY
    elif each.problems:
        verdict = say("It cannot be played until its author mends it.")
        yield (say("It was not installed.") if is_refused else verdict), theme.BODY.inked(theme.BAD)
        yield " ".join(dict.fromkeys(_gist(say, problem) for problem in each.problems)), theme.BODY
        yield from _details(say, each.problems)
    elif each.pack:
        yield from ((line, theme.BODY) for line in _contents(say, each.pack))
        if each.flaws:
            flawed = say("It can be played, but not all in it may be as its author meant.")
            yield flawed, theme.BODY.inked(theme.GOLD)
            yield from _details(say, each.flaws)


def _details(say: Language, problems: tuple[Problem, ...]) -> Iterator[Paragraph]:
    yield say("The details, for its author:"), theme.SMALL.inked(theme.MIST)
    yield from ((str(problem)[:500], theme.SMALL) for problem in problems[:_MOST_PROBLEMS])
    if more := problems[_MOST_PROBLEMS:]:
        yield say("More problems: {count}", count=len(more)), theme.BODY.inked(theme.BAD)


def _gist(say: Language, problem: Problem) -> str:
    """Return a problem in a sentence of the player's language, judged by the file that it names."""
    if isinstance(problem, ArchiveProblem):
        return say("The game cannot unpack this archive. Unpack it, and install what is inside.")
    file = str(problem).partition(": ")[0].lower()
    if file == MANIFEST and not problem.message.startswith("is missing"):
        return say("Its description has a mistake, or is meant for a newer version of the game.")
    if file != MANIFEST and file.endswith((".toml", ".toml.txt")):
        return say("There are mistakes in its cards.")
    if file.endswith((".tmx", ".tsx", ".tmj")):
        return say("One of its maps is missing or has a mistake.")
    if file.endswith((".png", ".jpg", ".jpeg", ".webp")):
        return say("One of its pictures is damaged, too large or wrongly named.")
    return say("It is missing, empty, damaged or too large, or is not a pack at all.")


def _contents(say: Language, pack: Pack) -> Iterator[str]:
    for cover in covers().values():
        for section, title in cover.named_sections.items():
            if entries := pack.sections.get(section):
                names = (say.text(Text.model_validate(each["name"])) for each in entries.values())
                yield f"{say(title)}: {', '.join(names)}"
    for cover in covers().values():
        if count := sum(len(pack.names(section)) for section in cover.counted_sections):
            yield say("Cards for {game}: {count}", game=say(cover.title), count=count)
