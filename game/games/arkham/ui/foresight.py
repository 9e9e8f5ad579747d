"""The pictures that an event or a decision will be shown with."""

from collections.abc import Iterator

from game.engine import Decision
from game.games.arkham import events as ev
from game.games.arkham.cards.horrors import Monster
from game.games.arkham.cards.mythos import Environment, Headline, Reshuffle, Rumor
from game.games.arkham.options import Buy, Evade, Fight, PickCard
from game.games.arkham.position import Position
from game.games.arkham.state import VICTORIES
from game.games.arkham.ui import art
from game.games.arkham.ui.card_art import CardArt
from game.games.arkham.ui.fates import fate_of
from game.games.arkham.ui.fights import backdrop_for
from game.games.arkham.ui.moments import VICTORY, battle_with, defeat_by
from game.games.arkham.ui.stories import kept_by
from game.ui.drawing.theme import GASLIGHT
from game.ui.table.foreseen import Foreseen, for_a_card, for_a_scene, for_tokens

_MYTHOS = (Headline, Environment, Rumor, Reshuffle)


def foresee(position: Position, cards: CardArt, coming: object) -> Iterator[Foreseen]:
    """Yield the pictures, as far as the state tells. It may lie some events before."""
    state = position.state
    if not state.sheets:
        return
    match coming:
        case Decision():
            yield from _for_a_decision(position, cards, coming)
        case ev.CombatBegan():
            yield from _for_a_bout(position, cards, coming.seat, coming.foe)
        case ev.CheckBegan(check=check) if check.kind == "evade":
            yield from _for_a_bout(position, cards, check.seat, check.cause)
        case ev.MonsterDefeated(seat=seat, kind=kind) | ev.MonsterEvaded(seat=seat, kind=kind):
            yield from _for_a_bout(position, cards, seat, kind)
        case ev.CheckBegan(check=check):
            yield from _for_a_card(position, cards, check.cause)
        case ev.Collapsed(seat=seat) | ev.TakenAway(seat=seat) if seat < len(state.sheets):
            portrait = art.investigator(state.sheets[seat].who)
            yield from for_a_scene(list(fate_of(coming).drawings), [portrait])
        case ev.StoryTurned() | ev.StoryEnded() | ev.StoryBegan() | ev.ScarTaken():
            yield from _for_a_card(position, cards, coming.card)
        case ev.TurnBegan(seat=seat):
            yield from _for_a_sheet(position, cards, seat)
        case ev.GateOpened(marker=marker):
            yield Foreseen(cards.landmark(position.catalogue.gates[marker].world))
        case ev.AncientOneWoke():
            yield from for_a_card(GASLIGHT)
            yield Foreseen(art.ancient_one(state.ancient_one))
        case ev.BattleRoundBegan(round=1):
            team = [art.investigator(sheet.who) for sheet in state.sheets]
            yield from for_a_scene([battle_with(state.ancient_one)], team)
        case ev.GameEnded():
            yield Foreseen(VICTORY if coming.ending in VICTORIES else defeat_by(state.ancient_one))
        case (
            ev.MythosDrawn(card=name)
            | ev.EncounterDrawn(card=name)
            | ev.FollowUpCame(card=name)
            | ev.CardGained(card=name)
            | ev.RumorEnded(card=name)
            | ev.SignUsed(card=name)
            | ev.PowerUsed(card=name)
            | ev.HarbingerActed(card=name)
            | ev.InvestigatorArrived(who=name)
            | ev.MonsterAppeared(kind=name)
            | ev.DieCast(cause=name)
        ):
            yield from _for_a_card(position, cards, name)


def _for_a_decision(position: Position, cards: CardArt, decision: Decision) -> Iterator[Foreseen]:
    monsters = position.state.monsters
    yield from _for_a_sheet(position, cards, decision.seats[0])
    yield from for_a_card(GASLIGHT)  # whatever he points at may have one as its tip
    for option in (*decision.options, *(barred.option for barred in decision.barred)):
        if isinstance(option, Buy | PickCard):
            yield from _for_a_card(position, cards, option.card)
        elif isinstance(option, Fight | Evade) and option.monster in monsters:
            kind = monsters[option.monster].kind
            yield from _for_a_card(position, cards, kind)
            yield from _for_a_bout(position, cards, option.seat, kind)


def _for_a_sheet(position: Position, cards: CardArt, seat: int) -> Iterator[Foreseen]:
    """Yield what lies on his sheet, and the monsters on the board beside it."""
    monsters = [each.kind for each in position.state.monsters.values()]
    for sheet in position.state.sheets[seat : seat + 1]:
        names = (*kept_by(sheet), *sheet.cards, *sheet.monster_trophies, *monsters)
        yield from for_tokens(*(cards.picture(name)[0] for name in names))


def _for_a_card(position: Position, cards: CardArt, name: str) -> list[Foreseen]:
    entry = position.catalogue.entries.get(name)
    pictures = [cards.picture(name)[0]] if entry else []
    return for_a_card(GASLIGHT, *pictures, is_a_clipping=isinstance(entry, _MYTHOS))


def _for_a_bout(position: Position, cards: CardArt, seat: int, foe: str) -> list[Foreseen]:
    sheets = position.state.sheets
    if seat >= len(sheets) or not isinstance(position.catalogue.entries.get(foe), Monster):
        return []
    fighters = [art.investigator(sheets[seat].who), cards.picture(foe)[0]]
    return for_a_scene([backdrop_for(position, sheets[seat])], fighters)
