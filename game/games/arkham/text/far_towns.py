"""The towns on the extra boards: their faces, what they add to a place's, and their news."""

from game.boards import Space
from game.games.arkham import events as ev
from game.games.arkham.cards.towns import Raid, Town
from game.games.arkham.events import ArkhamEvent
from game.games.arkham.odds import chance_to_pass
from game.games.arkham.routes.boats import ferry_at
from game.games.arkham.rules.towns.jailbreak import jailbreak_check, prisoners, testimony
from game.games.arkham.rules.towns.raid import evidence_lacking, evidence_wanted
from game.games.arkham.state import Sheet
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.explanations import explain, explained
from game.games.arkham.text.lines import deed, news, titled
from game.games.arkham.text.names import Names
from game.text.clauses import inline, paragraphs
from game.text.grammar import all_of, modified, sentences
from game.text.wording import Label, Line


def town(names: Names, id: str) -> list[str]:
    """Return the rules on a town's face, a paragraph for each of its mechanics."""
    say, entry = names.say, names.catalogue.towns[id]
    rules = [_track_rule(names, id)]
    if entry.on_gate_closed:
        lead = say("when you close a gate here,")
        rules += paragraphs(say, Voice(names).tell(entry.on_gate_closed), lead)
    if entry.raid:
        rules += _raid_rules(names, entry.raid)
    if entry.martial_law:
        when = say("Martial law begins, for good, when doom is half full.")
        rules.append(sentences([when, explain(say, "martial_law")]))
    return [*rules, say("Monsters here do not count towards the limit.")]


def comes_with(names: Names, needs: str | None) -> str:
    """Return the name of the town that brings a card into the game, if one does."""
    entry = names.catalogue.towns.get(needs or "")
    return names.say.text(entry.name) if entry else ""


def place(names: Names, space: Space) -> list[str]:
    """Return the rules that the towns in play add to a space's face."""
    say, towns = names.say, names.position.towns()
    local = towns.get(space.board)
    rules = [explained(say, "depot")] if "depot" in space.flags and towns else []
    rules += _boat_rules(names, space)
    if local and local.jail == space.id:
        rules.append(say("Whoever is arrested in this town is held and released here."))
    if local and local.jailbreak and local.jailbreak.at == space.id:
        rules.append(_jailbreak_rule(names, local, local.jailbreak.modifier))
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
    surges = say("It also rises at each surge while a gate stands open here.")
    if boss := entry.boss:
        full = say(
            "At {n}, {boss} appears {at}; beating it clears the track.",
            n=track.length,
            boss=names.foe(boss.monster),
            at=names.at(boss.at),
        )
    else:
        full = say("At {n}, the Ancient One wakes.", n=track.length)
    return sentences([rises, seals * track.counts_seals, surges * track.counts_surges, full])


def wounds(names: Names, kind: str) -> list[str]:
    """Return the rule by which this monster is wounded, if it is a boss that can be."""
    return [
        names.say(
            "A failed Combat check with {n} or more successes lowers the {track} track by 1. Its "
            "toughness falls and rises with that track.",
            n=entry.boss.wounded_by,
            track=names.track(id),
        )
        for id, entry in names.catalogue.towns.items()
        if entry.boss and entry.boss.monster == kind and entry.boss.wounded_by
    ]


def _jailbreak_rule(names: Names, entry: Town, modifier: int) -> str:
    say = names.say
    how = say(
        "Jailbreak. End your move with a Sneak check{modifier}, in place of the patrol's: free all "
        "the prisoners, or be arrested.",
        modifier=modified(modifier),
    )
    heard = say("Each is evidence for the raid, and under martial law there is always one more.")
    return sentences([how, heard if entry.raid else ""])


def jailbreak_label(names: Names, sheet: Sheet) -> Label:
    say, position, id = names.say, names.position, names.state.spaces[sheet.space].board
    check = jailbreak_check(position, sheet, sheet.space)
    assert check, "the option is offered only where it can be tried"
    freed = all_of(say, [names.bare(each.seat) for each in prisoners(position, id)])
    told = [
        say("Sneak: {n}% to pass, or you are arrested", n=round(100 * chance_to_pass(check))),
        say("to be freed: {prisoners}", prisoners=freed) if freed else "",
        inline(say, Voice(names).tell(testimony(position, id))),
    ]
    return Label(say("Try a jailbreak"), sentences(told))


def evidence_label(names: Names, sheet: Sheet, trophy: str) -> Label:
    say, wanted = names.say, raid_needs(names, evidence_wanted(names.position, sheet.space))
    if trophy:
        return Label(say("Give a trophy to the raid"), sentences([names.of(trophy), wanted]))
    return Label(say("Give a clue to the raid"), wanted)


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
            rules.append(say("Aquatic monsters swim here from the other landings."))
    if "offshore" in space.flags and "aquatic" in space.flags:
        rules.append(say("Coming here ends a move. The boat back is free, and takes a whole move."))
    elif "offshore" in space.flags:
        rules.append(say("No boat comes here: it is reached from next door, or through a gate."))
    return rules


def _raid_rules(names: Names, raid: Raid) -> list[str]:
    say = names.say
    how = say(
        "At Upkeep you may give clues and monster trophies, as evidence, to the neighbourhood "
        "where you stand. When the {districts} neighbourhoods hold {n} each, they and the track "
        "are cleared.",
        districts=all_of(say, [names.quoted(each) for each in raid.districts]),
        n=raid.clues,
    )
    lead = say("when the raid begins,")
    spoils = paragraphs(say, Voice(names).tell(raid.spoils), lead) if raid.spoils else []
    return [sentences([say.text(raid.name), how]), *spoils]


def raid_needs(names: Names, n: int) -> str:
    return names.say("The raid needs {n} more evidence from this neighbourhood.", n=n)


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
        case ev.EvidenceFound():
            left = evidence_lacking(names.position, event.town) - 1
            text = say("more evidence for the raid, with {n} still to find", n=left)
            return news(
                names, text if left > 0 else say("the evidence is complete"), "good", event.cause
            )
        case ev.JailbreakTried():
            return deed(names, event.seat, say("tries the bars of the jail"))
        case ev.RaidLaunched():
            return news(names, say("the raid begins {at}", at=names.at(event.town)), "good")
        case ev.MartialLawDeclared():
            return news(names, say("martial law is declared {at}", at=names.at(event.town)), "doom")
    return None
