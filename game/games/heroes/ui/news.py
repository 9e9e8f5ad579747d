"""Which of the heroes' events the recap tells, and how much each matters."""

from typing import Any

from game.engine import Event
from game.games.heroes import events as ev
from game.games.heroes.exchange import MONSTER
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import LOSE
from game.games.heroes.text.lines import deed
from game.games.heroes.text.names import Names
from game.ui.table.view import LogLine, News, Weight


def news_of(names: Names, event: Event[Any], line: LogLine | None) -> News | None:
    """Return what the recap makes of a past event and its line. The names are the present ones."""
    if isinstance(event, ev.Stepped):
        return _stop(names, event)
    if isinstance(event, ev.HealthChanged):
        line = line or _wound(names, event)
    if line is None:
        return None
    match event:
        case ev.AdventureEnded() | ev.Fell():
            return News(line, Weight.GRAVE, (event.seat,))
        case ev.LevelGained() | ev.LockOpened() | ev.GoalMarked():
            return News(line, Weight.MAJOR, (event.seat,))
        case ev.MilestoneRevealed():
            return News(line, Weight.MAJOR if event.pile == "shuffled" else Weight.MINOR)
        case ev.FightBegan() if event.defender != MONSTER:
            return News(line, Weight.NOTABLE, (event.defender,))
        case ev.PowerUsed() if event.target != event.seat:
            return News(line, Weight.NOTABLE, (event.target,), chosen_by=event.seat)
        case ev.TidingsCame() | ev.MonsterRallied() | ev.PreyHid():
            return News(line, Weight.NOTABLE)
        case ev.TalentTaken():
            return News(line, Weight.NOTABLE, chosen_by=event.seat)
        case ev.FeeAnswered() if event.agreed and event.asker is not None:
            return News(line, Weight.MINOR, (event.seat, event.asker))
        case ev.LootLeft():
            return News(line, Weight.MINOR)
        case ev.ItemPassed() | ev.TrickPassed():
            return News(line, Weight.NOTABLE, (event.seat, event.to))
        case ev.SentHome() | ev.TrophyEscaped() | ev.VisitorArrived() | ev.VisitorLeft():
            return News(line, Weight.NOTABLE, (event.seat,))
        case ev.MonsterSlain() | ev.QuarryMissed():
            return News(line, Weight.NOTABLE)
        case ev.ItemBought() | ev.ItemSold() | ev.ItemPickedUp() | ev.ItemDropped():
            return News(line, Weight.MINOR, chosen_by=event.seat)
        case (
            ev.BoonGained()
            | ev.CompanionHealthChanged()
            | ev.CompanionJoined()
            | ev.CompanionLeft()
            | ev.Dawdled()
            | ev.ExperienceChanged()
            | ev.GloryChanged()
            | ev.HealthChanged()
            | ev.ItemDiscarded()
            | ev.ItemGained()
            | ev.ManaChanged()
            | ev.SteppedBack()
            | ev.TrickGained()
            | ev.TrickLost()
            | ev.TrophySpent()
        ):
            return News(line, Weight.MINOR, (event.seat,))
    return None


def _stop(names: Names, step: ev.Stepped) -> News | None:
    """Return the news of a step, if it has brought the hero to where he stands now."""
    sheet = names.state.sheets[step.seat]
    if sheet.away or sheet.space != step.space:
        return None
    stops = names.say("now stands at: {sector}", sector=names.sector(step.space))
    return News(LogLine.of(deed(names, step.seat, stops)), Weight.NOTABLE, chosen_by=step.seat)


def _wound(names: Names, event: ev.HealthChanged) -> LogLine | None:
    """Return a line for Health lost in a fight, which the log tells only as a part of its round."""
    if event.amount > 0 or event.cause == ev.Rule.MAXIMUM or names.state.sheets[event.seat].away:
        return None
    loses = names.say(LOSE[1], things=counted(names.say, "health", -event.amount))
    return LogLine.of(deed(names, event.seat, loses, "bad"))
