"""How hard a game is, going by how often `normal` bots have won it."""

import json
from functools import cache

from game.folders import ASSETS
from game.text import Language
from game.text.language import phrase
from game.text.wording import Label
from game.ui.table.bar import percent

FILE = ASSETS / "difficulty.json"
_GRADES = (
    (0.75, phrase("Gentle")),
    (0.5, phrase("A fair fight")),
    (0.25, phrase("Hard going")),
    (0, phrase("Brutal")),
)


def for_seats(say: Language, seats: int) -> Label | None:
    method = say("Measured with this many seats, any Ancient One and no options.")
    return _graded(say, "seats", str(seats), method)


def for_ancient_one(say: Language, name: str) -> Label | None:
    return _graded(say, "ancient_ones", name, say("Measured with four seats and no options."))


def _graded(say: Language, table: str, row: str, method: str) -> Label | None:
    wins, games = measurements().get(table, {}).get(row, (0, 0))
    if not games:
        return None
    grade = next(words for least, words in _GRADES if wins / games >= least)
    title = say("{grade}: normal bots win {share}", grade=say(grade), share=percent(wins / games))
    count = say("Games won: {wins} of {games}.", wins=wins, games=games)
    return Label(title, f"{method} {count}")


@cache
def measurements() -> dict[str, dict[str, tuple[int, int]]]:
    """Wins and games, by the number of seats and by the Ancient One."""
    return dict(json.loads(FILE.read_bytes())) if FILE.exists() else {}
