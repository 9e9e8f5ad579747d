"""A trip through the Kingdom: setting out, how far is left, and what comes home."""

from typing import Any

from game.engine import Event
from game.games.arkham import events as town_events
from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.text.amounts import counted
from game.games.heroes import events as road_events
from game.games.heroes.routes import distances
from game.games.heroes.state import Sheet
from game.games.heroes.text.amounts import counted as counted_on_the_road
from game.games.saga.text.cast import Cast
from game.games.saga.trips import EXPERIENCE_A_CLUE, MOST_CLUES, clues_for, is_home
from game.text.grammar import capital, sentences
from game.text.language import Language
from game.text.wording import Line


def line(cast: Cast, event: Event[Any]) -> Line | None:
    """Return a line for a coming event of a trip that its own game would not tell rightly."""
    say = cast.say
    match event:
        case road_events.VisitorArrived(seat=seat):
            text = say(
                "{sleuth} is not {sleuth:himself|herself} beyond the gate: here {sleuth:he|she} "
                "is {hero}",
                sleuth=cast.investigator_of(seat),
                hero=cast.hero(event.who),
            )
            return Line(capital(text), "good", seat)
        case road_events.TurnBegan(seat=seat) if cast.road.state.visiting:
            return Line(say("In the Kingdom: {hero}", hero=cast.hero_of(seat)), "heading", seat)
        case town_events.TravelledOn(seat=seat) if cast.town.state.world_of(event.space) == KINGDOM:
            text = say("{hero} reaches the end of the road", hero=cast.hero_of(seat))
            return Line(capital(text), "good", seat)
        case road_events.VisitorLeft(seat=seat):
            return _leaving(cast, cast.road.state.sheets[seat])
    return None


def _leaving(cast: Cast, hero: Sheet) -> Line:
    say, seat = cast.say, hero.seat
    if not is_home(cast.town.state, seat):
        text = say("the tale breaks off, and {hero} leaves the road", hero=cast.hero_of(seat))
        return Line(capital(text), "bad", seat)
    text = say(
        "{sleuth} is {sleuth:himself|herself} again, having won {experience} on the road",
        sleuth=cast.investigator_of(seat),
        experience=counted_on_the_road(say, "experience", hero.experience),
    )
    return Line(capital(text), "good", seat)


def brought(cast: Cast, event: road_events.VisitorLeft) -> tuple[str, ...]:
    """Return what a visitor has brought home. The event must be yet to be applied."""
    say, hero = cast.say, cast.road.state.sheets[event.seat]
    if clues := clues_for(hero.experience):
        told = [say("Brought home: {clues}.", clues=counted(say, "clues", clues))]
    else:
        told = [say("Too little happened on the road to make a clue of.")]
    items = cast.road.catalogue.items
    held = (*hero.equipped, *hero.inventory)
    if found := ", ".join(cast.names.of(each) for each in held if items[each].adventure == KINGDOM):
        left = say("Left at the gate: {items}.", items=found)
        told.append(left if event.for_good else say("The hero keeps: {items}.", items=found))
    return tuple(told)


def sectors_left(cast: Cast, hero: Sheet) -> int:
    spaces = cast.road.state.spaces
    ahead = distances(spaces, hero.space)
    return min((steps for space, steps in ahead.items() if not spaces[space].links), default=0)


def way_left(cast: Cast, hero: Sheet) -> str:
    if left := sectors_left(cast, hero):
        return cast.say.plural("{n} sector to go", "{n} sectors to go", left)
    if cast.town.gates_to(KINGDOM):
        return cast.say("Home next Movement")
    return cast.say("No gate leads home")


def worth(say: Language, hero: Sheet) -> str:
    experience = counted_on_the_road(say, "experience", hero.experience)
    if clues := clues_for(hero.experience):
        gain = counted(say, "clues", clues)
        return say("{experience}, worth {clues}", experience=experience, clues=gain)
    more = EXPERIENCE_A_CLUE - hero.experience
    return say("{experience}, {more} short of a clue", experience=experience, more=more)


def how_it_works(say: Language) -> str:
    return sentences(
        [
            say(
                "A visitor takes one hero's turn each round. From the last sector he returns "
                "through any open gate to the Kingdom."
            ),
            say(
                "Every {experience} won on the way becomes a clue at home, {most} at most.",
                experience=counted_on_the_road(say, "experience", EXPERIENCE_A_CLUE),
                most=MOST_CLUES,
            ),
        ]
    )
