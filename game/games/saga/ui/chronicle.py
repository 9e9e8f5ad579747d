"""The chronicle of a game that passes between Arkham and the road."""

from collections.abc import Iterator, Sequence

from game.engine import Changed, Record, Setup, State
from game.games.arkham.cards.catalogue import Catalogue as TownCatalogue
from game.games.arkham.position import Position as Town
from game.games.arkham.rules.table import STATE as TOWN
from game.games.arkham.state import ArkhamState
from game.games.arkham.ui import art
from game.games.heroes.cards.catalogue import Catalogue as RoadCatalogue
from game.games.heroes.events import VisitorArrived
from game.games.heroes.position import Position as Road
from game.games.heroes.rules.table import STATE as ROAD
from game.games.heroes.state import HeroesState
from game.games.heroes.ui.card_art import cover, token
from game.games.saga.events import ChapterBegan, NightEnded
from game.games.saga.text import chapters, trips
from game.games.saga.text.cast import Cast
from game.text import Language
from game.ui.drawing import theme
from game.ui.table.chronicle import Mark
from game.ui.table.marks import medallion


def nights_of(records: Sequence[Record]) -> Iterator[tuple[str, Sequence[Record]]]:
    """Yield each finished night of a saga: its Ancient One, and its records."""
    start = 0
    for index, record in enumerate(records):
        match record:
            case Changed(_, ChapterBegan()):
                start = index
            case Changed(_, NightEnded(night=night)):
                yield night.ancient_one, records[start:index]


def chapter_marks(
    town: TownCatalogue, road: RoadCatalogue, say: Language, setup: Setup, records: Sequence[Record]
) -> list[Mark]:
    """Return a mark wherever a chapter begins, or a visitor sets out."""
    cast = Cast(say, Town(town, ArkhamState()), Road(road, HeroesState()), setup.seats)
    states: dict[str, State] = {TOWN: cast.town.state, ROAD: cast.road.state}
    marks = []
    for index, record in enumerate(records):
        if type(record) is not Changed:
            continue
        event = record.event
        if isinstance(event, ChapterBegan):
            picture = (cover if event.number % 2 else art.ancient_one)(event.subject)
            heading = chapters.heading(cast, event.number, event.subject)
            marks.append(Mark(index, heading, medallion(picture, theme.GOLD)))
        elif isinstance(event, VisitorArrived) and (line := trips.line(cast, event)):
            marks.append(Mark(index, line.text, token(event.who, event.seat)))
        if record.state in states:
            event.apply(states[record.state])
    return marks
