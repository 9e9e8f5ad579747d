"""The towns on the extra boards: their faces, what they add to a place's, and their news."""

from game.boards import Space
from game.games.arkham import events as ev
from game.games.arkham.cards.towns import Raid
from game.games.arkham.events import ArkhamEvent
from game.games.arkham.routes.boats import ferry_at
from game.games.arkham.rules.towns.raid import evidence_wanted
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.explanations import explain, explained
from game.games.arkham.text.lines import deed, news, titled
from game.games.arkham.text.names import Names
from game.text.grammar import all_of, modified, sentences
from game.text.wording import Line


def town(names: Names, id: str) -> list[str]:
    """Return the rules on a town's face, a paragraph for each of its mechanics."""
    say, entry = names.say, names.catalogue.towns[id]
    rules = [_track_rule(names, id)]
    if entry.raid:
        rules.append(_raid_rule(names, entry.raid))
    if entry.martial_law:
        when = say("Martial law begins, for good, when doom is half full.")
        rules.append(sentences([when, explain(say, "martial_law")]))
    return [*rules, say("Monsters here do not count towards the limit.")]


def place(names: Names, space: Space) -> list[str]:
    """Return the rules that the towns in play add to a space's face."""
    say, towns = names.say, names.position.towns()
    local = towns.get(space.board)
    rules = [explained(say, "depot")] if "depot" in space.flags and towns else []
    rules += _boat_rules(names, space)
    if local and local.jail == space.id:
        rules.append(say("Whoever is arrested in this town is held and released here."))
    if local and local.martial_law and space.id in local.martial_law.patrols:
        rules.append(
            say(
                "Under martial law, pass an Evade check{modifier} to end a move here, or be "
                "arrested. An open gate keeps the patrol away.",
                modifier=modified(local.martial_law.patrols[space.id]),
            )
        )
    if wanted := evidence_wanted(names.position, space.id):
        rules.append(raid_needs(names, wanted))
    return rules


def _track_rule(names: Names, id: str) -> str:
    say, entry = names.say, names.catalogue.towns[id]
    track = entry.track
    rises = say(
        "The {track} track rises by 1 for each monster that enters a vortex here.",
        track=names.track(id),
    )
    seals = say("It also rises whenever a seal, in any town, stops a gate.")
    if boss := entry.boss:
        full = say(
            "At {n}, {boss} appears {at}; beating it clears the track.",
            n=track.length,
            boss=names.foe(boss.monster),
            at=names.at(boss.at),
        )
    else:
        full = say("At {n}, the Ancient One wakes.", n=track.length)
    return sentences([rises, seals if track.counts_seals else "", full])


def _boat_rules(names: Names, space: Space) -> list[str]:
    say, position = names.say, names.position
    rules = []
    if ferry := ferry_at(position, space.id):
        rules.append(
            say(
                "For ${n} and the rest of your move, a boat takes you to any landing, or fetches "
                "somebody from one.",
                n=ferry.fare,
            )
        )
    for ferry in (each.ferry for each in position.towns().values()):
        if ferry and "aquatic" in space.flags:
            rules.append(say("A landing for the boat that waits {at}.", at=names.at(ferry.at)))
    if "offshore" in space.flags and "aquatic" in space.flags:
        rules.append(say("Coming here ends a move. The boat back is free, and takes a whole move."))
    elif "offshore" in space.flags:
        rules.append(say("No boat comes here: it is reached from next door, or through a gate."))
    return rules


def _raid_rule(names: Names, raid: Raid) -> str:
    say = names.say
    how = say(
        "At Upkeep you may pay clues into the neighbourhood where you stand. When the "
        "{districts} neighbourhoods hold {clues} each, they and the track are cleared.",
        districts=all_of(say, [names.quoted(each) for each in raid.districts]),
        clues=counted(say, "clues", raid.clues),
    )
    return sentences([say.text(raid.name), how])


def raid_needs(names: Names, n: int) -> str:
    return names.say.plural(
        "The raid needs {n} more clue from this neighbourhood.",
        "The raid needs {n} more clues from this neighbourhood.",
        n,
    )


def line(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.TownTrackMoved(town=id, amount=amount):
            level = {
                "track": names.track(id),
                "n": names.state.tracks.get(id, 0) + amount,
                "length": names.catalogue.towns[id].track.length,
            }
            if amount < 0:
                text = say("the {track} track falls to {n} of {length}", **level)
                return news(names, text, "good", event.cause)
            text = say("the {track} track rises to {n} of {length}", **level)
            return news(names, text, "doom", event.cause)
        case ev.BossRose():
            text = say("something vast rises {at}", at=names.at(event.space))
            return titled(names, news(names, text, "doom"), event.kind)
        case ev.GuiseDrawn(kind=kind):
            guise = names.catalogue.monsters[kind].guises[event.guise]
            return news(names, f"{names.of(kind)}: {say.text(guise.name)}", "bad")
        case ev.BossDefeated():
            text = say("defeats {foe}", foe=names.monster(event.kind))
            return deed(names, event.seat, text, "good")
        case ev.EvidenceGiven():
            text = say("gives a clue towards the raid {at}", at=names.at(event.town))
            return deed(names, event.seat, text, "good")
        case ev.RaidLaunched():
            return news(names, say("the raid begins {at}", at=names.at(event.town)), "good")
        case ev.MartialLawDeclared():
            return news(names, say("martial law is declared {at}", at=names.at(event.town)), "doom")
    return None
