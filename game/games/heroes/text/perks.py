"""The printed faces of Tricks, Talents, boons and twists."""

from collections.abc import Iterator

from game.games.heroes.cards.adventures import Twist
from game.games.heroes.cards.effects import Bestow
from game.games.heroes.cards.perks import Boon, Talent, Trick
from game.games.heroes.text import figures, goals
from game.games.heroes.text.effects import told
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import power_text, trick_text
from game.games.heroes.text.terms import term
from game.games.heroes.text.traits import bonuses, traits
from game.pack_format import Model
from game.text.grammar import all_of, cited, dotted, lower, sentences
from game.text.wording import Face


def trick(names: Names, card: Trick, blank: Face) -> Face:
    return blank._replace(
        kind=term(names.say, "trick"),
        rules=(trick_text(names, card.power),),
        figures=tuple(figures.of_a_feat(names.say, card.feat)),
    )


def perk(names: Names, card: Talent | Boon, blank: Face) -> Face:
    say, shown = names.say, figures.of_bonuses(names.say, card.bonuses)
    if isinstance(card, Talent):
        classes = ", ".join(lower(term(say, each)) for each in card.classes)
        kind = dotted(term(say, "talent"), classes)
    elif card.price:
        kind = term(say, "boon")
        shown.append(figures.price_tag(say, card.price, "glory"))
    else:
        kind = term(say, "curse")
    return blank._replace(kind=kind, rules=tuple(_rules(names, card)), figures=tuple(shown))


def twist(names: Names, card: Twist, blank: Face) -> Face:
    say, rules = names.say, []
    goal = goals.goal_text(names, card.goal) if card.goal else ""
    if course := sentences([goal, goals.arrival(names, card.shuffled)]):
        rules.append(course)
    if card.tidings is not None:
        rules.append(say("Tidings on the track at a time: {n}.", n=card.tidings))
    if card.pins:
        pinned = [cited(say, names.of(each)) for each in dict.fromkeys(card.pins.values())]
        rules.append(say("Face up from the start: {cards}.", cards=all_of(say, pinned)))
    at_start = told(names, card.at_start, say("as the adventure opens,"))
    own = [sentences(at_start), ", ".join(bonuses(say, card.bonuses)), *traits(names, card)]
    if any(own):
        rules += [say("For every hero:"), *(f"• {sentences([each])}" for each in own if each)]
    kind = dotted(term(say, "twist"), names.of(card.adventure))
    return blank._replace(kind=kind, rules=tuple(rules), story_first=True)


def boons_given_by(names: Names, card: Model) -> list[str]:
    """Return a paragraph on each boon or curse that a card can give, for its name tells nothing."""
    say, notes = names.say, []
    for id in dict.fromkeys(_bestowed(card)):
        boon = names.catalogue.boons[id]
        if does := sentences([", ".join(bonuses(say, boon.bonuses)), *_rules(names, boon)]):
            notes.append(f"{cited(say, names.of(id))}: {lower(does)}")
    return notes


def _bestowed(part: object) -> Iterator[str]:
    """Yield the boons that are given anywhere within a card, or a part of one."""
    if isinstance(part, Bestow):
        yield part.boon
    elif isinstance(part, Model):
        yield from _bestowed(tuple(value for _, value in part))
    elif isinstance(part, tuple):
        for each in part:
            yield from _bestowed(each)


def _rules(names: Names, card: Talent | Boon) -> list[str]:
    at_once = card.at_once if isinstance(card, Boon) else ()
    rules = [*told(names, at_once, names.say("at once,")), *traits(names, card)]
    return [*rules, power_text(names, card.power)] if card.power else rules
