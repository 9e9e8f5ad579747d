"""Whether a check that has fallen short is worth a clue or a card."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.games.arkham import questions as qs
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Advice, Motive
from game.games.arkham.bots.answers.monsters import duel_in_hand
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.errands import task_stake
from game.games.arkham.bots.fights import Duel, hit_chance
from game.games.arkham.bots.motives import motive_of
from game.games.arkham.cards.traits import Aid
from game.games.arkham.foes import size_up
from game.games.arkham.odds import chance_of, chance_with_clues
from game.games.arkham.options import Pass, SpendClue, Use
from game.games.arkham.state import SkillCheck


def check(me: Appraisal, question: qs.Check, options: Sequence[qs.CheckOption]) -> Iterator[Advice]:
    roll = me.state.check
    assert roll
    if _is_the_only_way_out(me, roll):
        # A fight that cannot hurt him has no other end, so whatever can help is spent.
        yield from (Advice(each, 0 if isinstance(each, Pass) else 1, "fight") for each in options)
        return
    stake, motive = _stake(me, question, roll)
    per_hit = w.HIT if me.state.waking and roll.kind == "combat" else 0
    clues = max(
        (
            chance_with_clues(roll, count) * stake
            + count * roll.dice_per_clue * hit_chance(roll) * per_hit
            + me.resources.change("clues", -count)
            for count in range(1, me.outlook.clues_to_spend(me.sheet) + 1)
        ),
        default=0,
    )
    for option in options:
        match option:
            case SpendClue():
                yield Advice(option, clues, motive)
            case Use(card=card):
                aid = me.catalogue.traits[card].power
                assert isinstance(aid, Aid)
                chance, hits = _help_of(aid, roll)
                price = me.cards.cost_of_using(card, aid.cost)
                # If it fails he still has his clues, so the cheaper help comes first.
                worth = chance * stake + hits * per_hit - price
                yield Advice(
                    option, worth + (1 - chance) * max(0, clues) if worth > 0 else worth, motive
                )
            case Pass():
                yield Advice(option, 0, "thrift")
            case _:
                assert_never(option)


def _is_the_only_way_out(me: Appraisal, roll: SkillCheck) -> bool:
    is_in_a_fight = me.state.combat is not None and roll.kind in ("combat", "evade")
    return is_in_a_fight and roll.pool < roll.difficulty and duel_in_hand(me).is_harmless


def _help_of(aid: Aid, roll: SkillCheck) -> tuple[float, float]:
    """Return the chance that the aid passes the check, and the successes it adds on average."""
    if aid.dice == "reroll":
        dice = len(roll.dice)
        hits = dice * hit_chance(roll) - roll.successes
        return chance_of(roll.difficulty, dice, roll.threshold), hits
    wanting = roll.difficulty - roll.successes
    return chance_of(wanting, aid.dice, roll.threshold), aid.dice * hit_chance(roll)


def _stake(me: Appraisal, question: qs.Check, roll: SkillCheck) -> tuple[float, Motive]:
    """Return how much better it is to pass than to fail."""
    state = me.state
    match roll.kind:
        case "closing":
            is_urgent = len(state.gates) >= me.outlook.gate_limit - 1 or me.wins_at(me.sheet.space)
            urgency = w.CLOSING_STAKE * (w.URGENCY - 1) if is_urgent else 0
            return me.board.closing_stake(me.sheet.space) + urgency, "gate"
        case "spell" if state.combat and not me.sheet.sanity and roll.cause in me.catalogue.weapons:
            return 0, "thrift"
        case "spell":
            return w.SPELL_STAKE, "casting"
        case "horror":
            foe = size_up(me.outlook, roll.cause, me.sheet)
            return me.resources.harm("sanity", foe.horror_damage) - me.resources.harm(
                "sanity", foe.nightmarish
            ), "safety"
        case "evade" if state.combat:
            return -duel_in_hand(me).struck(1), "safety"
        case "evade" if roll.cause in me.catalogue.monsters:
            held_up = w.ROUND if me.sheet.moves else 0
            return held_up - Duel(me, roll.cause, me.sheet.space).caught, "safety"
        case "combat" if state.waking:
            return w.VICTORY, "battle"
        case "combat":
            duel = duel_in_hand(me)
            return duel.won(0) - duel.struck(1), "fight"
    if state.waking and roll.cause == state.ancient_one:
        return me.battle.failed_defence, "battle"
    if (rite := me.battle.rite_at_stake(roll)) is not None:
        return rite, "battle"
    if me.sheet.quest and roll.cause == me.sheet.quest.card and not question.gains:
        return me.story.stake - me.effects.worth(question.risks), "story"
    rumor = me.outlook.rumor()
    if rumor and question.gains == rumor.passed:
        return task_stake(me), "rumor"
    share = w.SECOND_CHANCE if roll.cause in me.sheet.cards else 1
    stake = share * me.effects.worth(question.gains) - me.effects.worth(question.risks)
    motive = motive_of(me.catalogue, question.gains)
    return stake, "safety" if motive == "other" and question.risks else motive
