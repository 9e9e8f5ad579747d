"""The printed face of every entry, written from what it does."""

from typing import assert_never

from game.games.heroes.cards.adventures import Adventure
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.cards.people import Companion, Hero, Item
from game.games.heroes.cards.powers import Ability
from game.games.heroes.text import figures, goals, milestones
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.conditions import classes
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import power_text
from game.games.heroes.text.terms import term
from game.games.heroes.text.traits import traits
from game.text.grammar import dotted, lower, sentence
from game.text.wording import Face, Heading

_Printed = Adventure | Hero | Item | Companion | Monster | Location | Lock | Trap


def face(names: Names, id: str) -> Face:
    say = names.say
    entry = names.catalogue.entries.get(id)
    if not isinstance(entry, _Printed):
        raise KeyError(f"no card of Hero of Heroes has the id {id!r}")
    story = entry.opening if isinstance(entry, Adventure) else entry.story
    blank = Face(names.of(id), "", say.text(story), ())
    match entry:
        case Adventure() if entry.goal.is_crossing:
            rules = (goals.goal_text(names, entry.goal),)
            return blank._replace(kind=say("A crossing"), rules=rules, story_first=True)
        case Adventure():
            kind = say("Adventure {n}", n=entry.number)
            return blank._replace(kind=kind, rules=_adventure(names, entry), story_first=True)
        case Hero():
            return _hero(names, id, entry, blank)
        case Item():
            return _item(names, id, entry, blank)
        case Companion():
            return _companion(names, entry, blank)
        case Monster() | Location() | Lock() | Trap():
            return blank._replace(
                kind=milestones.kind(say, entry),
                rules=tuple(milestones.rules(names, id, entry)),
                figures=tuple(figures.of_a_milestone(say, entry)),
                story_first=not isinstance(entry, Monster),
            )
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
    unpriced = ability.model_copy(update={"mana": 0, "health": 0})
    return heading, f"{heading.text} {power_text(names, unpriced)}"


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


def _adventure(names: Names, adventure: Adventure) -> tuple[str, ...]:
    say = names.say
    start = say("Heroes who begin here start at level {n}.", n=adventure.level)
    if adventure.kit:
        kit = counted(say, "loot", adventure.kit)
        start = say(
            "Heroes who begin here start at level {n} and draw {kit}.", n=adventure.level, kit=kit
        )
    campaign, prize = [names.catalogue.adventures.get(each) for each in names.state.campaign], ""
    if campaign and adventure.level == 1 and not adventure.kit:
        start = ""
    if adventure.prize and campaign[-1:] != [adventure]:
        item = names.item(adventure.prize)
        prize = say("If another adventure follows, the winner takes {prize}.", prize=item)
    return tuple(filter(None, (goals.goal_text(names, adventure.goal), prize, start)))
