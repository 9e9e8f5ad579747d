"""What must hold of any game of Arkham Gates."""

from collections import Counter

from game.arkham.position import Position
from game.arkham.state import NOWHERE


def pieces_in_the_box(game, states):
    catalogue = game.rules.box.catalogue
    masks = catalogue.ancient_ones[states["arkham"].ancient_one].masks
    monsters = {kind: each for kind, each in catalogue.monsters.items() if masks or not each.mask}
    pieces = Counter()
    for section in (catalogue.cards, monsters, catalogue.gates):
        pieces.update({name: entry.copies for name, entry in section.items()})
    for section in ("investigators", "mythos", "encounters", "world_encounters"):
        pieces.update(list(getattr(catalogue, section)))
    return pieces


def pieces_on_the_table(states):
    state = states["arkham"]
    pieces = [*state.boxed, *state.gates.values()]
    pieces += [monster.kind for monster in state.monsters.values()]
    pieces += filter(None, [state.environment, state.rumor and state.rumor.card])
    for pile in state.piles.values():
        pieces += pile
    for sheet in state.sheets:
        pieces += [sheet.who, *sheet.cards, *sheet.monster_trophies, *sheet.gate_trophies]
    return Counter(pieces)


def faults(game, states):
    """Whenever a player may look."""
    state = states["arkham"]
    for sheet in state.sheets:
        for resource in ("sanity", "stamina", "money", "clues", "moves"):
            if getattr(sheet, resource) < 0:
                yield f"{sheet.who} has negative {resource}"
        if not all(0 <= stop <= 3 for stop in sheet.sliders):
            yield f"a slider of {sheet.who} is off its track"
        if Counter(sheet.exhausted) - Counter([sheet.who, *sheet.cards]):
            yield f"{sheet.who} has exhausted what he does not hold"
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


def faults_between_steps(game, states):
    """Those that a step may commit for a moment, as long as it mends them."""
    state = states["arkham"]
    position = Position(game.rules.box.catalogue, state)
    if state.check or state.combat or state.monsters_at(NOWHERE):
        yield "a check, a fight or its monster is left over"
    # The game's end cuts a step short, with nothing left to mend it for.
    for sheet in [] if state.ending else position.present():
        for vital in ("sanity", "stamina"):
            if not 0 < getattr(sheet, vital) <= position.maximum(sheet, vital):
                yield f"{sheet.who} is about with {getattr(sheet, vital)} {vital}"
