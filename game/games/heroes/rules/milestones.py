"""Laying Milestones and their backs, turning them, and replacing those that have been played."""

from collections import Counter
from collections.abc import Iterable

from game.engine import Flow
from game.games.heroes.cards.backs import Back
from game.games.heroes.cards.milestones import Trap
from game.games.heroes.events import (
    BacksDealt,
    MilestoneReplaced,
    MilestoneRevealed,
    MilestoneSpent,
    PreyHid,
    Rule,
    TidingsCame,
)
from game.games.heroes.position import Position
from game.games.heroes.rewards import GLORY_A_QUEST
from game.games.heroes.routes import distances, within
from game.games.heroes.rules.perks import change_glory
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.rules.triggers import fire
from game.games.heroes.state import Sheet

TIDINGS_LAST = 4
"""How many rounds a card is Tidings for, counting the one in which it is laid."""
WELL_AHEAD = 6
"""The steps from the nearest hero at which a sector is far enough to be raced for."""


def refresh_the_track(table: HeroesTable) -> None:
    """Deal the backs and the Tidings that are lacking."""
    state = table.state
    deal_backs(table)
    _lay_the_shuffled_card(table, state.acting)
    if not state.visiting:
        for _ in range(table.adventure.tidings - sum(map(state.is_tidings, state.sectors))):
            _lay_tidings(table)
            _lay_the_shuffled_card(table, state.acting)


def deal_backs(table: HeroesTable) -> None:
    """Give each face-down sector that has no back one that some card of the deck has to spare.

    Its danger is as near as can be to the sector's own, and it differs from its neighbours'. A
    back that the deck cannot honour, since a card has been rewritten, is dealt again.
    """
    state, backs = table.state, table.catalogue.backs
    spare = Counter([backs[card] for card in state.piles["milestones"]])
    laid: dict[str, Back] = {}
    bare: list[str] = []
    for space, sector in state.sectors.items():
        if sector.back and spare[sector.back]:
            laid[space] = sector.back
            spare[sector.back] -= 1
        elif sector.face_down:
            bare.append(space)
    for space in sorted(bare, key=lambda each: not state.spaces[each].danger)[: spare.total()]:
        beside = [laid.get(each) for each in within(state, space, 1)]
        laid[space] = _pick_back(table, +spare, state.spaces[space].danger, beside)
        spare[laid[space]] -= 1
    if dealt := tuple((space, laid[space]) for space in bare if space in laid):
        table.emit(BacksDealt(dealt))


def _pick_back(
    table: HeroesTable, spare: Counter[Back], danger: int, beside: list[Back | None]
) -> Back:
    misfits = {back: (danger and abs(back.danger - danger), back in beside) for back in spare}
    least = min(misfits.values())
    fitting = {back.id: back for back, misfit in misfits.items() if misfit == least}
    outcomes = [name for name, back in sorted(fitting.items()) for _ in range(spare[back])]
    return fitting[table.pick("backs", outcomes)]


def _lay_tidings(table: HeroesTable) -> None:
    """Lay a card that follows from an earlier one, or else turn one that can be raced for."""
    state, cards = table.state, table.catalogue.milestones
    last_round = state.round + TIDINGS_LAST - 1
    face_down = [space for space, sector in state.sectors.items() if sector.face_down]
    if face_down and (sequels := _sequels_due(table)):
        space = _sector_well_ahead(table, face_down)
        table.emit(TidingsCame(space, table.pick("tidings", sequels), "box", last_round))
        return
    worthy = [
        card
        for card in state.piles["milestones"]
        if not (cards[card].permanent or isinstance(cards[card], Trap))
    ]
    backs = table.catalogue.backs
    fitting = {backs[card] for card in worthy}
    if spaces := [space for space in face_down if state.sectors[space].back in fitting]:
        space = _sector_well_ahead(table, spaces)
        behind = [card for card in worthy if backs[card] == state.sectors[space].back]
        table.emit(TidingsCame(space, table.pick("tidings", behind), "milestones", last_round))


def _sequels_due(position: Position) -> list[str]:
    state, cards = position.state, position.catalogue.milestones
    homes = (state.adventure, None) if position.adventure.common_cards else (state.adventure,)
    return sorted(
        card
        for card, earlier in position.catalogue.sequels.items()
        if cards[card].adventure in homes
        and earlier in state.played_out
        and card not in state.seen
        and card in state.piles["box"]
    )


def _sector_well_ahead(table: HeroesTable, spaces: Iterable[str]) -> str:
    """Pick one of these sectors, far ahead of every hero, and off the safe roads if possible."""
    state = table.state
    ahead = [distances(state.spaces, each.space) | {each.space: 0} for each in state.present()]
    merits = {
        space: (
            state.spaces[space].danger != 1,
            min(WELL_AHEAD, *(steps.get(space, 0) for steps in ahead)),
        )
        for space in spaces
    }
    best = max(merits.values())
    return table.pick("tidings", [space for space, merit in merits.items() if merit == best])


def pay_for_tidings(table: HeroesTable, sheet: Sheet, glory: int) -> Flow[None]:
    """Pay a hero who has played out a card what it was worth as Tidings, if anything."""
    if glory:
        change_glory(table, sheet, glory, Rule.TIDINGS)
        yield from fire(table, "tidings_played", sheet)


def reveal(table: HeroesTable, sheet: Sheet, space: str) -> None:
    """Turn a face-down card. If the shuffled card is then due, it turns up well ahead."""
    state, cards = table.state, table.cards_behind(space)
    if cards[0] in state.piles["shuffled"]:
        table.emit(MilestoneRevealed(sheet.seat, space, cards[0], "shuffled"))
        return
    table.emit(MilestoneRevealed(sheet.seat, space, table.pick("milestones", cards), "milestones"))
    _lay_the_shuffled_card(table, sheet.seat, may_be_due=True)


def _lay_the_shuffled_card(table: HeroesTable, seat: int, may_be_due: bool = False) -> None:
    """Lay it if it is due, or if one face-down sector is left, for there may never be another."""
    state = table.state
    if not state.piles["shuffled"]:
        return
    face_down = [space for space, sector in state.sectors.items() if sector.face_down]
    if len(face_down) == 1 or (face_down and may_be_due and _is_shuffled_card_due(table)):
        lair = _sector_well_ahead(table, face_down)
        table.emit(MilestoneRevealed(seat, lair, state.piles["shuffled"].bag[0], "shuffled"))
        deal_backs(table)


def _is_shuffled_card_due(table: HeroesTable) -> bool:
    """Return whether the shuffled card is the next reveal. Any reveal of its range is as likely."""
    shuffled = table.adventure.shuffled
    assert shuffled
    number = table.state.reveals + 1 - shuffled.later_per_seat * len(table.state.sheets)
    if not shuffled.earliest <= number < shuffled.latest:
        return number >= shuffled.latest
    return table.pick("goal", range(shuffled.latest - number + 1)) == 0


def scout(table: HeroesTable, sheet: Sheet, count: int) -> None:
    state = table.state
    ahead = distances(state.spaces, sheet.space)
    for space in [each for each in ahead if state.sectors[each].face_down][:count]:
        if state.sectors[space].face_down:
            reveal(table, sheet, space)


def spend(table: HeroesTable, sheet: Sheet, space: str) -> Flow[None]:
    """Mark the card in a space as played out by this hero, unless it is Permanent."""
    card, glory = table.milestone(space), table.glory_of_tidings(space)
    if card and not card.permanent:
        table.emit(MilestoneSpent(space))
        if card.kind == "quest":
            change_glory(table, sheet, GLORY_A_QUEST, Rule.QUEST)
        yield from pay_for_tidings(table, sheet, glory)


def replace_the_spent(table: HeroesTable) -> None:
    for space, sector in table.state.sectors.items():
        if sector.done:
            table.emit(MilestoneReplaced(space, face_down=table.deck_size > 0))


def hide_the_spared(table: HeroesTable) -> None:
    """Take away each shy monster that a hero has met in this turn, and is still there."""
    state = table.state
    for space in [space for _, space, deed in state.played if deed == "arrival"]:
        sector = state.sectors[space]
        if sector.card and not sector.done and table.goal.hides_if_spared(table, sector.card):
            table.emit(PreyHid(space, sector.card))
