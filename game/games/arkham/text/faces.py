"""The printed face of every entry, written from what it does."""

from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.mythos import Environment, Headline, Reshuffle, Rumor
from game.games.arkham.cards.people import Card, Investigator
from game.games.arkham.cards.places import Place, TownEncounter, World, WorldEncounter
from game.games.arkham.cards.terms import KINGDOM, SKILLS, Colour, Resource
from game.games.arkham.cards.towns import Town
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.state import JAIL, LOST, OUTSKIRTS, SKY, Sheet
from game.games.arkham.text import far_towns, monster_faces, mythos_faces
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
    lower,
    modified,
    one_of,
    sentence,
    sentences,
    signed,
    span,
)
from game.text.language import phrase
from game.text.wording import Face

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
    match entry:
        case Card():
            kind, rules = _card(names, entry)
        case Investigator():
            kind, rules = _investigator(names, entry)
        case Monster():
            kind, rules = monster_faces.monster(names, id, sheet)
        case AncientOne():
            kind, rules = monster_faces.ancient_one(names, id)
        case Headline() | Environment() | Rumor() | Reshuffle():
            kind, rules = mythos_faces.mythos_card(names, id)
        case TownEncounter() | WorldEncounter():
            kind, rules = _setting(names, entry), paragraphs(say, Voice(names).tell(entry.effects))
        case Place():
            kind, rules = _place(names, id)
        case Town():
            kind, rules = say("Town"), far_towns.town(names, id)
        case World() if id == KINGDOM:
            kind, rules = _kingdom(names)
        case World():
            kind, rules = _world(names, entry)
        case _:
            raise KeyError(f"no card, place or world of Arkham Gates has the id {id!r}")
    return Face(say.text(entry.name), kind, say.text(entry.story), tuple(rules))


def gate_face(names: Names, marker: str) -> Face:
    say, gate = names.say, names.catalogue.gates[marker]
    symbol = one_of(say, [lower(term(say, each)) for each in gate.symbols])
    kinds = ["split", *gate.traits] if gate.split else gate.traits
    rules = (
        *(explained(say, f"{kind}_gate") for kind in kinds),
        say(
            "To close it, go through and come back, then pass a Lore or Fight check{modifier}.",
            modifier=modified(gate.modifier),
        ),
        say(
            "When it closes, every monster with its symbol ({symbol}) returns to the cup.",
            symbol=symbol,
        ),
    )
    return Face(
        say("Gate {to}", to=names.through(marker)),
        dotted(say("Gate"), signed(gate.modifier) if gate.modifier else "", symbol),
        say.text(names.catalogue.worlds[gate.world].story),
        rules,
    )


def _card(names: Names, card: Card) -> tuple[str, list[str]]:
    say = names.say
    deck = say("Deputy's item") if card.deck == "deputy" else term(say, card.deck)
    rules = (weapon(names, card.weapon) if card.weapon else []) + traits(names, card)
    if card.safe:
        rules.append(say("This card cannot be lost."))
    price = counted(say, "money", card.price) if card.price else ""
    return dotted(deck, say("tome") if card.tome else "", price), rules


def _investigator(names: Names, who: Investigator) -> tuple[str, list[str]]:
    say = names.say
    ability = traits(names, who)
    ability[:1] = [" ".join([sentence(say.text(who.ability)), *ability[:1]])]
    figures = [f"{term(say, word)} {getattr(who, word)}" for word in ("sanity", "stamina", "focus")]
    skills = [
        f"{term(say, skill)} {span(who.skills[skill], who.skills[skill] + SLIDER_STEPS)}"
        for skill in SKILLS
    ]
    purse: dict[Resource, int] = {"money": who.money, "clues": who.clues}
    owned = [counted(say, resource, n) for resource, n in purse.items() if n]
    owned += [names.card(card) for card in who.fixed]
    drawn = [counted(say, deck, n) for deck, n in who.random.items()]
    kit = [
        say("starts with {things}", things=all_of(say, owned)) if owned else "",
        say("also draws {cards}", cards=all_of(say, drawn)) if drawn else "",
    ]
    rules = [*ability, dotted(*figures), dotted(*skills), *filter(None, [sentences(kit)])]
    rules += [explained(say, status) for status in who.statuses]
    return dotted(say("Investigator"), say("starts {at}", at=names.at(who.home))), rules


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
