"""What each stance and each of a monster's moves does, written from the rules' figures."""

from typing import assert_never

from game.games.heroes.cards.moves import MOVES, MoveName
from game.games.heroes.cards.terms import Stance
from game.games.heroes.clash import GUARD_COST, OPENING
from game.text.grammar import sentences, signed
from game.text.language import Language, phrase

STANCE_NAMES: dict[Stance, str] = {
    "strike": phrase("Strike"),
    "press": phrase("Press"),
    "guard": phrase("Guard"),
}
MOVE_NAMES: dict[MoveName, str] = {
    "swipe": phrase("Swipe"),
    "lunge": phrase("Lunge"),
    "ward": phrase("Ward"),
    "feint": phrase("Feint"),
    "howl": phrase("Howl"),
    "reel": phrase("Reel"),
    "sap": phrase("Sap"),
    "leech": phrase("Leech"),
}


def stance_rule(say: Language, stance: Stance) -> str:
    match stance:
        case "strike":
            return say("A plain round: the higher total deals its damage.")
        case "press":
            return say("Whoever wins the round deals 1 more damage.")
        case "guard":
            return say(
                "{cost} Mana: take 1 less damage. A win deals none, but gives {bonus} Attack "
                "next round.",
                cost=GUARD_COST,
                bonus=signed(OPENING),
            )
        case _:
            assert_never(stance)


def move_rule(say: Language, name: MoveName) -> str:
    move = MOVES[name]
    attacks = (
        (phrase("{n} Attack against a Strike"), move.against_strike),
        (phrase("{n} Attack against a Press"), move.against_press),
    )
    others = (
        (phrase("if it wins, it deals {n} damage"), move.deals and signed(move.deals)),
        (phrase("if it loses, it takes {n} damage"), move.takes and signed(move.takes)),
        (phrase("unless it is hurt, it gains {n} Attack for the fight"), move.rage),
        (phrase("if it hurts you, you lose {n} Mana"), move.saps),
        (phrase("if it hurts you, it recovers {n} Health"), move.mends),
    )
    told = [say(text, n=n) for text, n in others if n]
    told.append(", ".join(say(text, n=signed(n)) for text, n in attacks if n))
    return sentences(told) or say("A plain blow, with no catch.")
