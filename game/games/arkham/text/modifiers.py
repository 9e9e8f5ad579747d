"""What a card changes while it is in play."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, assert_never

from game.games.arkham.cards import modifiers as mod
from game.games.arkham.cards.conditions import IsAt
from game.games.arkham.cards.terms import SKILLS
from game.games.arkham.text.amounts import counted, moves
from game.games.arkham.text.conditions import stated, where
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import family_genitive, genitive, term
from game.text.grammar import all_of, quoted, sentence, sentences, signed
from game.text.language import Language, phrase

_NOUNS: dict[type, str] = {
    mod.ReduceLoss: "vital",
    mod.ChangeMonsters: "family",
    mod.Ignore: "ability",
    mod.CloseLocation: "location",
}
_SPARED = {
    "delayed": (phrase("you are never delayed"), phrase("nobody can be delayed")),
    "arrested": (phrase("you cannot be arrested"), phrase("nobody can be arrested")),
    "cursed": (phrase("you cannot be cursed"), phrase("nobody can be cursed")),
    "blessed": (phrase("you cannot be blessed"), phrase("nobody can be blessed")),
}
_FORBIDDEN = {
    "sealing": (phrase("you cannot seal gates"), phrase("nobody can seal a gate")),
    "casting": (phrase("you cannot cast spells"), phrase("nobody can cast spells")),
    "two_hands": (
        phrase("you have only one hand for weapons and spells"),
        phrase("everybody has only one hand for weapons and spells"),
    ),
    "trading": (phrase("you cannot trade"), phrase("nobody can trade")),
}


def modifiers(names: Names, changes: Sequence[mod.Modifier], *, everybody: bool) -> list[str]:
    """Return the modifiers' text, with a paragraph for each condition that they hold under."""
    say = names.say
    told = []
    for when, run in groupby(changes, key=lambda change: change.when):
        texts = [_modifier(names, list(alike), everybody) for _, alike in groupby(run, _likeness)]
        if when is None:
            told.append(sentences(texts))
            continue
        if isinstance(when, IsAt):
            lead = where(names, when.zone)
        else:
            lead = say("while {condition}", condition=stated(names, when))
        told.append(sentence(f"{lead}: {'; '.join(texts)}"))
    return told


def _likeness(change: mod.Modifier) -> object:
    """Return a key that neighbours share if they differ in one noun, and so share a sentence."""
    noun = _NOUNS.get(type(change))
    return vars(change) | {noun: None} if noun else object()


def _modifier(names: Names, alike: list[mod.Modifier], everybody: bool) -> str:
    say, change = names.say, alike[0]

    def listed(word: Callable[[Any], str]) -> str:
        return all_of(say, [word(getattr(each, _NOUNS[type(change)])) for each in alike])

    match change:
        case mod.Bonus():
            return _bonus(say, change)
        case mod.ClueDie():
            kind = genitive(say, change.to)
            return say("each clue spent on {kind} checks adds one die more", kind=kind)
        case mod.Maximum():
            return say("maximum {vital} +{n}", vital=genitive(say, change.vital), n=change.amount)
        case mod.ReduceLoss():
            vital = listed(lambda vital: genitive(say, vital))
            return say("every loss of {vital} is reduced by {n}", vital=vital, n=change.amount)
        case mod.Adjust(figure="moves", when=IsAt()):
            points = signed(change.amount)[0] + moves(say, abs(change.amount))
            return say("{moves} for a move that starts there", moves=points)
        case mod.Adjust():
            return _adjust(say, change.figure, change.amount)
        case mod.ChangeMonsters():
            return say(
                "{monsters} have {stat} {amount}",
                monsters=listed(lambda family: family_genitive(say, family)),
                stat=term(say, change.stat).lower(),
                amount=signed(change.amount),
            )
        case mod.GrantAbility():
            monsters, granted = family_genitive(say, change.family), _abilities(say, alike)
            return say("all {monsters} have {ability}", monsters=monsters, ability=granted)
        case mod.Ignore() if everybody:
            return say("monsters lose {abilities}", abilities=_abilities(say, alike))
        case mod.Ignore():
            return say("you ignore {abilities}", abilities=_abilities(say, alike))
        case mod.Spare():
            return say(_SPARED[change.fate][everybody])
        case mod.Forbid():
            return say(_FORBIDDEN[change.deed][everybody])
        case mod.Drive():
            return say("in place of your move, you may drive straight to anywhere in town")
        case mod.CloseLocation():
            return say("entry {to} is barred", to=listed(names.to))
        case _:
            assert_never(change)


def _abilities(say: Language, alike: list[mod.Modifier]) -> str:
    words = [each.ability for each in alike if isinstance(each, mod.GrantAbility | mod.Ignore)]
    names = all_of(say, [quoted(say, term(say, word)) for word in words])
    if len(words) == 1:
        return say.within("an ability, as an object", "{name}", name=names)
    return say.within("abilities, as an object", "{names}", names=names)


def _bonus(say: Language, bonus: mod.Bonus) -> str:
    amount = signed(bonus.amount)
    if bonus.to in SKILLS:
        text = f"{term(say, bonus.to)} {amount}"
    else:
        text = say("{amount} to {kind} checks", amount=amount, kind=genitive(say, bonus.to))
    if bonus.against:
        return say(
            "{bonus} against {monsters}", bonus=text, monsters=family_genitive(say, bonus.against)
        )
    return text


def _adjust(say: Language, figure: mod.Figure, amount: int) -> str:
    n = abs(amount)

    def either(more: str, less: str, /, **values: object) -> str:
        return say(more if amount > 0 else less, **values)

    match figure:
        case "focus":
            return f"{term(say, 'focus')} {signed(amount)}"
        case "moves":
            return say("{moves} each turn", moves=signed(amount)[0] + moves(say, n))
        case "price":
            return either(phrase("items cost ${n} more"), phrase("items cost ${n} less"), n=n)
        case "cards_seen":
            return either(
                phrase("whenever you draw or shop, look at {cards} more"),
                phrase("whenever you draw or shop, look at {cards} less"),
                cards=say.plural("{n} card", "{n} cards", n),
            )
        case "spell_cost":
            return either(
                phrase("spells cost {amount} more"),
                phrase("spells cost {amount} less"),
                amount=counted(say, "sanity", n),
            )
        case "seal_cost":
            return either(
                phrase("sealing a gate costs {amount} more"),
                phrase("sealing a gate costs {amount} less"),
                amount=counted(say, "clues", n),
            )
        case "closing_difficulty":
            return either(
                phrase("closing a gate takes {successes} more"),
                phrase("closing a gate takes {successes} less"),
                successes=say.plural("{n} success", "{n} successes", n),
            )
        case "monster_limit":
            return say("monster limit {amount}", amount=signed(amount))
        case _:
            assert_never(figure)
