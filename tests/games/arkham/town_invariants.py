"""What must hold of any game of Arkham Gates."""

from collections import Counter
from functools import cache

from game.games.arkham.position import Position
from game.games.arkham.state import NOWHERE

BOSS = "dunwich_horror"
"""It comes from no pile and goes to none."""


def pieces_in_the_box(box, states):
    """Worked out from the cards, and not as the deal does it."""
    state = states["arkham"]
    return _pieces_dealt(box, state.options, state.ancient_one)


@cache
def _pieces_dealt(box, options, ancient_one):
    catalogue, options = box.catalogue, {None, *options}
    masks = catalogue.ancient_ones[ancient_one].masks
    boards = {space.id: space.board for space in box.spaces}
    worlds = {None, *(name for name, each in catalogue.worlds.items() if each.needs in options)}
    in_play = {
        "cards": lambda card: card.needs in options,
        "investigators": lambda who: who.needs in options,
        "monsters": lambda it: it.needs in options and (masks or not it.mask) and not it.guises,
        "gates": lambda it: (
            (it.needs == "kingdom" or (it.needs == "lurker") == ("lurker" in options))
            and worlds.issuperset(it.worlds)
        ),
        "mythos": lambda card: card.needs in options,
        "encounters": lambda card: boards[card.location] in {"arkham", *options},
        "world_encounters": lambda card: card.world in worlds,
    }
    pieces = Counter()
    for section, fits in in_play.items():
        entries = getattr(catalogue, section).items()
        pieces.update({name: getattr(each, "copies", 1) for name, each in entries if fits(each)})
    return pieces


def pieces_on_the_table(states):
    state = states["arkham"]
    pieces = [*state.boxed, *state.gates.values()]
    pieces += [monster.kind for monster in state.monsters.values() if monster.kind != BOSS]
    pieces += filter(None, [state.environment, state.rumor and state.rumor.card])
    for pile in state.piles.values():
        pieces += pile
    for sheet in state.sheets:
        pieces += [sheet.who, *sheet.cards, *sheet.monster_trophies, *sheet.gate_trophies]
    return Counter(pieces)


def faults(box, states):
    """Whenever a player may look."""
    state = states["arkham"]
    steps = [box.catalogue.harbingers[name].level for name in state.harbingers]
    if steps != list(range(4, state.level + 1)):
        yield f"level {state.level} has Harbingers of the levels {steps}"
    if len(set(state.patrons)) != {1: 3, 2: 1 if len(state.sheets) > 1 else 2}.get(state.level, 0):
        yield f"level {state.level} has the Patrons {state.patrons}"
    granted = Counter({name: box.catalogue.patrons[name].favours for name in state.patrons})
    if Counter(state.favours) - granted:
        yield "a Patron has more favours left than he had at first"
    for sheet in state.sheets:
        for resource in ("sanity", "stamina", "money", "clues", "moves"):
            if getattr(sheet, resource) < 0:
                yield f"{sheet.who} has negative {resource}"
        if not all(0 <= stop <= 3 for stop in sheet.sliders):
            yield f"a slider of {sheet.who} is off its track"
        usable = Counter([sheet.who, *sheet.cards, *sheet.marks, *state.patrons])
        if Counter(sheet.exhausted) - usable:
            yield f"{sheet.who} has exhausted what he does not hold"
        yield from _faults_of_his_past(box.catalogue, state, sheet)
        if len(set(sheet.statuses)) < len(sheet.statuses):
            yield f"{sheet.who} has a status twice"
        if {"blessed", "cursed"} <= set(sheet.statuses):
            yield f"{sheet.who} is both blessed and cursed"
        if sheet.space not in state.spaces and sheet.absence != "devoured":
            yield f"{sheet.who} is off the board"
    if not 0 <= state.doom <= state.doom_track:
        yield "doom is off its track"
    if not 0 <= state.terror <= 10:
        yield "terror is off its track"
    if len({*state.seals, *state.gates}) < len(state.seals) + len(state.gates):
        yield "a seal shares its space with a gate or another seal"
    if any(count <= 0 or space in state.gates for space, count in state.clues.items()):
        yield "a heap of clues is empty, or lies on a gate"
    if any(each.explored and each.space not in state.gates for each in state.sheets):
        yield "somebody has explored a gate that is not there"
    if not all(map(state.in_town, [*state.gates, *state.seals, *state.clues])):
        yield "a gate, a seal or a clue is off the streets in play"
    if showdown := state.showdown:
        if showdown.rites < 0 or state.battle_round > showdown.rounds:
            yield "the battle in acts has overrun its rites or its rounds"
        if any(n > max(1, len(state.seals)) for n in Counter(showdown.clues_spent).values()):
            yield "somebody has spent more clues in a round than there are seals"
        guards, guarded = ({pair[side] for pair in showdown.shields} for side in (0, 1))
        if guards & guarded or not guarded <= set(showdown.marked):
            yield "a shield is shielded, or shields one who was not marked"
    yield from _faults_in_the_towns(box.catalogue, state)


def _faults_of_his_past(catalogue, state, sheet):
    scars = [mark for mark in sheet.marks if mark in catalogue.scars]
    if len(set(scars)) < len(scars) or (scars and "scars" not in state.options):
        yield f"{sheet.who} bears a scar twice, or without the option"
    left = []
    if end := sheet.story_end:
        story = catalogue.stories[end.card]
        left = [story.gift if end.fulfilled else story.grief]
    if [mark for mark in sheet.marks if mark not in scars] != left:
        yield f"{sheet.who} does not bear just what his story left him"
    if quest := sheet.quest:
        story = catalogue.stories[quest.card]
        if end or story.investigator != sheet.who or "stories" not in state.options:
            yield f"{sheet.who} is living a story that is not his to live"
        if len(quest.done) >= story.steps[quest.step].needed:
            yield f"{sheet.who} has done a step, and is still on it"
        if state.round > quest.due and not (state.waking or sheet.absence == "devoured"):
            yield f"the story of {sheet.who} has outlived its deadline"


def _faults_in_the_towns(catalogue, state):
    if not {*state.tracks, *state.martial_law} <= set(state.options):
        yield "a town that is not in play has a track or martial law"
    if any(not 0 < n <= catalogue.towns[town].track.length for town, n in state.tracks.items()):
        yield "a town's marker is off its track"
    if any(not 0 < paid <= 2 for paid in state.raid.values()):
        yield "a district holds too many clues for the raid, or an empty heap"
    if [each.space for each in state.monsters.values() if each.kind == BOSS] not in (
        [],
        ["sentinel_hill"],
    ):
        yield "the boss has left its hill, or is out twice"
    vortices = {space.id for space in state.spaces.values() if space.kind == "vortex"}
    if vortices & {sheet.space for sheet in state.sheets}:
        yield "an investigator is in a vortex"


def faults_between_steps(box, states):
    """Those that a step may commit for a moment, as long as it mends them."""
    state = states["arkham"]
    position = Position(box.catalogue, state)
    if state.check or state.combat or state.monsters_at(NOWHERE):
        yield "a check, a fight or its monster is left over"
    spaces = (state.spaces.get(each.space) for each in state.monsters.values())
    if any(space is None or space.kind in ("vortex", "area") for space in spaces):
        yield "a monster is left in a vortex, in an Other World or off the boards in play"
    if not state.waking:
        is_out = any(each.kind == BOSS for each in state.monsters.values())
        if state.tracks.get("dunwich") == 3 and not is_out:
            yield "Dunwich's track is full, and its boss is not out"
        if state.tracks.get("innsmouth") == 6 or sum(state.raid.values()) == 6:
            yield "the uprising or the raid is full, and nothing has come of it"
        is_due = "innsmouth" in state.options and 2 * state.doom >= state.doom_track
        if is_due and not state.martial_law:
            yield "martial law is overdue"
        if len(state.gates) >= position.gate_limit:
            yield "the gates are at their limit, and the Ancient One sleeps"
    # The game's end cuts a step short, with nothing left to mend it for.
    for sheet in [] if state.ending else position.present():
        for vital in ("sanity", "stamina"):
            if not 0 < getattr(sheet, vital) <= position.maximum(sheet, vital):
                yield f"{sheet.who} is about with {getattr(sheet, vital)} {vital}"
