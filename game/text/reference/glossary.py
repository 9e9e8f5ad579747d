"""Every word that a game's tips explain, and the few that they take as read."""

from collections.abc import Mapping

from game.text.arkham import explanations as arkham
from game.text.arkham.terms import TERMS as ARKHAM_TERMS
from game.text.heroes import terms as heroes
from game.text.language import Language, phrase
from game.text.wording import Label

_MORE_OF_ARKHAM = {
    "first": (
        phrase("First player"),
        phrase("Acts first in every phase, and decides for the team."),
    ),
    "cup": (
        phrase("The cup"),
        phrase("All the monsters that are not in play. New ones are drawn from it at random."),
    ),
    "unstable": (
        phrase("Unstable location"),
        phrase("Gates open here, and one that is closed here can be sealed."),
    ),
    "surge": (
        phrase("Monster surge"),
        phrase("A gate is due where one is open already, and monsters pour out of every gate."),
    ),
    "closed": (
        phrase("Closed doors"),
        phrase("Nobody can enter this location, and whoever was inside is put out in the street."),
    ),
    "headline": (phrase("Headline"), phrase("A Mythos card whose news happens once.")),
    "environment": (
        phrase("Environment"),
        phrase("A Mythos card that stays in force until the next Environment replaces it."),
    ),
    "rumor": (
        phrase("Rumor"),
        phrase("A Mythos card with a task and a deadline. Its mark shows where the task is done."),
    ),
}
_MORE_OF_HEROES = {
    "goal": (
        phrase("The adventure's goal"),
        phrase("It marks the cards that the goal needs, and a hero who has only to reach Start."),
    ),
    "sack": (
        phrase("Dropped items"),
        phrase("They lie in a sector until a hero picks them up there, on his own turn."),
    ),
    "start": (
        phrase("Start"),
        phrase("Heroes set out from here, and return when they fall. Passing it makes them whole."),
    ),
}


def arkham_terms(say: Language) -> dict[str, Label]:
    told = {
        word: Label(say(name), arkham.explain(say, word)) for word, name in ARKHAM_TERMS.items()
    }
    return _translated(say, _MORE_OF_ARKHAM) | told


def heroes_terms(say: Language) -> dict[str, Label]:
    told = {word: Label(heroes.term(say, word), heroes.explain(say, word)) for word in heroes.TERMS}
    return _translated(say, _MORE_OF_HEROES) | told


def _translated(say: Language, terms: Mapping[str, tuple[str, str]]) -> dict[str, Label]:
    return {word: Label(say(name), say(meaning)) for word, (name, meaning) in terms.items()}
