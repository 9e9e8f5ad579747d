"""How long each event stays on the screen, and what it sounds like."""

from game.engine import Setup
from game.games.arkham import events as ev
from game.games.arkham.cards.terms import VITALS
from game.games.arkham.options import (
    Accept,
    Attack,
    Buy,
    Close,
    Evade,
    Flee,
    PickCard,
    TryTask,
    Use,
    Wield,
    WorkRite,
)
from game.games.arkham.state import NOWHERE, ArkhamState, SkillCheck
from game.games.arkham.text.orders import AGREED_ENDS
from game.games.arkham.ui.memory import TURNS_OF_A_LIFE
from game.ui.table.view import TURNING, Beat, Cue, card_beat, in_passing, own_card_beat

_PLAIN: dict[type, Beat] = {
    ev.RoundBegan: Beat(0.9),
    ev.BattleRoundBegan: Beat(0.9),
    ev.Walked: Beat(0.42, "step"),
    ev.Carried: Beat(0.7, "step"),
    ev.CameBack: Beat(0.7, "step"),
    ev.EnteredWorld: Beat(0.9, "gate"),
    ev.TravelledOn: Beat(0.5, "step"),
    ev.Returned: Beat(0.9, "gate"),
    ev.TakenAway: Beat(2.2, "doom"),
    ev.Collapsed: Beat(2.2, "doom"),
    ev.InvestigatorArrived: Beat(2.5, "card"),
    ev.Delayed: Beat(0.5),
    ev.StatusGained: Beat(0.8),
    ev.StatusEnded: Beat(0.6),
    ev.MaximumChanged: Beat(0.8),
    ev.CardDiscarded: Beat(0.3, "card"),
    ev.PowerUsed: Beat(0.9, "card"),
    ev.HarbingerActed: Beat(1.3, "doom"),
    ev.SignUsed: Beat(1.2, "card"),
    ev.DieCast: Beat(1.2, "dice"),
    ev.CheckEnded: Beat(1.0),
    ev.MonsterMoved: Beat(0.45, "step"),
    ev.MonsterDefeated: Beat(1.1, "blow"),
    ev.MonsterEvaded: Beat(1.0, "step"),
    ev.MonsterBanished: Beat(0.3),
    ev.MonstersSurged: Beat(2.0, "surge"),
    ev.GateOpened: Beat(2.2, "gate"),
    ev.GateClosed: Beat(1.1, "gate"),
    ev.GateMoved: Beat(1.0, "gate"),
    ev.SealBurst: Beat(1.6, "doom"),
    ev.TownTrackMoved: Beat(0.9, "doom"),
    ev.BossRose: Beat(1.8, "doom"),
    ev.BossDefeated: Beat(1.2, "blow"),
    ev.GuiseDrawn: Beat(1.5, "card"),
    ev.EvidenceGiven: Beat(0.4, "clue"),
    ev.EvidenceFound: Beat(0.4, "clue"),
    ev.JailbreakTried: Beat(0.6, "step"),
    ev.RaidLaunched: Beat(1.4, "seal"),
    ev.MartialLawDeclared: Beat(1.8, "doom"),
    ev.GateSealed: Beat(2.2, "seal"),
    ev.SealHeld: Beat(1.3, "seal"),
    ev.CluesPlaced: Beat(0.7, "clue"),
    ev.CluesTaken: Beat(0.6, "clue"),
    ev.DoomChanged: Beat(0.7, "doom"),
    ev.TerrorRose: Beat(1.0, "doom"),
    ev.LocationShuttered: Beat(1.0),
    ev.FollowUpSet: Beat(1.2, "card"),
    ev.RumorPursued: Beat(0.8),
    ev.StoryPursued: Beat(0.8, "clue"),
    ev.Retired: Beat(1.5, "step"),
    ev.RumorEnded: Beat(2.5, "card"),
    ev.AncientOneHit: Beat(1.1, "blow"),
    ev.ShowdownBegan: Beat(4.0, "seal"),
    ev.AttackShown: Beat(2.0, "doom"),
    ev.ShieldRaised: Beat(1.0, "step"),
    ev.RiteBegan: Beat(0.6, "card"),
    ev.RiteWorked: Beat(1.2, "seal"),
    ev.AttackCame: Beat(1.1, "surge"),
    ev.GameEnded: Beat(1.2),
}
_BOTS_HASTE = 0.7
_IN_BRIEF: dict[type, Beat | None] = {
    ev.Walked: in_passing(0.22, "step"),
    ev.TravelledOn: in_passing(0.3, "step"),
    ev.CluesTaken: in_passing(0.4, "clue"),
    ev.EncounterDrawn: in_passing(0.7, "card"),
    ev.CardGained: in_passing(0.8, "card"),
    ev.StatusGained: in_passing(0.8),
    ev.StatusEnded: in_passing(0.6),
    ev.MaximumChanged: in_passing(0.6),
    ev.Delayed: in_passing(0.5),
    ev.FollowUpCame: in_passing(0.9, "card"),
    ev.FollowUpSet: in_passing(0.6),
    ev.StoryBegan: None,
    ev.StoryPursued: in_passing(0.6),
    ev.StoryTurned: in_passing(0.9, "card"),
    ev.OutcomeReached: None,
    ev.CardDiscarded: None,
    ev.MonsterEvaded: None,
    ev.HarbingerActed: None,
    ev.PowerUsed: None,
    ev.DieCast: None,
    ev.CheckBegan: None,
    ev.DiceRolled: None,
}
"""How a bot's small doings are shown in brief. The log tells of those that are not."""
_WORTH_ITS_DICE = ("closing", "combat")
_ODDS_SHOWN = 1.3
_A_LINE = 3.0
_SHOWS_ITS_ODDS = (Accept, Attack, Close, Evade, Flee, TryTask, WorkRite)


def beat_of(event: ev.ArkhamEvent, state: ArkhamState, setup: Setup, cue: Cue) -> Beat | None:
    """Return how an event is shown and heard, given the state before it."""
    if state.phase == "setup" or getattr(event, "cause", None) == ev.Rule.SETUP:
        return None
    people = setup.people
    seat = event.check.seat if isinstance(event, ev.CheckBegan) else getattr(event, "seat", None)
    beat = _beat(event, cue, watched=bool(people), is_own=seat in people)
    if beat and seat in people and isinstance(event, ev.Collapsed | ev.TakenAway):
        return beat._replace(waits=True)
    if beat and seat is not None and seat not in people:
        beat = beat._replace(seconds=beat.seconds * _BOTS_HASTE)
        return _in_brief(event, state, beat) if people and cue.pacing.bots_in_brief else beat
    return beat


def is_to_be_read(event: ev.ArkhamEvent, setup: Setup, cue: Cue) -> bool:
    """Return whether an event turns over a card that a person has yet to read."""
    if isinstance(event, ev.CardGained):
        return event.seat in setup.people and not isinstance(cue.after, Buy | PickCard)
    if isinstance(event, ev.FollowUpCame) and event.seat is None:
        return bool(setup.people)
    if isinstance(event, ev.EncounterDrawn | ev.FollowUpCame):
        return event.seat in setup.people
    if isinstance(event, TURNS_OF_A_LIFE):
        return event.seat in setup.people
    return isinstance(event, ev.MythosDrawn) and bool(setup.people)


def _in_brief(event: ev.ArkhamEvent, state: ArkhamState, beat: Beat) -> Beat | None:
    """Return a bot's beat in brief. Dice are seen only as they lie, at a gate or in a fight."""
    match event:
        case ev.PowerUsed(card=card) if card in state.patrons:
            return in_passing(0.8, "card")
        case ev.CheckEnded():
            is_shown = state.check and (state.showdown or state.check.kind in _WORTH_ITS_DICE)
            return beat._replace(sound="dice") if is_shown else None
        case ev.ResourceChanged():
            is_a_price = event.amount < 0 and event.resource not in VITALS
            return None if is_a_price else in_passing(0.45, beat.sound)
    return _IN_BRIEF.get(type(event), beat)


def _beat(event: ev.ArkhamEvent, cue: Cue, watched: bool, is_own: bool) -> Beat | None:
    if isinstance(event, TURNS_OF_A_LIFE):
        return own_card_beat(cue.pacing) if is_own else card_beat(waits=False)
    match event:
        case ev.OrderEnded(why=why) if why not in AGREED_ENDS:
            return in_passing(2.0)
        case ev.MythosDrawn():
            return own_card_beat(cue.pacing) if watched else card_beat(waits=False)
        case ev.ActBegan():
            return Beat(TURNING, "waking", waits=True) if watched else Beat(5, "waking")
        case ev.AncientOneWoke():
            return card_beat(waits=watched)._replace(sound="waking")
        case ev.FollowUpCame(seat=None):
            return own_card_beat(cue.pacing) if watched else card_beat(waits=False)
        case ev.OutcomeReached():
            # The line stays while its consequences follow, and while any decision waits.
            return Beat(_A_LINE) if cue.before else None
        case ev.EncounterDrawn() | ev.FollowUpCame():
            # If a decision or a roll comes next, the card is read while that waits.
            rolls_next = isinstance(cue.before, ev.CheckBegan) and cue.pacing.pause_for_rolls
            if is_own and (cue.before is None or rolls_next):
                return Beat(TURNING, "card")
            return own_card_beat(cue.pacing) if is_own else card_beat(waits=False)
        case ev.CardGained():
            if is_own and isinstance(cue.after, Buy | PickCard):
                return Beat(0, "card")
            if is_own:
                return own_card_beat(cue.pacing)
            return Beat(1.8, "card") if watched else card_beat(waits=False)
        case ev.CheckBegan(check=check):
            if is_own and not _was_announced(check, cue):
                return Beat(0, waits=True) if cue.pacing.pause_for_rolls else Beat(_ODDS_SHOWN)
            return Beat(0.15 if watched else 0.6)
        case ev.DiceRolled(dice=dice):
            return Beat(0.9, "dice") if dice else None
        case ev.ResourceChanged(resource=resource, amount=amount):
            hurts = amount < 0 and resource in VITALS
            if hurts:
                return Beat(0.8, "blow")
            return Beat(0.55 if is_own else 0.35, "clue" if amount > 0 else None)
        case ev.MonsterAppeared(space=space):
            return Beat(1.2 if space == NOWHERE else 0.7, "card")
    return _PLAIN.get(type(event))


def _was_announced(check: SkillCheck, cue: Cue) -> bool:
    """Return whether the button that he has just pressed gave the odds of this very check."""
    if check.kind == "spell":
        return isinstance(cue.after, Use | Wield)
    return isinstance(cue.after, _SHOWS_ITS_ODDS)
