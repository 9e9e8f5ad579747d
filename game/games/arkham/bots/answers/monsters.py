"""Meeting monsters, fighting them, and saying where they go."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.engine import replace
from game.games.arkham import questions as qs
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.acts.stands import with_stands
from game.games.arkham.bots.acts.values import ActAppraisal
from game.games.arkham.bots.advice import Advice, Motive
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.fights import Duel
from game.games.arkham.bots.marching import planner_for
from game.games.arkham.bots.plans import facing
from game.games.arkham.cards.traits import Banishing, Ward
from game.games.arkham.forecasts import all_in
from game.games.arkham.odds import chance_to_pass, check_ahead
from game.games.arkham.options import (
    Attack,
    Evade,
    Fight,
    Flee,
    Pass,
    PickMonster,
    PickSpace,
    Release,
    Shield,
    Use,
    Wield,
    WorkRite,
)

_NEVER = float("-inf")


def meet(me: Appraisal, options: Sequence[qs.MonstersOption]) -> Iterator[Advice]:
    hurry = _worth_of_going_on(me)
    for option in options:
        if isinstance(option, Pass):
            yield Advice(option, 0, "safety")
            continue
        monster = me.state.monsters[option.monster]
        duel = Duel(me, monster.kind, monster.space)
        if isinstance(option, Fight):
            yield Advice(option, duel.fighting, "fight" if duel.fighting > 0 else "lesser_evil")
        elif isinstance(option, Evade):
            chance = duel.sneaking_chance()
            # Whatever he could do after being caught, he could do unhurt by standing to fight.
            caught = min(duel.caught, duel.fighting - w.BOTHER)
            yield Advice(
                option,
                chance * (hurry + duel.slipping) + (1 - chance) * caught,
                "story" if duel.slipping > 0 else "hurry" if hurry else "safety",
            )
        else:
            assert_never(option)


def _worth_of_going_on(me: Appraisal) -> float:
    """Return what he forgoes if a fight ends his move here."""
    sheet = me.sheet
    if not sheet.moves or (sheet.space in me.state.gates and not sheet.explored):
        return 0
    return planner_for(me).worth_of_slipping_away(sheet.moves)


def combat(
    me: Appraisal, question: qs.Combat, options: Sequence[qs.CombatOption]
) -> Iterator[Advice]:
    duel = duel_in_hand(me)
    if stands := [each for each in options if isinstance(each, Shield | WorkRite)]:
        assert isinstance(me, ActAppraisal)
        yield from with_stands(me, _tactics(duel, options), stands)
        return
    for advice in _tactics(duel, options):
        yield _rescore_harmless(duel, question, advice) if duel.is_harmless else advice


def _rescore_harmless(duel: Duel, question: qs.Combat, advice: Advice) -> Advice:
    """Rescore an option in a harmless fight, so that he takes one that can end it.

    A round that cannot end it costs nothing, and he would repeat it for ever.
    """
    me, check = duel.me, check_ahead(duel.me.outlook, question, advice.option)
    if not isinstance(advice.option, Attack | Flee):
        return replace(
            advice, score=max(advice.score, -w.VICTORY - isinstance(advice.option, Release))
        )
    assert check
    if chance_to_pass(check):
        return replace(advice, score=max(advice.score, -w.VICTORY / 2))
    with_help = all_in(me.outlook, check).chance
    return replace(advice, score=with_help - w.VICTORY if with_help else _NEVER)


def _tactics(duel: Duel, options: Sequence[qs.CombatOption]) -> Iterator[Advice]:
    me = duel.me
    motive: Motive = "battle" if me.state.waking else "fight"
    tactics = [(tactic, duel.attacking(tactic)) for tactic in duel.tactics]
    for option in options:
        match option:
            case Attack(weapons=weapons):
                worths = [
                    worth for each, worth in tactics if not each.paid and each.held == weapons
                ]
                yield Advice(option, max(worths, default=_NEVER), motive)
            case Wield(card=card):
                worths = [worth - w.BOTHER for each, worth in tactics if card in each.paid]
                yield Advice(option, max(worths, default=_NEVER), motive)
            case Use(card=card):
                power = me.catalogue.traits[card].power
                assert isinstance(power, Banishing)
                yield Advice(option, duel.banishing(card, power), motive)
            case Flee():
                yield Advice(option, duel.fleeing(), "safety")
            case Release():
                # A spell that is paid for is kept, so he never casts and releases in turn.
                yield Advice(option, _NEVER, motive)
            case Shield() | WorkRite():
                pass  # they are no tactics: see `with_stands`
            case _:
                assert_never(option)


def duel_in_hand(me: Appraisal) -> Duel:
    fight = me.state.combat
    assert fight
    space = "" if fight.monster is None else me.state.monsters[fight.monster].space
    return Duel(me, fight.foe, space, under_way=True)


def ward(me: Appraisal, question: qs.Ward, options: Sequence[Use | Pass]) -> Iterator[Advice]:
    vital, loss = question.vital, question.amount
    for option in options:
        match option:
            case Use():
                power = me.catalogue.traits[option.card].power
                assert isinstance(power, Ward)
                left = 0 if power.amount == "all" else max(0, loss - power.amount)
                saved = me.resources.change(vital, -left) - me.resources.change(vital, -loss)
                chance = me.cards.casting_chance(option.card, power.cost)
                yield Advice(
                    option,
                    chance * saved - me.cards.cost_of_using(option.card, power.cost),
                    "safety",
                )
            case Pass():
                yield Advice(option, 0, "thrift")
            case _:
                assert_never(option)


def banish(me: Appraisal, options: Sequence[PickMonster]) -> Iterator[Advice]:
    for option in options:
        monster = me.state.monsters[option.monster]
        menace = -Duel(me, monster.kind, monster.space).fighting
        yield Advice(
            option, me.board.removing_monster(monster.kind, monster.space) + menace, "safety"
        )


def make_room(me: Appraisal, options: Sequence[PickMonster]) -> Iterator[Advice]:
    """Score each monster as for banishing, and higher if somebody would have to face it."""
    for advice in banish(me, options):
        assert isinstance(advice.option, PickMonster)
        monster = me.state.monsters[advice.option.monster]
        company = map(me.of, me.state.sheets_at(monster.space))
        relief = -sum(facing(Duel(each, monster.kind, monster.space)) for each in company)
        yield replace(advice, score=advice.score + relief)


def prey(me: Appraisal, kind: str, options: Sequence[PickSpace]) -> Iterator[Advice]:
    """Score each space by how well those who stand there can face the monster."""
    for option in options:
        company = me.state.sheets_at(option.space)
        worth = sum(facing(Duel(me.of(each), kind, option.space)) for each in company)
        yield Advice(option, worth, "safety")


def surge(me: Appraisal, options: Sequence[PickSpace]) -> Iterator[Advice]:
    """Score each gate for an extra monster: best is one that nobody wants or stands at."""
    outlook = me.outlook
    for option in options:
        space = option.space
        wanted = outlook.seal_worth(space) / w.SEAL if space in outlook.unattended else 0
        yield Advice(option, -wanted - len(me.state.sheets_at(space)) * w.LONE_MONSTER, "safety")
