"""Who did what: each investigator's night, as the ending tells it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.games.arkham.careers import Career, Closing, Misfortune
from game.games.arkham.text import account_sentences as said
from game.games.arkham.text.account_sentences import Wordings
from game.games.arkham.text.names import Names
from game.text.grammar import all_of, cited, dotted, sentences, with_aside

_MOST_CHAINS = _MOST_MISFORTUNES = 2
_MISFORTUNES: dict[Misfortune, Wordings] = {
    "lost": said.LOST,
    "sanity": said.INSANE,
    "stamina": said.SENSELESS,
    "jailed": said.JAILED,
}
_LAST_DEEDS = {"sealed": said.LAST_SEAL, "closed": said.LAST_GATE, "banished": said.LAST_BLOW}

_Fact = tuple[Wordings, dict[str, str]]
"""A thing to be said, and the words that fill its gaps."""


class Told(NamedTuple):
    career: Career
    heading: str
    text: str


def accounts(names: Names, careers: Sequence[Career]) -> list[Told]:
    """Return a paragraph for each investigator, beginning with the one who won the game."""
    uses: Counter[Wordings] = Counter()
    hardest_hitter = max(careers, key=lambda it: it.hits, default=None)
    told = []
    for career in sorted(careers, key=lambda it: (not it.won_the_game, it.seat)):
        is_a_woman = names.catalogue.investigators[career.who].gender == "f"
        hit_hardest = career is hardest_hitter and career.hits > 0
        lines = []
        for wordings, words in _without_echoes(names, _facts(names, career, hit_hardest)):
            wording = wordings[uses[wordings] % len(wordings)]
            uses[wordings] += 1
            lines.append(names.say(wording.f if is_a_woman else wording.m, **words))
        told.append(Told(career, _heading(names, career), sentences(lines)))
    return told


def _without_echoes(names: Names, facts: Iterable[_Fact]) -> Iterator[_Fact]:
    """Yield the facts, but do not name a place in two sentences running."""
    last = None
    for wordings, words in facts:
        is_an_echo = "at" in words and words["at"] == last
        last = None if is_an_echo else words.get("at")
        yield wordings, {**words, "at": names.say("in the same place")} if is_an_echo else words


def _heading(names: Names, career: Career) -> str:
    full_name = names.catalogue.investigators[career.who].full_name
    trade = names.players.label(career.seat, names.of(career.who))
    return dotted(names.say.text(full_name) if full_name else "", trade)


def _facts(names: Names, career: Career, hit_hardest: bool) -> Iterator[_Fact]:
    """Yield his night in the order of a tale: his work, what it cost him, and how it ended."""
    if career.is_a_successor:
        yield said.CAME_LATE, {}
    work = [
        *_gates(names, career.sealed, said.SEAL, said.SEALS),
        *_gates(names, career.closed, said.CLOSING, said.CLOSINGS),
        *_kills(names, career),
        *_affairs(names, career),
    ]
    yield from work or [_quiet_work(names, career)]
    yield from _misfortunes(names, career)
    yield from _end(names, career, hit_hardest)


def _gates(names: Names, gates: list[Closing], one: Wordings, many: Wordings) -> Iterator[_Fact]:
    counts = Counter(_at(names, gate.space) for gate in gates)
    places = [with_aside(place, _how_often(names, count)) for place, count in counts.items()]
    if len(gates) > 1:
        yield many, {"at": all_of(names.say, places)}
    elif gates:
        yield one, {"at": places[0], "to": names.through(gates[0].marker)}


def _how_often(names: Names, count: int) -> str:
    if count > 2:
        return names.say.plural("{n} time", "{n} times", count)
    return names.say("twice") if count == 2 else ""


def _kills(names: Names, career: Career) -> Iterator[_Fact]:
    if career.kills:
        monsters = names.catalogue.monsters
        kind, space = max(career.kills, key=lambda kill: monsters[kill.kind].toughness)
        count = _horrors(names, len(career.kills))
        words = {"monster": names.monster(kind), "foe": names.foe(kind), "at": _at(names, space)}
        yield said.KILLS if career.kills[1:] else said.KILL, {**words, "count": count}
    for kind, space in dict(career.bosses).items():
        yield said.BOSS, {"monster": names.monster(kind), "at": _at(names, space)}


def _horrors(names: Names, count: int) -> str:
    if count in said.HORRORS:
        return names.say(said.HORRORS[count])
    return names.say.plural("{n} horror", "{n} horrors", count)


def _affairs(names: Names, career: Career) -> Iterator[_Fact]:
    say = names.say
    for town in dict.fromkeys(career.raids):
        yield said.RAID, {"at": names.at(town)}
    for rumor in career.rumors[-1:]:
        yield said.RUMOR, {"rumor": cited(say, names.of(rumor))}
    finished_first = sorted(career.follow_ups.items(), key=lambda it: not it[1])
    for card, came in finished_first[:_MOST_CHAINS]:
        affair = names.catalogue.follow_ups[card].affair
        words = say.text(affair) if affair else say("of {title}", title=cited(say, names.of(card)))
        yield said.SEEN_THROUGH if came else said.LEFT_OPEN, {"affair": words}


def _quiet_work(names: Names, career: Career) -> _Fact:
    for space, _ in career.encounters.most_common(1):
        return said.ASKED, {"at": _at(names, space)}
    return said.WATCHED, {}


def _misfortunes(names: Names, career: Career) -> Iterator[_Fact]:
    """Yield the worst that befell him. Of two in one place, one brought on the other."""
    places: dict[str, Wordings] = {}
    for misfortune, wordings in _MISFORTUNES.items():
        if misfortune in career.misfortunes:
            places.setdefault(_at(names, career.misfortunes[misfortune]), wordings)
    for place in list(places)[:_MOST_MISFORTUNES]:
        yield places[place], {"at": place}


def _end(names: Names, career: Career, hit_hardest: bool) -> Iterator[_Fact]:
    foe = {"name": names.of(names.state.ancient_one)}
    if hit_hardest:
        yield said.HURT_IT_MOST, foe
    elif career.shields > career.rites:
        yield said.SHIELDED, foe
    elif career.rites:
        yield said.WORKED_RITES, foe
    if career.won_the_game and names.state.ending:
        yield _LAST_DEEDS[names.state.ending], foe
    if career.fell_in_battle:
        yield said.FELL_IN_BATTLE, foe
    elif career.devoured_at is not None:
        end = said.NEVER_CAME_BACK if career.never_came_back else said.DEVOURED
        yield end, {"at": _at(names, career.devoured_at)}
    elif career.gave_up_the_case:
        yield said.GAVE_UP, {}


def _at(names: Names, space: str) -> str:
    """Return the words for being in a space, even one that is on no map."""
    is_known = space in names.catalogue.places or (
        space in names.state.spaces and names.state.world_of(space)
    )
    return names.at(space) if is_known else names.say("beyond the world")
