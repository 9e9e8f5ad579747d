"""Follow-ups: what an encounter sets going, and how it comes back."""

from game.engine import Flow
from game.games.arkham.cards import effects as fx
from game.games.arkham.events import FollowUpCame, FollowUpDropped, FollowUpSet
from game.games.arkham.rules.outcomes import note_beginning
from game.games.arkham.rules.table import ArkhamTable, Origin, until_he_falls


def set_going(table: ArkhamTable, effect: fx.Later, origin: Origin) -> None:
    """Set a follow-up going, unless it is already on its way to the same investigator or town."""
    is_towns = table.catalogue.follow_ups[effect.card].town
    seat = None if is_towns or not origin.sheet else origin.sheet.seat
    if all((it.seat, it.card) != (seat, effect.card) for it in table.state.follow_ups):
        table.emit(FollowUpSet(seat, effect.card, table.state.round + effect.rounds))


def play_follow_ups(table: ArkhamTable) -> Flow[None]:
    """Play those that are due. One that is coming for an investigator waits until he is in town."""
    state = table.state
    for pending in state.follow_ups:
        sheet = None if pending.seat is None else state.sheets[pending.seat]
        if sheet and (sheet.absence == "devoured" or sheet.who != pending.who):
            table.emit(FollowUpDropped(pending.seat, pending.card))
            continue
        is_away = sheet and (sheet.absence or not state.in_town(sheet.space))
        if pending.due <= state.round and not is_away:
            table.emit(FollowUpCame(pending.seat, pending.card))
            origin = Origin(pending.card, sheet)
            note_beginning(table, origin)
            effects = table.catalogue.follow_ups[pending.card].effects
            yield from until_he_falls(table.resolve(effects, origin))
