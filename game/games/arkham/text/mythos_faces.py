"""The faces of Mythos cards: each a clipping from the town's paper."""

from typing import Literal, assert_never

from game.games.arkham.cards.mythos import Environment, Headline, MythosCard, Reshuffle, Rumor, Task
from game.games.arkham.text import figures
from game.games.arkham.text.effects import Voice, a_check
from game.games.arkham.text.explanations import explained
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.games.arkham.text.traits import price, traits
from game.text.clauses import paragraphs
from game.text.grammar import all_of, dotted
from game.text.language import phrase
from game.text.wording import Face, Figure, Label

_CLIMATES = {"mystic": phrase("mystic"), "urban": phrase("urban"), "weather": phrase("weather")}


def mythos_card(names: Names, id: str, blank: Face) -> Face:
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
    shown = _routine(names, card)
    if isinstance(card, Environment | Rumor):
        shown.append(figures.figure(say, card.kind, slot="emblem"))
    return blank._replace(
        kind=kind, rules=tuple(rules), figures=tuple(shown), masthead=say("The Arkham Advertiser")
    )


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


def _routine(names: Names, card: MythosCard) -> list[Figure]:
    """Return a Mythos card's gate, its clue, and the symbols of the monsters that move."""
    say, shown = names.say, []
    if card.gate:
        gate = Label(say("Gate"), say("A gate opens here. If one is open already, monsters surge."))
        shown.append(Figure("new_gate", names.of(card.gate), gate, "footer"))
    if card.clue:
        clue = Label(say("Clue"), say("A clue appears here, unless a gate is open."))
        shown.append(Figure("clues", names.of(card.clue), clue, "footer"))
    arrows: dict[Literal["white", "black"], str] = {
        "white": say("Monsters with this symbol follow the white arrows."),
        "black": say("Monsters with this symbol follow the black arrows."),
    }
    for colour, meaning in arrows.items():
        for symbol in getattr(card, colour):
            shown.append(Figure(symbol, "", Label(term(say, symbol), meaning), colour))
    return shown
