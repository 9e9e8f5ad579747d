"""What must hold of any campaign of Hero of Heroes."""

from collections import Counter

from game.games.heroes.cards.goals import Carry, OpenLocks, Slay
from game.games.heroes.position import Position

_DEALT = {}


def pieces_in_the_box(box, states, also=()):
    state = states["heroes"]
    deal = (state.campaign + also, len(state.sheets))
    if (box.catalogue, deal) not in _DEALT:
        _DEALT[box.catalogue, deal] = _pieces_dealt(box, *deal)
    return _DEALT[box.catalogue, deal]


def _pieces_dealt(box, tales, seats):
    catalogue = box.catalogue
    pieces = Counter(list(catalogue.companions))
    pieces.update({name: item.copies for name, item in catalogue.items.items()})
    for name, item in catalogue.items.items():
        if item.deck and item.adventure in tales and not item.is_legendary:
            pieces[name] *= (seats + 1) // 2
    has_common = any(catalogue.tales[each].common_cards for each in tales)
    for name, card in catalogue.milestones.items():
        if card.adventure in tales or (has_common and not card.adventure):
            pieces[name] += card.copies or int(bool(getattr(card, "herald_of", 0)))
    for adventure in tales:
        pins = {space.id: space.card for space in box.tracks[adventure].spaces.values()}
        usual = catalogue.tales[adventure].shuffled
        twists = [each for each in catalogue.twists.values() if each.adventure == adventure]
        placed = Counter()
        for pinned, shuffled in [({}, None), *((each.pins, each.shuffled) for each in twists)]:
            boss = getattr(shuffled or usual, "card", "")
            placed |= Counter(filter(None, [*(pins | pinned).values(), boss]))
        pieces += placed
    return +pieces


def pieces_on_the_table(states):
    state = states["heroes"]
    pieces = [card for pile in state.piles.values() for card in pile]
    for sector in state.sectors.values():
        pieces += [sector.card, *sector.items]
    for sheet in state.sheets:
        pieces += [sheet.companion, *sheet.equipped, *sheet.inventory, *sheet.trophies]
    return Counter(filter(None, pieces))


def faults(box, states):
    """Whenever a player may look."""
    state = states["heroes"]
    position = Position(box.catalogue, state)
    for sheet in state.present():
        gauges = {
            "experience": sheet.experience,
            "glory": sheet.glory,
            "wounds": sheet.wounds,
            "health": position.health(sheet),
            "spent mana": sheet.spent,
            "mana": position.mana(sheet),
            "companion's wounds": sheet.companion_wounds,
            "companion's health": position.companion_health(sheet),
        }
        yield from (f"{sheet.who} has negative {name}" for name in gauges if gauges[name] < 0)
        if sheet.level > 4 and "no-level-cap" not in state.options:
            yield f"{sheet.who} is above level 4"
        if state.spaces and sheet.space not in state.spaces:
            yield f"{sheet.who} is off the track"
        yield from _faults_of_dress(position.catalogue, sheet)
    held = Counter(card for sheet in state.sheets for card in sheet.tricks + sheet.talents)
    yield from (f"{card} is held twice" for card, count in held.items() if count > 1)
    backs = Counter(sector.back for sector in state.sectors.values() if sector.back)
    if backs - Counter(box.catalogue.backs[card] for card in state.piles.get("milestones", ())):
        yield "a back promises a card that the deck lacks"
    if position.deck_size < 0:
        yield "more Milestones lie face down than are left"
    for space, sector in state.sectors.items():
        if sector.face_down and (sector.card or space == state.start):
            yield f"a card lies face down on Start, or under another, in {space}"
        if (
            sector.wounds
            and not 0 < sector.wounds <= position.catalogue.monsters[sector.card].health
        ):
            yield f"the monster in {space} has {sector.wounds} wounds"
    if state.round > 40:
        yield "the adventure has outlasted the round limit"


def faults_between_steps(box, states):
    """Those that a step may commit for a moment, as long as it mends them."""
    state = states["heroes"]
    position = Position(box.catalogue, state)
    if state.fight or state.exchange:
        yield "a fight, a roll or a hit is left over"
    for sheet in state.present():
        if position.health(sheet) < 1:
            yield f"{sheet.who} is about with no Health"
        may_rise = sheet.level < 4 or "no-level-cap" in state.options
        if sheet.experience >= 10 and may_rise and state.phase != "trade" and not state.visiting:
            yield f"{sheet.who} is owed a level"
        if state.phase == "opening" and len(sheet.inventory) > 3:
            yield f"{sheet.who} sets out with more than three spare items"
    if state.phase != "turn" or not state.spaces:
        return
    for space, sector in state.sectors.items():
        if sector.done:
            yield f"a played card is left in {space}"
        elif sector.wounds and sector.wounds == position.milestone(space).health:
            yield f"a dead monster is left in {space}"
    yield from (f"the goal needs {card}, which has left play" for card in _needs_lost(position))


def _faults_of_dress(catalogue, sheet):
    worn = [catalogue.items[card] for card in sheet.equipped]
    slots = Counter(item.type for item in worn if item.type not in ("weapon", "legendary"))
    slots.update(legendary=sum(item.is_legendary for item in worn))
    slots.update(melee=sum(i.is_melee for i in worn), ranged=sum(i.is_ranged for i in worn))
    if slots - Counter(melee=1, ranged=1, armour=1, artifact=2, legendary=1):
        yield f"{sheet.who} has too much equipped"
    his_class = catalogue.heroes[sheet.who].hero_class
    if any(item.classes and his_class not in item.classes for item in worn):
        yield f"{sheet.who} has equipped what is not for his class"


def _needs_lost(position):
    state, goal = position.state, position.goal
    in_play = {*state.piles["shuffled"], *(sector.card for sector in state.sectors.values())}
    match goal:
        case Slay():
            return {goal.monster} - in_play
        case OpenLocks():
            return set(goal.locks) - in_play - set(state.opened)
        case Carry() if goal.item in state.piles["box"]:
            cards = (position.catalogue.milestones[card] for card in in_play if card)
            gift = f"item={goal.item!r}"
            return [] if any(gift in repr(card) for card in cards) else [goal.item]
    return []
