"""Setting a game up: seats, picks, options and seed."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine import Seat, Setup
from game.games import open_game
from game.shelf import Session
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon
from game.ui.front import Gallery, Portrait
from game.ui.fronts import front_of
from game.ui.hands import CONFIRM
from game.ui.scenes.gallery import GalleryScene
from game.ui.scenes.players import PlayerScene
from game.ui.scenes.table import TableScene
from game.ui.table.players import player_button
from game.ui.widgets.buttons import Action, button, button_face, checkbox, icon_button
from game.ui.widgets.fields import field
from game.ui.widgets.panels import dialog
from game.ui.widgets.tips import Note

_BOT = "normal"
_SEED_DIGITS = 9


@dataclass(eq=False)
class _Chair:
    bot: str | None
    name: str = ""
    pick: str | None = None


class NewGameScene(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._front = front_of(game)
        self.skin = app.canvas.skin = self._front.skin
        # Reading the cards and the maps takes a moment, so the click is answered first.
        self._draw_frame(app.canvas)
        app.window.flip()
        self._game = open_game(game)
        self._seat_gallery = self._front.seat_gallery(app.say)
        self._table_gallery = self._front.table_gallery(app.say)
        self._chairs = [_Chair(None), _Chair(_BOT), _Chair(_BOT), _Chair(_BOT)]
        self._pick: str | None = ",".join(self._table_gallery.usual) or None
        self._options: set[str] = set()
        self._seed = ""
        self._rewinds = False

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        room = self._draw_frame(canvas)
        foot = cut_bottom(room, 48, gap=10)
        back, begin = grid(around(foot.center, 520, 48), 2, gap=16)
        rewinds = say("Allow rewinding")
        about = partial(
            Note, rewinds, say("A click on a line of the log takes play back to that turn.")
        )
        checkbox(
            canvas,
            "rewinds",
            cut_left(foot, 270),
            rewinds,
            self._rewinds,
            partial(setattr, self, "_rewinds"),
            about,
        )
        side = cut_right(room, 380, gap=28)
        heading = cut_top(room, 26, gap=6)
        if difficulty := self._front.difficulty(say, len(self._chairs)):
            box = cut_right(heading, 430)
            canvas.offer(Hotspot("difficulty", box.copy(), tip=partial(Note, *difficulty)))
            canvas.write(difficulty.title, box, theme.BODY.inked(theme.GOLD), "right")
        canvas.write(say("Seats, in the order of play"), heading, theme.NAME)
        for chair in self._chairs:
            self._draw_chair(canvas, cut_top(room, 54, gap=7), chair)
        if len(self._chairs) + 1 in self._game.seats:
            box = FRect(room.topleft, (250, 42))
            button(
                canvas,
                "add seat",
                box,
                say("Add a seat"),
                lambda: self._chairs.append(_Chair(_BOT)),
            )
        self._draw_table_picks(canvas, side)
        button(canvas, "back", back, say("Back"), self.app.pop)
        button(canvas, "begin", begin, say("Begin"), self._begin, primary=True, keys=CONFIRM)

    def _draw_frame(self, canvas: Canvas) -> FRect:
        canvas.picture(self._front.backdrop, canvas.box)
        return dialog(canvas, self._front.title(canvas.say), 1160, 690)

    def _draw_chair(self, canvas: Canvas, row: FRect, chair: _Chair) -> None:
        say, number = canvas.say, self._chairs.index(chair)
        portrait = self._seat_gallery.portraits.get(chair.pick or "")
        taken = [other.pick for other in self._chairs if other is not chair]
        browse = partial(
            self._browse, self._seat_gallery, chair.pick, taken, partial(setattr, chair, "pick")
        )
        _draw_pick(canvas, ("seat", number), cut_left(row, 240, gap=10), portrait, browse)
        row = inset(row, 0, 7)
        name = cut_left(row, 180, gap=10)
        field(
            canvas,
            ("name", number),
            name,
            chair.name,
            say("Player's name"),
            partial(setattr, chair, "name"),
        )
        leave = (
            partial(self._chairs.remove, chair)
            if len(self._chairs) - 1 in self._game.seats
            else None
        )
        icon_button(
            canvas,
            ("remove", number),
            cut_right(row, 40, gap=10),
            "mdi:close",
            say("Remove this seat"),
            leave,
        )
        title = portrait.card.title if portrait else say("seat {number}", number=number + 1)
        ask = PlayerScene(
            self.app, title, self._game.bots, chair.bot, partial(setattr, chair, "bot")
        )
        player_button(canvas, ("driver", number), row, chair.bot, partial(self.app.push, ask))

    def _draw_table_picks(self, canvas: Canvas, room: FRect) -> None:
        say, gallery = canvas.say, self._table_gallery
        canvas.write(gallery.title, cut_top(room, 26, gap=6), theme.NAME)
        if gallery.usual:
            self._draw_checklist(canvas, cut_top(room, 44 * len(gallery.portraits), gap=8), gallery)
        else:
            browse = partial(self._browse, gallery, self._pick, [], partial(setattr, self, "_pick"))
            portrait = gallery.portraits.get(self._pick or "")
            _draw_pick(canvas, "table pick", cut_top(room, 84, gap=10), portrait, browse)
        canvas.write(say("Options"), cut_top(room, 26, gap=4), theme.NAME)
        for option in self._game.options:
            name, meaning = self._front.option(say, option)
            toggle = partial(self._toggle, option)
            checkbox(
                canvas,
                option,
                cut_top(room, 28),
                name,
                option in self._options,
                toggle,
                partial(Note, name, meaning),
            )
            note = cut_top(room, 34, gap=2)
            cut_left(note, 34)
            canvas.write(meaning, note, theme.SMALL.inked(theme.MIST), top=True)
        row = cut_bottom(room, 38, gap=2)
        label = cut_left(row, 150)
        promise = say("The same seed and the same moves meet the same luck.")
        canvas.offer(
            Hotspot("about the seed", label.copy(), tip=partial(Note, say("Seed"), promise))
        )
        canvas.write(say("Seed"), label, theme.NAME)
        field(canvas, "seed", row, self._seed, say("Any"), self._type_seed, _SEED_DIGITS)

    def _draw_checklist(self, canvas: Canvas, box: FRect, gallery: Gallery) -> None:
        picked = (self._pick or "").split(",")

        def toggle(name: str, _: bool) -> None:
            """The last one cannot be taken off."""
            kept = (each for each in gallery.portraits if (each in picked) != (each == name))
            self._pick = ",".join(kept) or self._pick

        rows = grid(box, 1, len(gallery.portraits), gap=4)
        for (name, (picture, card, _)), row in zip(gallery.portraits.items(), rows, strict=True):
            canvas.picture(picture, cut_right(row, row.height * 1.6, gap=6))
            checkbox(
                canvas,
                (gallery.pick, name),
                row,
                card.title,
                name in picked,
                partial(toggle, name),
                card.itself,
            )

    def _browse(
        self,
        gallery: Gallery,
        current: str | None,
        taken: list[str | None],
        pick: Callable[[str | None], None],
    ) -> None:
        self.app.push(GalleryScene(self.app, gallery, current, taken, pick))

    def _toggle(self, option: str, _: bool) -> None:
        self._options ^= {option}

    def _type_seed(self, text: str) -> None:
        self._seed = "".join(filter("0123456789".__contains__, text))

    def _begin(self) -> None:
        def picks(gallery: Gallery, pick: str | None) -> dict[str, str]:
            return {gallery.pick: pick} if pick else {}

        seats = tuple(
            Seat(chair.name.strip(), chair.bot, picks(self._seat_gallery, chair.pick))
            for chair in self._chairs
        )
        setup = Setup(
            seats,
            tuple(sorted(self._options)),
            picks(self._table_gallery, self._pick),
            self._rewinds,
        )
        seed = int(self._seed) if self._seed else secrets.randbelow(10**_SEED_DIGITS)
        session = Session.start(self._game.name, setup, seed)
        self.app.pop()
        self.app.push(TableScene(self.app, session, from_the_deal=True))


def _draw_pick(
    canvas: Canvas, key: object, box: FRect, portrait: Portrait | None, browse: Action
) -> None:
    room = inset(box, 4)
    tip = portrait.card.itself if portrait else None
    ink = button_face(canvas, Hotspot(key, box, browse, tip))
    picture = cut_left(room, room.height, gap=12)
    if portrait:
        canvas.picture(portrait.picture, picture)
    else:
        canvas.plate(picture, theme.NIGHT, canvas.skin.raised, radius=4)
        canvas.picture(Icon("mdi:dice-multiple", theme.BRASS), picture.scale_by(0.6))
    canvas.picture(Icon("mdi:chevron-right", ink), around(cut_right(room, 24).center, 12))
    if portrait and portrait.difficulty:
        style = theme.SMALL.inked(theme.GOLD)
        canvas.write(portrait.difficulty.title, cut_bottom(room, 38), style, top=True)
    canvas.write(
        portrait.card.title if portrait else canvas.say("At random"), room, theme.NAME.sized(18)
    )
