"""The `easy` bot: it reasons as `normal` does, and then makes a beginner's mistakes."""

from collections.abc import Iterator

from game.engine import Option, Table
from game.games.heroes import options as op
from game.games.heroes.bots import answers
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.normal import NormalBot
from game.games.heroes.bots.race import share_of_a_win
from game.games.heroes.power_targets import power_of

STEP_BONUS = 1.0
"""What a step seems worth to one who takes the game for a race round the track."""


class BeginnersAppraisal(Appraisal):
    def cards_behind(self, space: str) -> tuple[str, ...]:
        """Return every card with this sector's omen: he overlooks the danger on a back."""
        back, backs = self.state.sectors[space].back, self.catalogue.backs
        deck = self.state.piles["milestones"].candidates()
        return tuple([card for card in deck if back and backs[card].omen == back.omen])


class EasyBot(NormalBot):
    appraisal = BeginnersAppraisal

    def advise(self, table: Table, seat: int) -> Iterator[Advice]:
        decision, me = table.decision, self.appraise_seat(table, seat)
        assert decision
        options = decision.options_of(seat)
        noticed = [each for each in options if not any(slip(me, each) for slip in _OVERSIGHTS)]
        advice = list(answers.advise(me, decision.question, noticed))
        yield from _favour_long_walks(advice)
        yield from (Advice(each, w.NEVER) for each in options if each not in noticed)


def _favour_long_walks(advice: list[Advice]) -> Iterator[Advice]:
    """Add a bonus for each step of a walk. A walk that wins only by it gets the motive "hurry"."""
    best = max(each.score for each in advice)
    for each in advice:
        if isinstance(each.option, op.Walk):
            score = each.score + STEP_BONUS * len(each.option.path)
            yield Advice(each.option, score, each.motive if each.score == best else "hurry")
        else:
            yield each


def never_retreats(me: Appraisal, option: Option) -> bool:
    return isinstance(option, op.Retreat)


def always_strikes(me: Appraisal, option: Option) -> bool:
    return isinstance(option, op.TakeStance) and option.stance != "strike"


def ignores_rivals_turns(me: Appraisal, option: Option) -> bool:
    """Return whether the option is a power in a rival's turn, when he is not attacked."""
    exchange, seat = me.state.exchange, me.sheet.seat
    is_involved = me.state.acting == seat or bool(exchange and exchange.side(seat))
    return isinstance(option, op.Use | op.Haggle) and not is_involved


def _hoards_potions(me: Appraisal, option: Option) -> bool:
    """Return whether the option uses up an item before his last Health or the goal's own lock."""
    if not isinstance(option, op.Use) or me.endurance <= 1:
        return False
    exchange = me.state.exchange
    if exchange and exchange.stage == "trial" and share_of_a_win(me.position, exchange.cause):
        return False
    return power_of(me.catalogue, option.source, option.number).discard


def _never_buys(me: Appraisal, option: Option) -> bool:
    """Return whether the option is a purchase: he saves his Experience for a level."""
    return isinstance(option, op.Buy)


_OVERSIGHTS = (
    never_retreats,
    always_strikes,
    ignores_rivals_turns,
    _hoards_potions,
    _never_buys,
)
