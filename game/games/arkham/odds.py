"""Each kind of check as it would be rolled, and the exact chance of passing it."""

from collections.abc import Iterable
from functools import cache
from math import comb

from game.engine import Option
from game.games.arkham import questions as qs
from game.games.arkham.cards.effects import Check, Cost, Draw, Effects, Gain, Later
from game.games.arkham.cards.modifiers import Bonus, ClueDie
from game.games.arkham.cards.terms import CheckKind, Family, Skill
from game.games.arkham.cards.traits import Action
from game.games.arkham.events import Rule
from game.games.arkham.foes import Foe, size_up, weapon_bonus, weapon_of
from game.games.arkham.options import (
    Accept,
    Attack,
    Close,
    Evade,
    Flee,
    Shield,
    TryTask,
    Use,
    Wield,
    WorkRite,
)
from game.games.arkham.position import Position
from game.games.arkham.quests import next_step
from game.games.arkham.showdown import (
    NAMING_DICE,
    RITE_MODIFIERS,
    RITES,
    SHIELD_DICE,
    coming_attack,
    showdown_of,
)
from game.games.arkham.state import Rite, Sheet, SkillCheck


@cache
def chance_of(successes: int, dice: int, threshold: int) -> float:
    """Return the chance that so many dice show enough faces of `threshold` or more."""
    hit = (7 - threshold) / 6
    misses = range(min(successes, dice + 1))
    return max(0.0, 1 - sum(comb(dice, k) * hit**k * (1 - hit) ** (dice - k) for k in misses))


def chance_to_pass(check: SkillCheck, clues: int = 0) -> float:
    """Return the chance before the roll, if he is ready to spend up to so many clues."""
    return chance_of(check.difficulty, check.pool + clues * check.dice_per_clue, check.threshold)


def chance_with_clues(check: SkillCheck, clues: int) -> float:
    """Return the chance that so many clues save a roll that has fallen short."""
    wanting = check.difficulty - check.successes
    return chance_of(wanting, clues * check.dice_per_clue, check.threshold)


def skill_check(
    position: Position,
    sheet: Sheet,
    skill: Skill,
    cause: str,
    modifier: int,
    difficulty: int = 1,
    *,
    kind: CheckKind | None = None,
    family: Family | None = None,
    weapons: Iterable[tuple[str, int]] = (),
) -> SkillCheck:
    helped = (skill, kind)
    parts: list[tuple[str, int]] = [(Rule.SKILL, position.printed_skill(sheet, skill))]
    for card, bonus in position.modifiers(Bonus, sheet):
        if bonus.to in helped and bonus.against in (None, family):
            parts.append((card, bonus.amount))
    parts.extend(weapons)
    if modifier:
        parts.append((cause, modifier))
    threshold = 5 - ("blessed" in sheet.statuses) + ("cursed" in sheet.statuses)
    per_clue = 1
    for _, extra in position.modifiers(ClueDie, sheet):
        per_clue += extra.to in helped
    return SkillCheck(
        sheet.seat, kind or skill, skill, cause, tuple(parts), difficulty, threshold, per_clue
    )


def effect_check(position: Position, sheet: Sheet, check: Check, cause: str) -> SkillCheck:
    return skill_check(position, sheet, check.skill, cause, check.modifier, check.difficulty)


def evade_check(position: Position, sheet: Sheet, foe: Foe) -> SkillCheck:
    return skill_check(
        position, sheet, "sneak", foe.id, foe.awareness, kind="evade", family=foe.family
    )


def horror_check(position: Position, sheet: Sheet, foe: Foe) -> SkillCheck:
    return skill_check(
        position, sheet, "will", foe.id, foe.horror_rating, kind="horror", family=foe.family
    )


def combat_check(position: Position, sheet: Sheet, foe: Foe, cards: Iterable[str]) -> SkillCheck:
    weapons = [(card, weapon_bonus(weapon_of(position, card), foe)) for card in cards]
    if position.state.showdown and position.state.showdown.is_named:
        weapons.append((Rule.NAMING, NAMING_DICE))
    return skill_check(
        position,
        sheet,
        "fight",
        foe.id,
        foe.combat_rating,
        foe.toughness,
        kind="combat",
        family=foe.family,
        weapons=weapons,
    )


def spell_check(position: Position, sheet: Sheet, card: str, modifier: int) -> SkillCheck:
    return skill_check(position, sheet, "lore", card, modifier, kind="spell")


def closing_check(position: Position, sheet: Sheet, skill: Skill, space: str) -> SkillCheck:
    modifier = position.catalogue.gates[position.state.gates[space]].modifier
    difficulty = max(1, position.adjusted("closing_difficulty", 1, sheet))
    return skill_check(position, sheet, skill, Rule.GATE, modifier, difficulty, kind="closing")


def story_check(position: Position, sheet: Sheet) -> SkillCheck | None:
    """Return the check of his story's next step, if that has one."""
    step = next_step(position, sheet)
    if not (sheet.quest and step and step.skill):
        return None
    return skill_check(position, sheet, step.skill, sheet.quest.card, step.modifier)


def rite_check(position: Position, sheet: Sheet, rite: Rite) -> SkillCheck:
    return skill_check(position, sheet, "lore", RITES[rite], RITE_MODIFIERS[rite])


def defence_check(position: Position, sheet: Sheet, is_a_shield: bool) -> SkillCheck:
    """Return his check against the attack that is shown, in the battle in acts."""
    showdown, skill = showdown_of(position), coming_attack(position).skill
    shield = [(Rule.SHIELD, SHIELD_DICE)] if is_a_shield else []
    return skill_check(position, sheet, skill, showdown.attack, showdown.modifier, weapons=shield)


def check_ahead(position: Position, question: qs.Question, option: Option) -> SkillCheck | None:
    """Return the check that taking this option leads straight to, if there is one.

    To Fight leads to none: the Horror check is no measure of the fight.
    """
    state = position.state
    sheet = state.sheets[option.seat]
    combat = state.combat
    match option:
        case Evade(monster=monster):
            foe = size_up(position, state.monsters[monster].kind, sheet)
            return evade_check(position, sheet, foe)
        case Flee() if combat:
            return evade_check(position, sheet, size_up(position, combat.foe, sheet))
        case Attack(weapons=weapons) if combat:
            foe = size_up(position, combat.foe, sheet)
            return combat_check(position, sheet, foe, combat.wielded + weapons)
        case Shield():
            return defence_check(position, sheet, is_a_shield=True)
        case WorkRite(rite=rite):
            return rite_check(position, sheet, rite)
        case Close(skill=skill):
            return closing_check(position, sheet, skill, sheet.space)
        case TryTask() if isinstance(question, qs.Pursue):
            return story_check(position, sheet)
        case TryTask() if isinstance(question, qs.Task) and (rumor := position.rumor()):
            task = rumor.task
            if task.skill and task.cost.cast is None:
                return skill_check(position, sheet, task.skill, question.rumor, task.modifier)
            return _first_check(position, sheet, question.rumor, task.cost)
        case Accept() if isinstance(question, qs.Visit | qs.Choose):
            offer = qs.offer_of(question, option)
            return _first_check(position, sheet, question.cause, offer.cost, offer.then)
        case Wield(card=card):
            return _first_check(position, sheet, card, weapon_of(position, card).cost)
        case Use(card=card):
            power = position.catalogue.traits[card].power
            effects = power.then if isinstance(power, Action) else ()
            return _first_check(position, sheet, card, getattr(power, "cost", None), effects)
    return None


def _first_check(
    position: Position, sheet: Sheet, cause: str, cost: Cost | None, effects: Effects = ()
) -> SkillCheck | None:
    """Return the check that comes first when a cost is paid and its effects happen, if any.

    It may come after what he is given. A card that he has yet to draw does not count in it.
    """
    if cost and cost.cast is not None:
        return spell_check(position, sheet, cause, cost.cast)
    first = next((each for each in effects if not isinstance(each, Gain | Draw | Later)), None)
    return effect_check(position, sheet, first, cause) if isinstance(first, Check) else None
