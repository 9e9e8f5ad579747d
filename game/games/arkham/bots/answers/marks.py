"""Whether to try a story's task, to take a scar, and to retire."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from game.games.arkham import questions as qs
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.options import Pass, TakeScar, TryTask
from game.games.arkham.rules.belongings import losable
from game.games.arkham.rules.scars import scars_for, usual_loss


def pursue(me: Appraisal, options: Sequence[TryTask | Pass]) -> Iterator[Advice]:
    for option in options:
        if isinstance(option, TryTask):
            yield Advice(option, me.story.task(me.sheet.space), "story")
        else:
            yield Advice(option, 0, "thrift")


def scar(me: Appraisal, question: qs.Scar, options: Sequence[TakeScar | Pass]) -> Iterator[Advice]:
    scars = [question.card] if question.card else scars_for(me.outlook, question.vital)
    borne = fmean(
        -w.DEVOURED if each in me.sheet.marks else w.CURE + me.marks.from_now_on(each)
        for each in scars
    )
    for option in options:
        worth = borne if isinstance(option, TakeScar) else -_usual_loss(me)
        yield Advice(option, worth, "lesser_evil")


def _usual_loss(me: Appraisal) -> float:
    loss = usual_loss(me.outlook, me.sheet)
    items = sorted(map(me.cards.keeping, losable(me.outlook, me.sheet, "item")))
    lost, clues = sum(items[: loss.items]), me.resources.change("clues", -loss.clues)
    return lost - clues - me.effects.status("retainer", gaining=False)


def retiring_gain(me: Appraisal) -> float:
    """Return how much better a newcomer would be than he is, with all that he has and bears."""
    sheet = me.sheet
    own = me.cards.hand(sheet.cards) - me.resources.change("clues", -sheet.clues)
    own += sum(w.STATUS[status] for status in sheet.statuses)
    own += sum(map(me.marks.from_now_on, sheet.marks)) + w.LOST * sheet.explored
    return w.NEWCOMERS_HAND - own - w.ROUND
