"""How each hero fares, for the recap."""

from collections.abc import Sequence

from game.heroes.position import Position
from game.text.heroes import Narrator
from game.ui.table.view import Character, Standing, Standings


def standings_of(position: Position, words: Narrator, characters: Sequence[Character]) -> Standings:
    found: Standings = {}
    for sheet, character in zip(position.state.sheets, characters, strict=True):
        figures = {
            "level": sheet.level,
            "experience": sheet.experience,
            "health": position.health(sheet),
        }
        cards = (*sheet.trophies, sheet.companion, *sheet.equipped, *sheet.inventory)
        found[sheet.seat] = Standing(
            character,
            {words.term(word): count for word, count in figures.items()},
            words.sector(sheet.space) if sheet.space else "",
            [words.name(card) for card in cards if card],
            sheet.space,
        )
    return found
