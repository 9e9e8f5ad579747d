"""What a card asks about a hero, as a statement that can follow "if"."""

from typing import assert_never

from game.games.heroes.cards.conditions import Condition, HasAtLeast, IsOfClass, IsSo
from game.games.heroes.cards.terms import HeroClass
from game.games.heroes.text.terms import term
from game.text.grammar import lower, one_of
from game.text.language import Language, phrase
from game.text.voice import Verb


def stated(say: Language, condition: Condition, of_another: bool = False) -> str:
    match condition:
        case IsOfClass():
            verb = phrase("you are a {kind}"), phrase("they are a {kind}")
            return say(verb[of_another], kind=classes(say, condition.of))
        case HasAtLeast(what="level"):
            verb = phrase("your level is {n} or more"), phrase("their level is {n} or more")
            return say(verb[of_another], n=condition.at_least)
        case HasAtLeast():
            verb = phrase("you have {what}"), phrase("they have {what}")
            return say(verb[of_another], what=_holding(say, condition))
        case IsSo():
            return say(_status(condition)[of_another])
        case _:
            assert_never(condition)


def classes(say: Language, kinds: tuple[HeroClass, ...]) -> str:
    return one_of(say, [lower(term(say, kind)) for kind in kinds])


def _holding(say: Language, condition: HasAtLeast) -> str:
    n = condition.at_least
    match what := condition.what:
        case "level" | "health" | "mana" | "experience" | "glory":
            return say("{n} {what} or more", n=n, what=term(say, what))
        case "companion":
            return say.within("held", "a companion")
        case "trophies":
            one, many = say.within("held", "a Trophy"), phrase("at least {n} Trophies")
        case "tricks":
            one, many = say.within("held", "a Trick"), phrase("at least {n} Tricks")
        case "weapon":
            one, many = say.within("held", "a weapon"), phrase("at least {n} weapons")
        case "armour":
            one, many = say.within("held", "armour"), phrase("at least {n} pieces of armour")
        case "artifact":
            one, many = say.within("held", "an artifact"), phrase("at least {n} artifacts")
        case "potion":
            one, many = say.within("held", "a potion"), phrase("at least {n} potions")
        case "legendary":
            one, many = (
                say.within("held", "a legendary item"),
                phrase("at least {n} legendary items"),
            )
        case _:
            assert_never(what)
    return one if n == 1 else say(many, n=n)


def _status(condition: IsSo) -> Verb:
    match condition.test:
        case "wounded":
            return phrase("you are wounded"), phrase("they are wounded")
        case "unhurt":
            return phrase("you are unhurt"), phrase("they are unhurt")
        case "at_last_gasp":
            return phrase("you are down to 1 Health"), phrase("they are down to 1 Health")
        case "leading":
            return phrase("you are the strongest hero"), phrase("they are the strongest hero")
        case "trailing":
            return phrase("you are the weakest hero"), phrase("they are the weakest hero")
        case _:
            assert_never(condition.test)
