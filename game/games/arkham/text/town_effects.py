"""What a card does to the town, which reads the same whoever has drawn it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, assert_never

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import Zone
from game.games.arkham.text.amounts import up_to_toughness
from game.games.arkham.text.conditions import throughout, where
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import family_genitive
from game.text.clauses import YOU, Clause
from game.text.grammar import all_of

TownEffect = (
    fx.AddDoom
    | fx.RaiseTerror
    | fx.MoveTownTrack
    | fx.FindEvidence
    | fx.ReleaseMonsters
    | fx.PlaceClues
    | fx.CloseGate
)


def tell(names: Names, effect: TownEffect) -> Clause:
    say = names.say
    match effect:
        case fx.AddDoom() if effect.amount < 0:
            return Clause(say("doom falls by {n}", n=-effect.amount))
        case fx.AddDoom():
            return Clause(say("doom rises by {n}", n=effect.amount))
        case fx.RaiseTerror():
            return Clause(say("terror rises by {n}", n=effect.amount))
        case fx.MoveTownTrack(town=town, amount=n) if n < 0:
            return Clause(say("the {track} track falls by {n}", track=names.track(town), n=-n))
        case fx.MoveTownTrack(town=town, amount=n):
            return Clause(say("the {track} track rises by {n}", track=names.track(town), n=n))
        case fx.FindEvidence(amount=n):
            return Clause(say("the raid {at} gains {n} evidence", at=names.at(effect.town), n=n))
        case fx.ReleaseMonsters(at=at, count=n):
            there = where(names, "here") if at == "here" else names.at(at)
            return Clause(
                say.plural("a monster appears {at}", "{n} monsters appear {at}", n, at=there)
            )
        case fx.PlaceClues():
            return Clause(clues_appear(names, effect.at, effect.amount))
        case fx.CloseGate(at="chosen"):
            return Clause(say("close any one gate (no trophy, no seal)"), YOU)
        case fx.CloseGate():
            return Clause(say("any gate {at} closes (no trophy, no seal)", at=names.at(effect.at)))
        case _:
            assert_never(effect)


def clues_appear(names: Names, space: str, n: int) -> str:
    return names.say.plural("a clue appears {at}", "{n} clues appear {at}", n, at=names.at(space))


def banish(names: Names, effects: Sequence[fx.BanishMonsters]) -> Clause:
    """Return one clause for banishings that follow one another."""
    say = names.say
    victims = []
    for (which, family, toughness), alike in groupby(
        effects, key=lambda each: (each.which, each.family, each.max_toughness)
    ):
        zones = [each.zone for each in alike]
        monsters = family_genitive(say, family)
        if toughness:
            monsters = up_to_toughness(say, monsters, toughness)
        if which == "all":
            there = throughout(names, zones)
            victims.append(say("all {monsters} {where}", monsters=monsters, where=there))
            continue
        for there in (where(names, zone, many=True) for zone in zones):
            victims.append(say("any one of the {monsters} {where}", monsters=monsters, where=there))
    return Clause(say("return {monsters} to the cup", monsters=all_of(say, victims)), YOU)


def investigators(names: Names, who: Literal["each", "chosen", "first"], zone: Zone | None) -> str:
    """Return the investigators whom an effect reaches, as the subject of a sentence."""
    say, there = names.say, where(names, zone) if zone else ""
    match who:
        case "each":
            return say("each investigator {where}", where=there).rstrip()
        case "chosen":
            return say("an investigator of your choice {where}", where=there).rstrip()
        case "first" if zone:
            return say("the investigator {where} who is first in turn order", where=there)
        case "first":
            return say("the first player")
        case _:
            assert_never(who)


def narrower(zone: Zone | None) -> tuple[Zone, ...]:
    """Return the regions that lie wholly within a zone."""
    in_town: tuple[Zone, ...] = ("streets", "locations", "unstable", "gates")
    if zone is None:
        return ("town", "other_worlds", *in_town)
    return in_town if zone == "town" else ()
