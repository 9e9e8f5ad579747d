"""The printed face of every entry, written from what it does."""

from typing import assert_never

from game.games.heroes.cards.adventures import Adventure, Twist
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.cards.people import Companion, Hero, Item
from game.games.heroes.cards.perks import Boon, Talent, Trick
from game.games.heroes.cards.powers import Ability
from game.games.heroes.text import figures, goals, milestones, perks
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.conditions import classes
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import power_text
from game.games.heroes.text.terms import term
from game.games.heroes.text.traits import traits
from game.text.grammar import dotted, lower, sentence, sentences
from game.text.wording import Face, Heading

_Printed = (
    Adventure
    | Hero
    | Item
    | Companion
    | Monster
    | Location
    | Lock
    | Trap
    | Trick
    | Talent
    | Boon
    | Twist
)


def face(names: Names, id: str) -> Face:
    entry = names.catalogue.entries.get(id)
    if not isinstance(entry, _Printed):
        raise KeyError(f"no card of Hero of Heroes has the id {id!r}")
    own = _face(names, id, entry)
    return own._replace(rules=(*own.rules, *perks.boons_given_by(names, entry)))


def _face(names: Names, id: str, entry: _Printed) -> Face:
    say = names.say
    story = entry.opening if isinstance(entry, Adventure) else entry.story
    blank = Face(names.of(id), "", say.text(story), ())
    match entry:
        case Adventure() if entry.goal.is_crossing:
            rules = (goals.goal_text(names, entry.goal),)
            return blank._replace(kind=say("A crossing"), rules=rules, story_first=True)
        case Adventure():
            kind = say("Adventure {n}", n=entry.number)
            return blank._replace(kind=kind, rules=_adventure(names, id), story_first=True)
        case Hero():
            return _hero(names, id, entry, blank)
        case Item():
            return _item(names, id, entry, blank)
        case Companion():
            return _companion(names, entry, blank)
        case Monster() | Location() | Lock() | Trap():
            is_dealt = entry.copies or entry.follows
            back = [figures.of_a_back(say, names.catalogue.backs[id])] if is_dealt else []
            return blank._replace(
                kind=milestones.kind(say, entry),
                rules=tuple(milestones.rules(names, id, entry)),
                figures=(*figures.of_a_milestone(say, entry), *back),
                story_first=not isinstance(entry, Monster),
            )
        case Trick():
            return perks.trick(names, entry, blank)
        case Talent() | Boon():
            return perks.perk(names, entry, blank)
        case Twist():
            return perks.twist(names, entry, blank)
        case _:
            assert_never(entry)


def _hero(names: Names, id: str, hero: Hero, blank: Face) -> Face:
    say, rules, headings = names.say, [], []
    if trait := traits(names, hero):
        headings.append(Heading(sentence(say.text(hero.trait))))
        rules.append(" ".join([headings[0].text, *trait]))
    for level, ability in enumerate(hero.abilities, start=1):
        heading, rule = _ability(names, ability)
        headings.append(heading._replace(level=figures.figure(say, "level", level)))
        rules.append(rule)
    reached = next((sheet.level for sheet in names.state.sheets if sheet.who == id), 1)
    return blank._replace(
        kind=term(say, hero.hero_class),
        rules=tuple(rules),
        figures=tuple(figures.of_a_hero(say, hero, reached)),
        headings=tuple(headings),
    )


def _ability(names: Names, ability: Ability) -> tuple[Heading, str]:
    """Return an ability's name with its costs, and its rule, which leaves them out."""
    heading = Heading(sentence(names.say.text(ability.name)), figures.costs(names.say, ability))
    return heading, f"{heading.text} {power_text(names, ability, priced=False)}"


def _item(names: Names, id: str, item: Item, blank: Face) -> Face:
    say = names.say
    if names.position.is_the_burden(id):
        burden = (
            say("Reach or pass Start with this to win the adventure."),
            say(
                "It cannot be equipped or discarded. If you fall, or a card sends you to Start, it "
                "stays where you stood."
            ),
        )
        return blank._replace(kind=say("The adventure's goal"), rules=burden)
    kind = term(say, item.type)
    if item.is_melee != item.is_ranged:
        kind = term(say, "melee" if item.is_melee else "ranged")
    rules, shown = traits(names, item), figures.of_bonuses(say, item.bonuses)
    if item.is_melee and item.is_ranged:
        rules.append(say("It leaves no hand for another weapon."))
    if item.legendary and item.type != "legendary":
        rules.append(say("It is also a legendary item."))
    if item.classes:
        rules.append(say("Only a {kind} can equip it.", kind=classes(say, item.classes)))
    if item.power:
        rules.append(power_text(names, item.power))
        if item.classes and item.power.discard:
            rules[-1] += " " + say("Any class may do this.")
        if not shown:
            shown = figures.of_a_feat(say, item.power.feat)
    if item.price:
        shown.append(figures.price_tag(say, item.price))
    kind = dotted(kind, lower(term(say, item.deck)) if item.deck else "")
    return blank._replace(kind=kind, rules=tuple(rules), figures=tuple(shown))


def _companion(names: Names, companion: Companion, blank: Face) -> Face:
    say = names.say
    heading, ability = _ability(names, companion.ability)
    health = figures.figure(say, "health", companion.health, "badge")
    return blank._replace(
        kind=term(say, "companion"),
        rules=(*traits(names, companion), ability),
        figures=(health, *figures.of_bonuses(say, companion.bonuses)),
        headings=(heading,),
    )


def _adventure(names: Names, id: str) -> tuple[str, ...]:
    say, adventure = names.say, names.adventure(id)
    start = say("Heroes who begin here start at level {n}.", n=adventure.level)
    if adventure.kit:
        kit = counted(say, "loot", adventure.kit)
        start = say(
            "Heroes who begin here start at level {n} and draw {kit}.", n=adventure.level, kit=kit
        )
    campaign, prize = names.state.campaign, ""
    if campaign and (campaign[0] != id or (adventure.level == 1 and not adventure.kit)):
        start = ""
    if adventure.prize and campaign[-1:] != (id,):
        item = names.item(adventure.prize)
        prize = say("If another adventure follows, the winner takes {prize}.", prize=item)
    goal = sentences(
        [goals.goal_text(names, adventure.goal), goals.arrival(names, adventure.shuffled)]
    )
    return tuple(filter(None, (goal, prize, start)))
