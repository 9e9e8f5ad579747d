"""Personal stories and scars at the table: what lies on a sheet and on the map, and epilogues."""

from game.games.arkham.quests import places_to_go
from game.games.arkham.state import Sheet
from game.games.arkham.text import Narrator
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.text import Language
from game.ui.drawing import theme
from game.ui.table.marks import medallion
from game.ui.table.view import Passage


def kept_by(sheet: Sheet) -> list[str]:
    """Return his story and his marks, which lie first among his cards."""
    return [*([sheet.quest.card] if sheet.quest else []), *sheet.marks]


def story_places(context: ViewContext) -> list[tuple[str, int]]:
    """Return each space where a story leads, with its seat. A bot's shows while it is inspected."""
    seats = {*context.moment.setup.people, context.memory.inspected}
    return [
        (space, sheet.seat)
        for sheet in context.state.sheets
        if sheet.quest and sheet.seat in seats
        for space in places_to_go(context.position, sheet)
    ]


def passages(words: Narrator) -> tuple[Passage, ...]:
    return tuple(
        Passage((art.token(each.who, each.seat), art.badge(each.outcome)), each.title, each.text)
        for each in words.epilogues()
    )


def passages_of_a_defeat(say: Language, words: Narrator, ancient_one: str) -> tuple[Passage, ...]:
    """Return the stories under the news of the defeat, so that none reads as a happy ending."""
    told, (headline, _) = passages(words), words.ending()
    text = say("None of you had an afterwards. This is how far your stories had got.")
    news = Passage((medallion(art.ancient_one(ancient_one), theme.DOOM),), headline, text)
    return (news, *told) if told else ()
