"""How long each event stays on the screen, and what it sounds like."""

from game.engine import Setup
from game.games.heroes import events as ev
from game.games.heroes.cards.milestones import Location, Monster
from game.games.heroes.exchange import Exchange
from game.games.heroes.options import Accept, Catch, FightItOut, PickLock, RollDie, TakeStance, Use
from game.games.heroes.position import Position
from game.games.heroes.state import HeroesState
from game.ui.table.view import TURNING, Beat, Cue, card_beat, in_passing, own_card_beat

_PLAIN: dict[type, Beat] = {
    ev.RoundBegan: Beat(0.8),
    ev.Stepped: Beat(0.32, "step"),
    ev.SteppedBack: Beat(0.5, "step"),
    ev.SentHome: Beat(0.9, "step"),
    ev.QuarryRan: Beat(0.25, "step"),
    ev.MilestoneRevealed: Beat(0.45, "card"),
    ev.MilestoneReplaced: Beat(0.2),
    ev.Dawdled: Beat(0.8),
    ev.LockOpened: Beat(0.8, "seal"),
    ev.DiceRolled: Beat(0.9, "dice"),
    ev.PowerUsed: Beat(1.2, "clue"),
    ev.ExchangeAltered: Beat(0.7),
    ev.FeeNamed: Beat(1.0, "click"),
    ev.FeeAnswered: Beat(1.2),
    ev.FightBegan: Beat(0.4),
    ev.MoveShown: Beat(0.5, "card"),
    ev.StanceTaken: Beat(0.3),
    ev.MonsterWounded: Beat(0.8, "blow"),
    ev.FightEnded: Beat(1.0),
    ev.ExperienceChanged: Beat(0.6, "clue"),
    ev.ManaChanged: Beat(0.3),
    ev.LevelGained: Beat(2.2, "level"),
    ev.Restored: Beat(0.6, "clue"),
    ev.CompanionHealthChanged: Beat(0.6),
    ev.ItemDiscarded: Beat(0.4, "card"),
    ev.ItemDropped: Beat(0.2, "card"),
    ev.ItemPickedUp: Beat(0.2, "card"),
    ev.ItemEquipped: Beat(0.1, "card"),
    ev.ItemPassed: Beat(0.8, "card"),
    ev.ItemBought: Beat(0.9, "clue"),
    ev.ItemSold: Beat(0.7, "clue"),
    ev.TradeBegan: Beat(1.0),
    ev.TradeEnded: Beat(1.0),
    ev.SwapAnswered: Beat(0.8),
    ev.TidingsCame: in_passing(0.9, "card"),
    ev.MonsterRallied: in_passing(0.7, "doom"),
    ev.PreyHid: in_passing(0.7, "card"),
    ev.LootLeft: in_passing(0.4, "card"),
    ev.GloryChanged: Beat(0.6, "seal"),
    ev.TrickGained: in_passing(0.5, "card"),
    ev.TrickPassed: Beat(0.5, "card"),
    ev.TalentTaken: in_passing(0.6, "seal"),
    ev.BoonGained: Beat(0.8, "seal"),
}
_BOTS_HASTE = 0.7
_GLIMPSED = {
    ev.Stepped: 0.12,
    ev.MilestoneRevealed: 0.2,
    ev.DiceRolled: 0.35,
    ev.PowerUsed: 0.6,
    ev.FeeNamed: 0.7,
    ev.FeeAnswered: 0.6,
    ev.GloryChanged: 0.3,
    ev.TrickPassed: 0.2,
    ev.MonsterWounded: 0.25,
    ev.HealthChanged: 0.35,
    ev.CompanionHealthChanged: 0.35,
    ev.FightEnded: 0.4,
    ev.ExperienceChanged: 0.2,
    ev.ItemGained: 0.6,
    ev.CompanionJoined: 1.0,
    ev.LevelGained: 1.5,
}
"""The seconds for what bots do among themselves while a person waits for his turn."""
_LEFT_TO_THE_LOG = (
    ev.FightBegan,
    ev.MoveShown,
    ev.StanceTaken,
    ev.ExchangeBegan,
    ev.ExchangeAltered,
    ev.ManaChanged,
    ev.ItemDiscarded,
    ev.MilestoneReplaced,
)
_IN_BRIEF: dict[type, Beat | None] = {
    ev.Stepped: in_passing(0.09, "step"),
    ev.SteppedBack: in_passing(0.2, "step"),
    ev.MilestoneRevealed: in_passing(0.25, "card"),
    ev.FightEnded: Beat(0.8, "blow"),
    ev.ItemGained: in_passing(0.45, "card"),
    ev.CompanionJoined: in_passing(0.7, "card"),
    ev.ItemBought: in_passing(0.5, "clue"),
    ev.ItemSold: in_passing(0.3, "clue"),
    ev.QuarryRan: in_passing(0.12, "step"),
    ev.Dawdled: in_passing(0.4),
    ev.SentHome: in_passing(0.45, "step"),
    ev.Restored: None,
    ev.ItemDropped: None,
    ev.ItemPickedUp: None,
    ev.Played: None,
    ev.DiceRolled: None,
    ev.ExchangeEnded: None,
    ev.PowerUsed: None,
    ev.TidingsCame: in_passing(0.45, "card"),
    ev.MonsterRallied: in_passing(0.3),
    ev.PreyHid: in_passing(0.3),
    ev.LootLeft: None,
    ev.GloryChanged: in_passing(0.15, "seal"),
    ev.TrickGained: None,
    ev.TrickPassed: None,
    ev.TalentTaken: in_passing(0.3, "seal"),
    ev.BoonGained: in_passing(0.3, "seal"),
    ev.FeeNamed: in_passing(0.4, "click"),
    ev.FeeAnswered: in_passing(0.2),
    ev.MonsterWounded: None,
    ev.CompanionHealthChanged: None,
    ev.ExperienceChanged: None,
    ev.ItemEquipped: None,
}
"""How those are shown in brief. The log tells of the ones that are not."""
_ODDS_SHOWN = 1.0
_PARTIES = ("target", "to", "asker")
VISITS = (ev.TradeBegan, ev.TradeWentOn, ev.TradeEnded)
"""The events that begin or end a hero's visit to the stall."""


def beat_of(event: ev.HeroesEvent, position: Position, setup: Setup, cue: Cue) -> Beat | None:
    """Return how an event is shown, if it is. The position must be the one before it."""
    state, people = position.state, setup.people
    if isinstance(event, ev.AdventureBegan | ev.AdventureEnded):
        sound = "fanfare" if is_the_banquet(event, state) else "seal"
        return card_beat(waits=bool(people))._replace(sound=sound)
    if state.phase in ("setup", "opening") and not isinstance(event, ev.RoundBegan):
        return in_passing(0.5, "seal") if isinstance(event, ev.BoonGained) else None
    if is_the_boss_coming(event):
        return in_passing(2.0, "doom")
    is_own = getattr(event, "seat", state.acting) in people
    beat = _beat(event, position, cue, is_own, people)
    if beat is None or is_own:
        return beat
    if people and _concerned(event, state).isdisjoint(people):
        glimpse = _glimpse(event, position, beat)
        # What follows a person's meddling is what he meddled for.
        has_meddled = isinstance(cue.after, Use) and cue.after.seat in people
        is_brief = cue.pacing.bots_in_brief and not has_meddled
        return _in_brief(event, state, glimpse) if glimpse and is_brief else glimpse
    return beat._replace(seconds=beat.seconds * _BOTS_HASTE)


def is_to_be_read(event: ev.HeroesEvent, position: Position, setup: Setup) -> bool:
    """Return whether an event turns over a card that a person has no fight to read it in."""
    match event:
        case ev.Played(deed="arrival"):
            is_a_foe = isinstance(position.catalogue.milestones[event.card], Monster)
            return event.seat in setup.people and not is_a_foe
        case ev.ItemGained() | ev.CompanionJoined() | ev.TrickGained():
            return event.seat in setup.people
        case ev.BoonGained():
            return event.seat in setup.people and event.cause not in (ev.Rule.BOON, ev.Rule.WEAKEST)
    return False


def is_the_boss_coming(event: object) -> bool:
    """Return whether an event lays the shuffled card on the track."""
    return isinstance(event, ev.MilestoneRevealed) and event.pile == "shuffled"


def is_the_banquet(event: ev.HeroesEvent, state: HeroesState) -> bool:
    return isinstance(event, ev.AdventureEnded) and len(state.results) + 1 == len(state.campaign)


def _beat(
    event: ev.HeroesEvent, position: Position, cue: Cue, is_own: bool, people: tuple[int, ...]
) -> Beat | None:
    match event:
        case ev.Played(deed="arrival"):
            # Any other card stays on the stage through the roll or the decision that follows.
            card = position.catalogue.milestones[event.card]
            is_elsewhere = not isinstance(cue.before, ev.HeroesEvent | None)
            is_all = is_elsewhere or isinstance(cue.before, ev.TurnBegan | ev.RoundBegan)
            if is_all or (isinstance(card, Location) and card.on_arrival):
                return own_card_beat(cue.pacing) if is_own else card_beat(waits=False)
            return Beat(TURNING + (0.2 if is_own else 1.2))
        case ev.ItemGained() | ev.CompanionJoined():
            if is_own and cue.pacing.pause_at_cards:
                return card_beat(waits=True)
            return Beat(2.5 if is_own else 1.8, "card")
        case ev.ExchangeBegan(exchange=exchange):
            return _before_the_dice(exchange, cue, exchange.sides[0].who in people)
        case ev.ExchangeEnded() if exchange_ := position.state.exchange:
            return Beat(0.7) if exchange_.stage in ("trial", "roll", "clash") else None
        case ev.MonsterWounded() if not position.state.fight:
            return in_passing(0.8, "blow")
        case ev.Fell():
            return Beat(1.8, "doom", waits=is_own)
        case ev.HealthChanged():
            return Beat(0.7, "blow" if event.amount < 0 else "clue")
    return _PLAIN.get(type(event))


def _concerned(event: ev.HeroesEvent, state: HeroesState) -> set[int]:
    """Return the seats that an event concerns, besides whoever does it."""
    exchange = event.exchange if isinstance(event, ev.ExchangeBegan) else state.exchange
    seats = {state.acting, *(getattr(event, party, state.acting) for party in _PARTIES)}
    if state.fight:
        seats |= {state.fight.attacker, state.fight.defender}
    return seats | {side.who for side in (exchange.sides if exchange else ())}


def _glimpse(event: ev.HeroesEvent, position: Position, beat: Beat) -> Beat | None:
    """Return the short beat for an event among bots. In a fight only the last dice tumble."""
    state = position.state
    match event:
        case ev.DiceRolled() if state.fight and not _fells_somebody(event, position):
            return None
        case ev.ExchangeEnded():
            return None if state.fight else beat._replace(seconds=0.3)
        case ev.Played():
            return beat._replace(seconds=beat.seconds * 0.35)
    if isinstance(event, _LEFT_TO_THE_LOG):
        return None
    return beat._replace(seconds=_GLIMPSED.get(type(event), beat.seconds * _BOTS_HASTE))


def _in_brief(event: ev.HeroesEvent, state: HeroesState, glimpse: Beat) -> Beat | None:
    """Return the beat in brief for an event among bots. Of a fight only the end is held up."""
    if isinstance(event, ev.HealthChanged):
        return None if state.fight else in_passing(0.4, glimpse.sound)
    if isinstance(event, ev.MonsterWounded) and not state.fight:
        return glimpse
    return _IN_BRIEF.get(type(event), glimpse)


def _fells_somebody(roll: ev.DiceRolled, position: Position) -> bool:
    assert position.state.exchange
    rolled = position.state.exchange.with_dice(roll.dice)
    return any(rolled.damage_to(side) >= position.endurance_of(side.who) for side in rolled.sides)


def _before_the_dice(exchange: Exchange, cue: Cue, is_own: bool) -> Beat | None:
    if exchange.stage in ("volley", "harm", "retreat"):
        return Beat(1.3 if exchange.stage == "volley" else 0.7)
    was_asked_for = isinstance(
        cue.after, RollDie | PickLock | Catch | Accept | TakeStance | FightItOut
    )
    if exchange.stage != "lull" and is_own and not was_asked_for:
        if cue.pacing.pause_for_rolls:
            return Beat(0, waits=True)
        return None if exchange.stage == "move" else Beat(_ODDS_SHOWN)
    return None
