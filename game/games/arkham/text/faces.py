"""The printed face of every entry, written from what it does."""

from typing import assert_never

from game.games.arkham.cards.acts import Act, Onslaught
from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.ladder import Harbinger, Patron
from game.games.arkham.cards.modifiers import Bonus
from game.games.arkham.cards.mythos import Environment, Headline, Reshuffle, Rumor
from game.games.arkham.cards.people import Card, Investigator
from game.games.arkham.cards.places import FollowUp, Place, TownEncounter, World, WorldEncounter
from game.games.arkham.cards.stories import Mark, Story
from game.games.arkham.cards.terms import KINGDOM, SKILLS, Colour, Resource
from game.games.arkham.cards.towns import Town
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.state import JAIL, LOST, OUTSKIRTS, SKY, Sheet
from game.games.arkham.text import (
    act_faces,
    chains,
    far_towns,
    figures,
    ladder,
    monster_faces,
    mythos_faces,
    story_faces,
)
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.explanations import explain, explained
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.games.arkham.text.traits import traits, weapon
from game.text.clauses import Clause, inline, paragraphs
from game.text.grammar import (
    all_of,
    dotted,
    modified,
    sentence,
    sentences,
    signed,
    span,
)
from game.text.language import phrase
from game.text.wording import Face, Heading

_Dealt = Card | Investigator | Monster | AncientOne | Headline | Environment | Rumor | Reshuffle
_Printed = (
    _Dealt
    | Patron
    | Harbinger
    | Act
    | Onslaught
    | TownEncounter
    | WorldEncounter
    | FollowUp
    | Place
    | Town
    | World
    | Story
    | Mark
)
_MOST_BONUSES = 2
"""How many of a card's bonuses are shown as figures. Its rules tell of any others."""
_COLOURS: dict[Colour, str] = {
    "blue": phrase("blue"),
    "green": phrase("green"),
    "red": phrase("red"),
    "yellow": phrase("yellow"),
}


def face(names: Names, id: str, sheet: Sheet | None = None) -> Face:
    say = names.say
    if world := names.state.world_of(id):
        return face(names, world)._replace(title=names.of(id))
    entry = names.catalogue.entries.get(id)
    if not isinstance(entry, _Printed):
        raise KeyError(f"no card, place or world of Arkham Gates has the id {id!r}")
    if isinstance(entry, Story):
        return story_faces.story(names, id, entry)
    blank = Face(say.text(entry.name), "", say.text(entry.story), ())
    match entry:
        case Card():
            return _card(names, entry, blank)
        case Investigator():
            return _investigator(names, entry, blank)
        case Mark():
            return story_faces.mark(names, id, entry, blank)
        case Monster():
            return monster_faces.monster(names, id, sheet, blank)
        case AncientOne():
            return monster_faces.ancient_one(names, id, blank)
        case Act():
            return act_faces.act(names, id, blank)
        case Patron() | Harbinger():
            return ladder.face(names, id, entry, blank)
        case Onslaught():
            return act_faces.onslaught(names, id, entry, blank)
        case Headline() | Environment() | Rumor() | Reshuffle():
            return mythos_faces.mythos_card(names, id, blank)
        case TownEncounter() | WorldEncounter():
            kind, rules = _setting(names, entry), paragraphs(say, Voice(names).tell(entry.effects))
        case FollowUp():
            kind, story = chains.kind_and_story(names, id, entry)
            blank = blank._replace(story=story)
            rules = paragraphs(say, Voice(names).tell(entry.effects))
        case Place():
            kind, rules = _place(names, id)
        case Town():
            kind, rules = say("Town"), far_towns.town(names, id)
        case World():
            kind, rules = _kingdom(names) if id == KINGDOM else _world(names, entry)
        case _:
            assert_never(entry)
    return blank._replace(kind=kind, rules=tuple(rules), story_first=True)


def gate_face(names: Names, marker: str) -> Face:
    say, gate = names.say, names.catalogue.gates[marker]
    kinds = ["split", *gate.traits] if gate.split else gate.traits
    rules = (
        *(explained(say, f"{kind}_gate") for kind in kinds),
        say(
            "To close it, go through and come back, then pass a Lore or Fight check{modifier}.",
            modifier=modified(gate.modifier),
        ),
        say("When it closes, every monster with its symbol returns to the cup."),
    )
    symbols = (figures.figure(say, symbol, slot="left") for symbol in gate.symbols)
    strange = (figures.figure(say, f"{trait}_gate", slot="right") for trait in gate.traits)
    return Face(
        say("Gate {to}", to=names.through(marker)),
        say("Gate"),
        say.text(names.catalogue.worlds[gate.world].story),
        rules,
        (*symbols, *strange, figures.figure(say, "closing", signed(gate.modifier), "badge")),
    )


def _card(names: Names, card: Card, blank: Face) -> Face:
    say = names.say
    deck = say("Deputy's item") if card.deck == "deputy" else term(say, card.deck)
    flat = [it for it in card.modifiers if isinstance(it, Bonus) and not (it.when or it.against)]
    flat = flat[: 0 if card.weapon else _MOST_BONUSES]
    others = tuple(each for each in card.modifiers if each not in flat)
    rules = weapon(names, card.weapon) if card.weapon else []
    rules += traits(names, card.model_copy(update={"modifiers": others}))
    if card.safe:
        rules.append(say("This card cannot be lost."))
    shown = figures.of_a_weapon(say, card.weapon) if card.weapon else []
    shown += [figures.figure(say, bonus.to, signed(bonus.amount)) for bonus in flat]
    if cost := card.weapon.cost if card.weapon else getattr(card.power, "cost", None):
        shown += figures.of_casting(say, cost)
    if card.price:
        shown.append(figures.price_tag(say, card.price))
    kind = dotted(deck, say("tome") if card.tome else "", far_towns.comes_with(names, card.needs))
    return blank._replace(kind=kind, rules=tuple(rules), figures=tuple(shown))


def _investigator(names: Names, who: Investigator, blank: Face) -> Face:
    say = names.say
    ability, heading = traits(names, who), Heading(sentence(say.text(who.ability)))
    ability[:1] = [" ".join([heading.text, *ability[:1]])]
    shown = [figures.figure(say, it, getattr(who, it)) for it in ("sanity", "stamina", "focus")]
    for skill in SKILLS:
        reach = span(who.skills[skill], who.skills[skill] + SLIDER_STEPS)
        shown.append(figures.figure(say, skill, reach, "table"))
    purse: dict[Resource, int] = {"money": who.money, "clues": who.clues}
    owned = [counted(say, resource, n) for resource, n in purse.items() if n]
    owned += [names.card(card) for card in who.fixed]
    drawn = [counted(say, deck, n) for deck, n in who.random.items()]
    kit = [
        say("starts with {things}", things=all_of(say, owned)) if owned else "",
        say("also draws {cards}", cards=all_of(say, drawn)) if drawn else "",
    ]
    rules = [*ability, *filter(None, [sentences(kit)])]
    rules += [explained(say, status) for status in who.statuses]
    name = say.text(who.full_name) if who.full_name else say("Investigator")
    town = far_towns.comes_with(names, who.needs)
    # Beside a town's name there is room only for the name of the place.
    home = names.of(who.home) if town else say("starts {at}", at=names.at(who.home))
    kind = dotted(name, town, home)
    return blank._replace(kind=kind, rules=tuple(rules), figures=tuple(shown), headings=(heading,))


def _setting(names: Names, encounter: TownEncounter | WorldEncounter) -> str:
    say = names.say
    if isinstance(encounter, TownEncounter):
        members = say("members only") if encounter.members else ""
        return dotted(say("Encounter"), names.of(encounter.location), members)
    return dotted(
        say("Encounter"), names.of(encounter.world) if encounter.world else say("Other World")
    )


def _place(names: Names, id: str) -> tuple[str, list[str]]:
    say, state, place = names.say, names.state, names.catalogue.places[id]
    holding = {
        SKY: say("Flying monsters wait here, and swoop on investigators in the streets."),
        OUTSKIRTS: explain(say, "outskirts"),
        LOST: explain(say, "lost"),
        JAIL: explain(say, "jailed"),
    }
    if id in holding:
        return say("Off the map"), [holding[id]]
    space = state.spaces.get(id)
    if space and space.kind == "vortex":
        return term(say, "vortex"), [explain(say, "vortex")]
    if space and space.kind == "street":
        kind, rules = say("Street"), [say("There are no encounters in the street.")]
    elif id in state.seals:
        kind, rules = say("Sealed location"), [say("No gate or monster can appear here.")]
    elif space and "unstable" in space.flags:
        kind, rules = term(say, "unstable"), [explain(say, "unstable")]
    else:
        kind = say("Location")
        rules = [] if place.services else [say("End your move here to have an encounter.")]
    if space:
        rules += far_towns.place(names, space)
    if place.services:
        rules.append(say("In place of an encounter:"))
    for service in place.services:
        rules.append(inline(say, [Clause("", outcomes=[Voice(names).bullet(service)])]))
    if place.refuge == "sanity":
        rules.append(say("Whoever goes insane in town is brought here."))
    if place.refuge == "stamina":
        rules.append(say("Whoever passes out in town is brought here."))
    if place.releases_prisoners:
        rules.append(say("Prisoners are released here."))
    if id in state.shuttered:
        rules.append(say("Terror has closed it for good."))
    elif place.closes_at_terror:
        rules.append(say("It closes for good when terror reaches {n}.", n=place.closes_at_terror))
    return kind, rules


def _kingdom(names: Names) -> tuple[str, list[str]]:
    return names.say("Other World"), [
        names.say(
            "Walk its road as a hero, who takes a turn in place of each encounter. From its end, "
            "return by any gate that leads here; if none is open, you are lost between worlds."
        ),
        names.say("The Experience that you win on the way comes home as clues."),
    ]


def _world(names: Names, world: World) -> tuple[str, list[str]]:
    say = names.say
    colours = all_of(say, [say(_COLOURS[colour]) for colour in world.colours])
    return say("Other World"), [
        say(
            "Cross its two areas, one a turn, with an encounter in each. Then return by any gate "
            "that leads here; if none is open, you are lost between worlds."
        ),
        say("Encounters: its own, and the {colours} ones.", colours=colours),
    ]
