"""The reference on the screen: the contents beside a page, or in a small window one at a time."""

from pygame import FRect

from game.packs import playable_packs
from game.text.grammar import dotted
from game.text.reference.prose import Address, Section
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, inset
from game.ui.game_cover import covers
from game.ui.input.keyboard import Keystroke
from game.ui.reference.contents import CURSOR, Contents
from game.ui.reference.entries import Entry, Group
from game.ui.reference.library import library_of
from game.ui.reference.page import Page
from game.ui.widgets.buttons import button, icon_button, switch
from game.ui.widgets.fields import field
from game.ui.widgets.panels import panel

_LARGEST = (1340, 1000)
_SIDE_BY_SIDE = 940
"""The least width at which both the contents and a page are shown."""
_CONTENTS = 340
_LINE = 36
_LONGEST_QUERY = 60
_INDEXED_A_FRAME = 8
_STEPS = {"up": -1, "down": 1}


def open_reference(app: App, game: str | None = None) -> None:
    """Open the reference over the current scene, at the first article of that game's rules."""
    if not isinstance(app.scenes[-1], ReferenceScene):
        app.push(ReferenceScene(app, game or next(iter(covers()))))


class ReferenceScene(Scene):
    main_field = "search"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._library = library_of(app.say, playable_packs(app.settings.packs))
        self._query = ""
        self._section: Section = "rules"
        self._pages: list[Page] = []
        """The pages that links have led through. The last is shown."""
        self._is_reading = False
        """Whether the page is shown rather than the contents, where there is room for only one."""
        self._choose_game(game)

    def update(self, seconds: float) -> None:
        """Index a few more entries while the player reads, so that a search need not wait."""
        self._library.index(self._game).take_in(_INDEXED_A_FRAME)

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(covers()[self._game].backdrop, canvas.box)
        is_wide = _is_wide(canvas)
        box = around(canvas.box.center, *_LARGEST).clip(inset(canvas.box, 12 if is_wide else 0))
        panel(canvas, box, corners=30 if is_wide else 0)
        room = inset(box, 24, 18) if is_wide else inset(box, 8)
        head = cut_top(room, _LINE, gap=12 if is_wide else 6)
        close = cut_right(head, _LINE, gap=8)
        if is_wide:
            self._draw_side_by_side(canvas, head, room)
        elif self._is_reading:
            self._draw_back(canvas, cut_left(head, 120, gap=12))
            canvas.write(self._whereabouts(self._pages[-1].entry), head, theme.NAME)
            self._pages[-1].draw(canvas, room)
        else:
            self._draw_games(canvas, head)
            line = cut_top(room, _LINE, gap=6)
            self._draw_search(canvas, cut_left(line, line.width * 0.5, gap=8))
            self._draw_sections(canvas, line)
            self._draw_contents(canvas, room)
        meaning = canvas.say("Close the reference")
        icon_button(canvas, "close", close, "mdi:close", meaning, self.app.pop, ("reference",))

    def back(self) -> None:
        if len(self._pages) > 1:
            self._pages.pop()
        elif self._is_reading and not _is_wide(self.app.canvas):
            self._is_reading = False
        elif self._query:
            self._search("")
        else:
            self.app.pop()

    def catch_key(self, stroke: Keystroke) -> bool:
        """Move through the contents with Up and Down, unless the focus is on something else."""
        canvas = self.app.canvas
        step, focused = _STEPS.get(stroke.command or ""), canvas.input_state.focused
        is_typed = focused == self.main_field and stroke.is_for_typing
        if not step or is_typed:
            return False
        if self._is_reading and not _is_wide(canvas):
            self._pages[-1].scroll(step)
            return True
        return focused in (None, self.main_field, CURSOR) and self._contents.move(step)

    def _draw_side_by_side(self, canvas: Canvas, head: FRect, room: FRect) -> None:
        side = cut_left(room, _CONTENTS, gap=14)
        title = inset(cut_left(head, _CONTENTS, gap=14), 8, 0)
        canvas.write(canvas.say("Reference"), title, theme.HEADING.sized(26))
        back = cut_right(head, 96, gap=8)
        self._draw_games(canvas, cut_left(head, min(head.width, 540)))
        self._draw_search(canvas, cut_top(side, _LINE, gap=8))
        self._draw_sections(canvas, cut_top(side, _LINE, gap=8))
        self._draw_contents(canvas, side)
        if self._pages:
            self._pages[-1].draw(canvas, room)
        if len(self._pages) > 1:
            self._draw_back(canvas, back)

    def _draw_back(self, canvas: Canvas, box: FRect) -> None:
        button(canvas, "back", box, canvas.say("Back"), self.back)

    def _draw_games(self, canvas: Canvas, box: FRect) -> None:
        titles = {name: canvas.say(cover.title) for name, cover in covers().items()}
        switch(canvas, "game", box, titles, self._game, self._choose_game)

    def _draw_search(self, canvas: Canvas, box: FRect) -> None:
        hint = canvas.say("Search the rules and cards")
        field(canvas, "search", box, self._query, hint, self._search, _LONGEST_QUERY)

    def _draw_sections(self, canvas: Canvas, box: FRect) -> None:
        """Draw the sections' tabs, or during a search the number of results."""
        say, sections = canvas.say, self._library.books[self._game].sections
        if self._query.strip():
            button(canvas, "clear", cut_right(box, 110), say("Clear the search"), self._clear)
            found = say("Found: {count}", count=len(self._contents.rows))
            canvas.write(found, inset(box, 8, 0), theme.BODY.inked(theme.MIST))
        elif len(sections) > 1:
            titles = {section: self._title_of(section) for section in sections}
            switch(canvas, "section", box, titles, self._section, self._choose_section)
        else:
            note = say("Its search takes in both games' rules, terms and cards.")
            canvas.write(note, inset(box, 8, 0), theme.SMALL.inked(theme.MIST))

    def _draw_contents(self, canvas: Canvas, box: FRect) -> None:
        if self._contents.rows:
            self._contents.draw(canvas, box, self._pages[-1].entry)
        else:
            nothing = canvas.say("Nothing found. Try fewer words, or another game.")
            canvas.write(nothing, inset(box, 16), theme.PROSE, "centre", top=True)

    def _title_of(self, section: Section) -> str:
        say = self.app.say
        return {"rules": say("Rules"), "terms": say("Terms"), "cards": say("Cards")}[section]

    def _whereabouts(self, entry: Entry) -> str:
        game, section, _ = entry.address
        return dotted(self.app.say(covers()[game].title), self._title_of(section))

    def _found_as(self, entry: Entry) -> str:
        game, section, _ = entry.address
        other_game = "" if game == self._game else self.app.say(covers()[game].title)
        return dotted(other_game, entry.summary or self._title_of(section))

    def _choose_game(self, game: str) -> None:
        self._game, self.skin = game, covers()[game].skin
        is_there = self._section in self._library.books[game].sections
        self._choose_section(self._section if is_there else "rules")

    def _choose_section(self, section: Section) -> None:
        self._section = section
        self._search(self._query)

    def _clear(self) -> None:
        self._search("")

    def _search(self, query: str) -> None:
        """List what the query finds. With no query, list the section and open its first entry."""
        self._query = query
        rows: list[Group | Entry]
        if query.strip():
            rows, caption = [*self._library.index(self._game).find(query)], self._found_as
        else:
            groups = self._library.books[self._game].groups(self._section)
            rows = [*groups] if len(groups) > 1 else [*groups[0].listed()]
            caption = _summary_of
        self._contents = Contents(rows, caption, self._show, self._read)
        self._pages, self._is_reading = [], False
        if rows and isinstance(first := rows[0], Group):
            self._show(first.listed()[0])
            if self._section == "terms":
                self._contents.choose(0)
        elif rows and isinstance(first, Entry):
            self._show(first)

    def _show(self, entry: Entry) -> None:
        self._pages = [Page(self._library, entry, self._follow, self._query)]

    def _read(self, entry: Entry) -> None:
        self._show(entry)
        self._is_reading = True

    def _follow(self, address: Address) -> None:
        if address != self._pages[-1].entry.address:
            self._pages.append(Page(self._library, self._library.entry(address), self._follow))
            self._is_reading = True


def _summary_of(entry: Entry) -> str:
    return entry.summary


def _is_wide(canvas: Canvas) -> bool:
    return canvas.box.width >= _SIDE_BY_SIDE
