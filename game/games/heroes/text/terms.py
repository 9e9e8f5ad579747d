"""The rules' words: the name of each, and what it means in a sentence or two."""

from functools import cache

from game.games.heroes.bargaining import HIGHEST_FEE
from game.games.heroes.cards.moves import MOST_RAGE, MOVES
from game.games.heroes.cards.terms import MOST_DANGER, STANCES, STATS
from game.games.heroes.clash import GUARD_COST, OPENING
from game.games.heroes.fight_odds import SURE_WIN
from game.games.heroes.position import EXPERIENCE_A_LEVEL, ROUND_LIMIT, TRICKS_HELD
from game.games.heroes.power_targets import STRIKE_REACH
from game.games.heroes.rewards import EXPERIENCE_A_MISSING_CARD, FALL_COST
from game.games.heroes.rules.equipment import ARTIFACTS
from game.games.heroes.rules.milestones import TIDINGS_LAST
from game.games.heroes.rules.trade import ITEMS_KEPT
from game.games.heroes.text.term_texts import TERMS
from game.text.glossary import Glossary
from game.text.grammar import signed
from game.text.language import Language
from game.text.wording import Label


def term(say: Language, word: str) -> str:
    return say(TERMS[word][0])


def explain(say: Language, word: str) -> str:
    return say(
        TERMS[word][1],
        fall=FALL_COST,
        instead=EXPERIENCE_A_MISSING_CARD,
        level=EXPERIENCE_A_LEVEL,
        rounds=ROUND_LIMIT,
        kept=ITEMS_KEPT,
        artifacts=ARTIFACTS,
        tricks=TRICKS_HELD,
        danger=MOST_DANGER,
        tidings=TIDINGS_LAST,
        guard=GUARD_COST,
        opening=OPENING,
        sure=round(100 * SURE_WIN),
        reach=STRIKE_REACH,
        fee=HIGHEST_FEE,
        **_figures_of_a_move(word),
    )


def _figures_of_a_move(word: str) -> dict[str, object]:
    move = next((move for name, move in MOVES.items() if name == word), None)
    if move is None:
        return {}
    return {
        "against_strike": signed(move.against_strike),
        "against_press": signed(move.against_press),
        "deals": move.deals,
        "takes": move.takes,
        "rage": move.rage,
        "most_rage": MOST_RAGE,
        "saps": move.saps,
        "mends": move.mends,
    }


_EVERYDAY = (
    "trade",
    "start",
    "round",
    "water",
    "road",
    "move",
    "back",
    "tracks",
    "smoke",
    "glint",
    "offer",
)


@cache
def glossary(say: Language) -> Glossary:
    terms = {word: Label(term(say, word), explain(say, word)) for word in TERMS}
    return Glossary(terms, _EVERYDAY, proper=(*STATS, *STANCES, *MOVES))
