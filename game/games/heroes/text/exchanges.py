"""A roll or a hit: what it is about to do, and what it did."""

from typing import assert_never

from game.games.heroes.cards.milestones import Lock, Trap
from game.games.heroes.exchange import MONSTER, Exchange, Side
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.lines import deed, news
from game.games.heroes.text.names import Names
from game.games.heroes.text.terms import term
from game.text.grammar import figure, sentences, signed, with_aside
from game.text.language import phrase
from game.text.wording import Line, Tone

_ROLLED = ("move", "trial", "roll", "clash")


def outlook(names: Names, exchange: Exchange) -> str:
    """Return the result if nobody meddles, with no capital, as other words may come first."""
    say, first = names.say, exchange.sides[0]
    if exchange.stage in _ROLLED and not first.die:
        return say("not rolled yet")
    match exchange.stage:
        case "move":
            return reach(names, exchange)
        case "trial":
            verdict = phrase("{score}: passed") if exchange.passes else phrase("{score}: failed")
            return say(verdict, score=_against(names, figure(first.total), exchange.difficulty))
        case "roll":
            return say("the die shows {face}", face=figure(first.total))
        case "harm" | "volley" | "lull" | "clash" | "retreat":
            return _hits(names, exchange)
        case _:
            assert_never(exchange.stage)


def reach(names: Names, move: Exchange | None) -> str:
    """Return how far a move may go. With no roll, as when dawdling, it is 1 sector."""
    steps = max(1, move.sides[0].total) if move else 1
    if steps == 1:
        return counted(names.say, "sectors", 1)
    return names.say.plural("up to {n} sector", "up to {n} sectors", steps)


def impending(names: Names, exchange: Exchange) -> str:
    """Return what the exchange is about to do, in whole sentences."""
    say, first = names.say, exchange.sides[0]
    who = names.subject(first.who)
    match exchange.stage:
        case "move":
            told = [say("{who} is about to go {far}", who=who, far=reach(names, exchange))]
        case "trial":
            passes = phrase("{who} is about to pass the trial, {score}")
            fails = phrase("{who} is about to fail the trial, {score}")
            score = _against(names, figure(first.total), exchange.difficulty)
            told = [say(passes if exchange.passes else fails, who=who, score=score)]
        case "roll":
            told = [say("{who} has rolled {face}", who=who, face=figure(first.total))]
        case "harm" | "volley" | "lull" | "clash" | "retreat":
            wounded = phrase("{who} is about to take {damage}")
            felled = phrase("{who} is about to take {damage} and fall")
            told = _blows(names, exchange, wounded, felled) or [_calm(names, exchange)]
        case _:
            assert_never(exchange.stage)
    return sentences(told)


def landed(names: Names, exchange: Exchange) -> Line | None:
    """Return the log's line for a finished exchange. Outside a fight, damage has its own line."""
    say, first = names.say, exchange.sides[0]
    is_harmless = not any(map(exchange.damage_to, exchange.sides))
    match exchange.stage:
        case "move":
            return deed(names, first.who, say("rolls {dice} to move", dice=_sum(first)))
        case "trial":
            return _trial(names, exchange)
        case "roll":
            return deed(
                names, first.who, say("rolls {dice}", dice=_sum(first)), cause=exchange.cause
            )
        case "harm":
            escape = deed(names, first.who, say("comes to no harm"), "good", exchange.cause)
            return escape if is_harmless else None
        case "lull" if not any(side.incoming for side in exchange.sides):
            return None
        case "lull":
            lead = say("Between rounds")
        case "volley":
            lead = say("Shots")
        case "clash":
            lead = ", ".join(_score(names, side) for side in exchange.sides)
        case "retreat":
            lead = f"{names.subject(first.who)} {say('retreats')}"
            if not exchange.damage_to(exchange.sides[1]):
                damage = counted(say, "damage", exchange.damage_to(first))
                toll = "" if is_harmless else f" ({damage})"
                return news(names, lead + toll, _tone(exchange))._replace(seat=first.who)
        case _:
            assert_never(exchange.stage)
    text = f"{lead}: {_hits(names, exchange, foretell_falls=False)}"
    if exchange.stage == "clash" and any(
        it.struck and exchange.damage_to(it) for it in exchange.sides
    ):
        text = say("{round}, counting what powers dealt", round=text)
    return news(names, text, _tone(exchange))._replace(seat=first.who)


def altered(names: Names, before: Exchange, after: Exchange) -> Line | None:
    """Return a line for a change to the dice. The rest was told when the power was used."""
    say = names.say
    turned = [
        (old.die, new.die)
        for old, new in zip(before.sides, after.sides, strict=True)
        if old.die != new.die
    ]
    if len(turned) > 1:
        return news(
            names,
            say("the {one} and the {other} change hands", one=turned[0][0], other=turned[0][1]),
        )
    if turned:
        return news(names, say("the {old} becomes a {new}", old=turned[0][0], new=turned[0][1]))
    if before == after and before.sides[0].die:
        return news(names, say("the die falls just as before"))
    return None


def _score(names: Names, side: Side) -> str:
    """Return a fighter's roll, with his stance or the monster's move unless it is the plain one."""
    fight = names.state.fight
    tactic = fight.move if fight and side.who == MONSTER else side.stance
    aside = term(names.say, tactic) if tactic and tactic not in ("strike", "swipe") else ""
    return with_aside(f"{names.scorer(side.who)} {_sum(side)}", aside)


def _sum(side: Side) -> str:
    return f"{side.die}{signed(side.bonus)}" if side.bonus else str(side.die)


def _against(names: Names, total: str, difficulty: int) -> str:
    return names.say("{total} against {difficulty}", total=total, difficulty=difficulty)


def _blows(names: Names, exchange: Exchange, wounded: str, felled: str) -> list[str]:
    told = []
    for side in exchange.sides:
        if damage := exchange.damage_to(side):
            is_present = side.who != MONSTER or names.state.fight
            falls = is_present and damage >= names.position.endurance_of(side.who)
            who, amount = names.subject(side.who), counted(names.say, "damage", damage)
            told.append(names.say(felled if falls else wounded, who=who, damage=amount))
    return told


def _hits(names: Names, exchange: Exchange, foretell_falls: bool = True) -> str:
    wounded = phrase("{who} takes {damage}")
    felled = phrase("{who} takes {damage} and falls") if foretell_falls else wounded
    if blows := _blows(names, exchange, wounded, felled):
        return "; ".join(blows)
    is_tied = exchange.stage == "clash" and not exchange.victor
    if exchange.stage == "clash" and (victor := exchange.victor):
        if victor.stance == "guard":
            return names.say("{who} finds an opening", who=names.subject(victor.who))
        if guard := next((it for it in exchange.sides if it.stance == "guard"), None):
            return names.say("{who} blocks the blow", who=names.subject(guard.who))
    return names.say("a tie") if is_tied else names.say("nobody is hurt")


def _calm(names: Names, exchange: Exchange) -> str:
    say = names.say
    if exchange.stage == "lull":
        return say("a round of the fight is about to begin")
    if exchange.stage == "retreat":
        return say("{who} is about to get away unhurt", who=names.subject(exchange.sides[0].who))
    is_tied = exchange.stage == "clash" and not exchange.victor
    return (
        say("the round is about to end in a tie") if is_tied else say("nobody is about to be hurt")
    )


def _tone(exchange: Exchange) -> Tone:
    """Return the tone of a round for the hero who fights a monster. A duel's is plain."""
    if exchange.sides[1].who != MONSTER:
        return "plain"
    taken, dealt = map(exchange.damage_to, exchange.sides)
    return "plain" if taken == dealt else "bad" if taken > dealt else "good"


def _is_the_picking(names: Names, lock: Lock, trial: Exchange) -> bool:
    """Return whether a lock's trial is the try at it. A goal's lock has no fixed difficulty."""
    return lock.difficulty == trial.difficulty or trial.cause in names.position.goal.lock_series


def _trial(names: Names, exchange: Exchange) -> Line:
    say, side, cause = names.say, exchange.sides[0], exchange.cause
    card, adventure = names.catalogue.milestones.get(cause), names.catalogue.tales.get(cause)
    verdicts = say("fails the trial"), say("passes the trial")
    if adventure and adventure.goal.quarry:
        quarry, cause = names.quarry(adventure.goal.quarry), ""
        verdicts = say("misses {quarry}", quarry=quarry), say("grabs {quarry}", quarry=quarry)
    elif isinstance(card, Lock) and _is_the_picking(names, card, exchange):
        verdicts = say("fails to open the lock"), say("opens the lock")
    elif isinstance(card, Trap) and card.difficulty == exchange.difficulty:
        verdicts = say("walks into the trap"), say("avoids the trap")
    does = f"{verdicts[exchange.passes]} ({_against(names, _sum(side), exchange.difficulty)})"
    return deed(names, side.who, does, "good" if exchange.passes else "bad", cause)
