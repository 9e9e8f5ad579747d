"""The printed face of every entry, written from what it does."""

from game.games.heroes.cards.adventures import Adventure
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.cards.people import Companion, Hero, Item
from game.games.heroes.cards.terms import STATS
from game.games.heroes.text import goals, milestones
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.conditions import classes
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import power_text
from game.games.heroes.text.terms import term
from game.games.heroes.text.traits import bonuses, traits
from game.text.grammar import all_of, dotted, figure, lower, sentence
from game.text.wording import Face


def face(names: Names, id: str) -> Face:
    say = names.say
    match entry := names.catalogue.entries.get(id):
        case Adventure() if entry.goal.is_crossing:
            rules = [goals.goal_text(names, entry.goal)]
            return Face(names.of(id), say("A crossing"), say.text(entry.opening), tuple(rules))
        case Adventure():
            kind = say("Adventure {n}", n=entry.number)
            return Face(names.of(id), kind, say.text(entry.opening), _adventure(names, entry))
        case Hero():
            kind, rules = term(say, entry.hero_class), _hero(names, entry)
        case Item():
            kind, rules = _item(names, id, entry)
        case Companion():
            kind, rules = term(say, "companion"), _companion(names, entry)
        case Monster() | Location() | Lock() | Trap():
            kind, rules = milestones.kind(say, entry), milestones.rules(names, id, entry)
        case _:
            raise KeyError(f"no card of Hero of Heroes has the id {id!r}")
    return Face(names.of(id), kind, say.text(entry.story), tuple(filter(None, rules)))


def _hero(names: Names, hero: Hero) -> list[str]:
    say, figures = names.say, []
    for stat in STATS:
        name, n = term(say, stat), hero.bonuses.get(stat, 0)
        if stat in ("health", "mana"):
            figures.append(say("{stat} {n} + level", stat=name, n=figure(n)))
        elif n:
            figures.append(f"{name} {figure(n)}")
    trait = traits(names, hero)
    abilities = [
        f"{number}. {sentence(say.text(ability.name))} {power_text(names, ability)}"
        for number, ability in enumerate(hero.abilities, start=1)
    ]
    titled = " ".join([sentence(say.text(hero.trait)), *trait]) if trait else ""
    return [dotted(*figures), titled, *abilities]


def _item(names: Names, id: str, item: Item) -> tuple[str, list[str]]:
    say = names.say
    if names.position.is_the_burden(id):
        return say("The adventure's goal"), [
            say("Reach or pass Start with this to win the adventure."),
            say(
                "It cannot be equipped or discarded. If you fall, or a card sends you to Start, it "
                "stays where you stood."
            ),
        ]
    kind = term(say, item.type)
    if item.is_melee != item.is_ranged:
        kind = term(say, "melee" if item.is_melee else "ranged")
    rules = [dotted(*bonuses(say, item.bonuses)), *traits(names, item)]
    if item.is_melee and item.is_ranged:
        rules.append(say("It leaves no hand for another weapon."))
    if item.classes:
        rules.append(say("Only a {kind} can equip it.", kind=classes(say, item.classes)))
    if item.power:
        rules.append(power_text(names, item.power))
        if item.classes and item.power.discard:
            rules[-1] += " " + say("Any class may do this.")
    price = say("price {n}", n=item.price) if item.price else ""
    return dotted(kind, lower(term(say, item.deck)) if item.deck else "", price), rules


def _companion(names: Names, companion: Companion) -> list[str]:
    say = names.say
    lent = all_of(say, bonuses(say, companion.bonuses))
    return [
        f"{term(say, 'health')} {companion.health}",
        say("Gives you {bonuses}.", bonuses=lent) if lent else "",
        *traits(names, companion),
        f"{sentence(say.text(companion.ability.name))} {power_text(names, companion.ability)}",
    ]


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
