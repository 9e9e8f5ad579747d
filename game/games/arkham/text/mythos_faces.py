"""The faces of Mythos cards: what kind each is, and its rules."""

from typing import assert_never

from game.games.arkham.cards.mythos import Environment, Headline, MythosCard, Reshuffle, Rumor, Task
from game.games.arkham.text.effects import Voice, a_check
from game.games.arkham.text.explanations import explained
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.games.arkham.text.traits import price, traits
from game.text.clauses import paragraphs
from game.text.grammar import all_of, dotted, lower
from game.text.language import phrase

_CLIMATES = {"mystic": phrase("mystic"), "urban": phrase("urban"), "weather": phrase("weather")}


def mythos_card(names: Names, id: str) -> tuple[str, list[str]]:
    say, card = names.say, names.catalogue.mythos[id]
    match card:
        case Headline():
            kind, rules = say("Headline"), paragraphs(say, Voice(names).tell(card.effects))
        case Environment():
            kind = dotted(say("Environment"), say(_CLIMATES[card.climate]))
            rules = traits(names, card)
        case Rumor():
            kind, rules = say("Rumor"), _rumor(names, id, card)
        case Reshuffle():
            kind, rules = term(say, "mythos"), [say("Shuffle the Mythos deck and draw again.")]
        case _:
            assert_never(card)
    if card.bursts:
        rules.append(explained(say, "burst"))
    return kind, rules + _routine(names, card)


def task(names: Names, errand: Task) -> str:
    """Return what one attempt at a Rumor's task takes, as an infinitive."""
    say = names.say
    deeds = [price(say, errand.cost)]
    if errand.skill:
        check = a_check(say, errand.skill, errand.modifier)
        deeds.append(say.within("infinitive", "pass {check}", check=check))
    return all_of(say, [deed for deed in deeds if deed]) or say("look into it")


def _rumor(names: Names, id: str, card: Rumor) -> list[str]:
    say, active, needed = names.say, names.state.rumor, card.task.needed
    errand = say(
        "To stop it, {task} {at} during Arkham Encounters.",
        task=task(names, card.task),
        at=names.at(card.task.at),
    )
    if needed == 2:
        errand = say("{errand} This must be done twice.", errand=errand)
    elif needed > 2:
        errand = say.plural(
            "{errand} This must be done {n} time.",
            "{errand} This must be done {n} times.",
            needed,
            errand=errand,
        )
    rules = [*traits(names, card), errand]
    if card.passed:
        rules += paragraphs(say, Voice(names).tell(card.passed), say("if it is stopped:"))
    if card.failed:
        lead = say.plural("if it lasts {n} round:", "if it lasts {n} rounds:", card.rounds)
        rules += paragraphs(say, Voice(names).tell(card.failed), lead)
    if active and active.card == id:
        done = say("Done {done} of {needed}", done=active.progress, needed=needed)
        left = say.plural("{n} round left", "{n} rounds left", active.rounds_left)
        rules.append(dotted(done, left))
    return rules


def _routine(names: Names, card: MythosCard) -> list[str]:
    """Return the lines for a Mythos card's gate, clue and monster movement."""
    say = names.say
    places = []
    if card.gate:
        places.append(say("Gate: {place}", place=names.of(card.gate)))
    if card.clue:
        places.append(say("Clue: {place}", place=names.of(card.clue)))
    arrows = [
        say(message, symbols=", ".join(lower(term(say, symbol)) for symbol in symbols))
        for message, symbols in (
            (phrase("White arrows: {symbols}"), card.white),
            (phrase("Black arrows: {symbols}"), card.black),
        )
        if symbols
    ]
    if arrows:
        arrows[0] = f"{say('Monsters move.')} {arrows[0]}"
    return [dotted(*parts) for parts in (places, arrows) if parts]
