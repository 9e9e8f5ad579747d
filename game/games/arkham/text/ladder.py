"""The words for levels of difficulty, Patrons and Harbingers."""

from game.games.arkham import events as ev
from game.games.arkham.cards.ladder import (
    FEWEST_PATRONS_ALONE,
    PATRONS_AT,
    SMALL_TEAM,
    USUAL_LEVEL,
    Harbinger,
    Patron,
)
from game.games.arkham.text.lines import deed, news, titled
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.games.arkham.text.traits import traits
from game.text.grammar import all_of, dotted, sentences
from game.text.language import Language, phrase
from game.text.wording import Face, Label, Line

_NAMES = {
    1: phrase("Friends in Every Street"),
    2: phrase("A Light in a Window"),
    3: phrase("An Arkham Night"),
    4: phrase("An Ill Omen"),
    5: phrase("The Dogs Fall Silent"),
    6: phrase("The Last Train Has Gone"),
    7: phrase("The Stars Are Right"),
}


def level(say: Language, number: int) -> Label:
    """Return a level's name, and what it deals."""
    if number in PATRONS_AT:
        deals = say.plural(
            "{n} Patron helps you, drawn from these.",
            "{n} Patrons help you, drawn from these.",
            PATRONS_AT[number],
        )
        if PATRONS_AT[number] < FEWEST_PATRONS_ALONE:
            deals = sentences([deals, say("Alone, you get {n}.", n=FEWEST_PATRONS_ALONE)])
    elif number > USUAL_LEVEL:
        deals = say.plural(
            "{n} Harbinger comes, drawn from these.",
            "{n} Harbingers come, one from each group.",
            number - USUAL_LEVEL,
        )
    else:
        deals = say("No Patrons and no Harbingers: just you, the town and what sleeps under it.")
    return Label(say(_NAMES[number]), deals)


def level_title(say: Language, number: int) -> str:
    return say("Level {n}: {name}", n=number, name=say(_NAMES[number]))


def favours_left(say: Language, left: int) -> str:
    if not left:
        return say("no favours left")
    return say.plural("{n} favour left", "{n} favours left", left)


def face(names: Names, id: str, card: Patron | Harbinger, blank: Face) -> Face:
    say, state, rules = names.say, names.state, traits(names, card)
    if isinstance(card, Harbinger):
        kind = say("Harbinger of level {n}", n=card.level)
    else:
        kind = term(say, "patron")
        shared = say.plural(
            "The team has {n} favour for the night, and each use spends one.",
            "The team has {n} favours for the night, and each use spends one.",
            card.favours,
        )
        left = state.favours.count(id) if id in state.patrons else card.favours
        rules.append(sentences([shared, say("Left: {n}.", n=left) if left < card.favours else ""]))
        if card.keeps and len(state.sheets) <= SMALL_TEAM:
            seal = say(
                "A team of up to {n} begins with a seal {at}.",
                n=SMALL_TEAM,
                at=names.at(card.keeps),
            )
            rules.append(seal)
    return blank._replace(kind=dotted(say.text(card.epithet), kind), rules=tuple(rules))


def line(names: Names, event: ev.ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.LevelDealt():
            cards = [*(patron for patron, _ in event.favours), *event.harbingers]
            text = say(
                "{level}. In town tonight: {cards}",
                level=level_title(say, event.level),
                cards=all_of(say, list(map(names.of, cards))),
            )
            return news(names, text, "doom" if event.harbingers else "good")
        case ev.PowerUsed(card=card) if card in names.state.patrons:
            left = favours_left(say, names.state.favours.count(card))
            text = say("calls in a favour ({patron}, {left})", patron=names.of(card), left=left)
            return deed(names, event.seat, text, "good")
        case ev.HarbingerActed(seat=None):
            return titled(names, news(names, say("a Harbinger is at work"), "doom"), event.card)
        case ev.HarbingerActed(seat=int(seat)):
            return titled(names, deed(names, seat, say("meets a Harbinger"), "bad"), event.card)
    return None
