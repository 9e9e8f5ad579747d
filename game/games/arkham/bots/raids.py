"""What it is worth to an investigator to give evidence for a raid, or to try a jailbreak."""

from typing import NamedTuple

from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Motive
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.threats import evidence_worth
from game.games.arkham.odds import chance_to_pass
from game.games.arkham.rules.costs import monster_worth
from game.games.arkham.rules.towns.jailbreak import jailbreak_check, prisoners, testimony
from game.games.arkham.rules.towns.raid import evidence_wanted


class Jailbreak(NamedTuple):
    worth: float
    motive: Motive


def giving_evidence(me: Appraisal, space: str, pledged: int = 0) -> float:
    """Return the worth of giving what suits him to the raid there: trophies first, then clues."""
    wanted = evidence_wanted(me.outlook, space) - pledged
    if wanted <= 0:
        return 0
    gains = sorted((giving_trophy(me, space, it) for it in me.sheet.monster_trophies), reverse=True)
    trophies = [gain for gain in gains[:wanted] if gain > 0]
    return sum(trophies) + max(0, giving_clues(me, space, wanted - len(trophies)))


def giving_trophy(me: Appraisal, space: str, kind: str) -> float:
    worth = evidence_worth(me.outlook, me.state.spaces[space].board)
    return worth - me.resources.monster_trophy(monster_worth(me.outlook, kind))


def giving_clues(me: Appraisal, space: str, most: int) -> float:
    """Return the worth of giving the best number of clues to the raid there, and at least one."""
    town = me.state.spaces[space].board
    return max(
        (
            evidence_worth(me.outlook, town, count) + me.resources.change("clues", -count)
            for count in range(1, min(me.sheet.clues, most) + 1)
        ),
        default=0,
    )


def breaking_jail(me: Appraisal, space: str) -> Jailbreak | None:
    """Return the worth of trying a jailbreak there, or None if he could not."""
    outlook = me.outlook
    check = jailbreak_check(outlook, me.sheet, space)
    if check is None:
        return None
    town, chance = me.state.spaces[space].board, chance_to_pass(check)
    friends = prisoners(outlook, town)
    gain = len(friends) * w.FREED + me.effects.worth(testimony(outlook, town))
    risk = 0 if outlook.spares("arrested", me.sheet) else w.ARRESTED
    return Jailbreak(chance * gain - (1 - chance) * risk, "rescue" if friends else "raid")
