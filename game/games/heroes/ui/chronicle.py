"""A campaign of Hero of Heroes at a glance."""

from collections.abc import Sequence

from game.engine import Changed, Record, Setup
from game.games.heroes import events as ev
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.position import Position
from game.games.heroes.state import HeroesState
from game.games.heroes.text import Narrator
from game.games.heroes.ui.card_art import icon, token
from game.text import Language
from game.ui.drawing import theme
from game.ui.drawing.pictures import Icon, Picture
from game.ui.table.chronicle import Chronicle, Mark, Plot, Series, dice_of

_MARKED: dict[type, str | None] = {
    ev.RoundBegan: None,
    ev.LevelGained: "level",
    ev.TalentTaken: "talent",
    ev.Fell: "fall",
    ev.AdventureEnded: "goal",
}


def chronicle_of(
    catalogue: Catalogue, say: Language, setup: Setup, records: Sequence[Record]
) -> Chronicle:
    state = HeroesState()
    words = Narrator(say, Position(catalogue, state), setup.seats)
    marks, levels, glories = [], [], []
    won = [0] * len(setup.seats)
    for index, record in enumerate(records):
        if type(record) is not Changed or not isinstance(event := record.event, ev.HeroesEvent):
            continue
        if type(event) in _MARKED and (line := words.line(event)):
            word = _MARKED[type(event)]
            marks.append(Mark(index, line.text, _icon(word)))
        event.apply(state)
        if isinstance(event, ev.GloryChanged):
            won[event.seat] += max(0, event.amount)
        if isinstance(event, ev.RoundBegan) or state.is_over:
            levels.append([sheet.level for sheet in state.sheets])
            glories.append(won.copy())
    seats = [token(sheet.who, sheet.seat) for sheet in state.sheets]

    def plot(title: str, rounds: list[list[int]]) -> Plot:
        series = [
            Series(words.who(seat), theme.SEAT_COLOURS[seat], picture, [it[seat] for it in rounds])
            for seat, picture in enumerate(seats)
        ]
        return Plot(title, series)

    plots = [plot(say("Levels, round by round"), levels)]
    if any(won):
        plots.append(plot(say("Glory won, round by round"), glories))
    return Chronicle(marks, plots, seats, dice_of(records, len(seats)))


def _icon(word: str | None) -> Picture | None:
    if word == "fall":
        return Icon("mdi:heart-broken", theme.BAD)
    return icon(word) if word else None
