"""How the town and each investigator fare, for the recap."""

from collections.abc import Sequence

from game.arkham.cards.terms import RESOURCES
from game.arkham.position import Position
from game.text import Language
from game.text.arkham import Narrator
from game.ui.drawing import theme
from game.ui.drawing.pictures import Image
from game.ui.table.marks import medallion
from game.ui.table.view import Character, Standing, Standings


def standings_of(
    say: Language, position: Position, words: Narrator, characters: Sequence[Character]
) -> Standings:
    state = position.state
    tracks = {
        "doom": state.doom,
        "terror": state.terror,
        "gates": len(state.gates),
        "seals": len(state.seals),
        "monsters": position.monsters_at_large,
    }
    town = Character(medallion(Image("screens/icon"), theme.DOOM), say("The town"))
    figures = {words.term(word): count for word, count in tracks.items()}
    found: Standings = {None: Standing(town, figures)}
    for sheet, character in zip(state.sheets, characters, strict=True):
        found[sheet.seat] = Standing(
            character,
            {words.term(each): getattr(sheet, each) for each in RESOURCES},
            words.term(sheet.absence) if sheet.absence else words.name(sheet.space),
            [*map(words.name, sheet.cards), *map(words.term, sheet.statuses)],
        )
    return found
