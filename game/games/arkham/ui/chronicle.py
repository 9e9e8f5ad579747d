"""A game of Arkham Gates at a glance."""

from collections.abc import Sequence

from game.engine import Changed, Record, Setup
from game.games.arkham import events as ev
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.careers import Careers
from game.games.arkham.position import Position
from game.games.arkham.state import ArkhamState
from game.games.arkham.text import Narrator
from game.games.arkham.ui import art
from game.text import Language
from game.ui.drawing import theme
from game.ui.table.chronicle import Account, Chronicle, Mark, Plot, Series, dice_of

_MARKED: dict[type, str | None] = {
    ev.RoundBegan: None,
    ev.BattleRoundBegan: None,
    ev.GateOpened: "gates",
    ev.GateSealed: "seals",
    ev.Collapsed: "stamina",
    ev.TakenAway: "devoured",
    ev.AncientOneWoke: "doom",
}
_PLOTTED = {"doom": (255, 130, 90), "seals": (150, 210, 255), "gates": theme.GOOD}


def chronicle_of(
    catalogue: Catalogue, say: Language, setup: Setup, records: Sequence[Record]
) -> Chronicle:
    state = ArkhamState()
    words = Narrator(say, Position(catalogue, state), setup.seats)
    marks, course, careers = [], [], Careers(state)
    for index, record in enumerate(records):
        if type(record) is not Changed or not isinstance(event := record.event, ev.ArkhamEvent):
            continue
        if type(event) in _MARKED and (line := words.line(event)):
            word = _MARKED[type(event)]
            marks.append(Mark(index, line.text, art.icon(word) if word else None))
        if _ends_a_round(state, event):
            course.append(
                {"doom": state.doom, "seals": len(state.seals), "gates": len(state.gates)}
            )
        careers.note(event)
        event.apply(state)
    series = [
        Series(words.term(word), colour, art.icon(word), [each[word] for each in course])
        for word, colour in _PLOTTED.items()
    ]
    seats = [art.token(sheet.who, sheet.seat) for sheet in state.sheets]
    accounts = [
        Account(art.token(career.who, career.seat), heading, text)
        for career, heading, text in (words.accounts(careers.all) if state.ending else ())
    ]
    plots = [Plot(say("Round by round"), series)]
    return Chronicle(marks, plots, seats, dice_of(records, len(seats)), accounts)


def _ends_a_round(state: ArkhamState, event: ev.ArkhamEvent) -> bool:
    """Return whether the event ends a plotted round. The final battle's are not plotted."""
    is_an_end = isinstance(event, ev.RoundBegan | ev.AncientOneWoke | ev.GameEnded)
    return is_an_end and state.round > 0 and not state.waking
