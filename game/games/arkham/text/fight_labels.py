"""What is written on the buttons of a fight, and of a check that has fallen short."""

from collections.abc import Iterator
from typing import assert_never

from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.fates import fate_without
from game.games.arkham.foes import Foe, hands_of, loadouts, size_up, weapon_bonus, weapon_of
from game.games.arkham.rules.harm import reduced
from game.games.arkham.showdown import rule_in_force
from game.games.arkham.state import Sheet
from game.games.arkham.text import collapses, moving
from game.games.arkham.text.acts import toll_of
from game.games.arkham.text.amounts import counted, dice
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.label_parts import cost_as_due, costly_title, rules_of
from game.games.arkham.text.names import Names
from game.text.clauses import YOU, Clause, Outcome, inline
from game.text.grammar import sentence, sentences, signed
from game.text.language import phrase
from game.text.wording import Label

FightOption = op.Fight | op.Evade | op.Flee | op.Attack | op.Wield | op.Release | op.SpendClue


def fight_label(names: Names, question: qs.Question, option: FightOption, sheet: Sheet) -> Label:
    say, state = names.say, names.state
    match option:
        case op.Fight(monster=monster):
            kind = state.monsters[monster].kind
            detail = sentences([halt_warning(names, question), rules_of(names, kind, sheet)])
            return Label(say("Fight {foe}", foe=names.monster(kind)), detail)
        case op.Evade(monster=monster):
            kind = state.monsters[monster].kind
            return Label(
                say("Evade {foe}", foe=names.monster(kind)), blow_warning(names, kind, sheet)
            )
        case op.Flee():
            return Label(
                say.within("decision", "Flee"), blow_warning(names, _foe_of(question), sheet)
            )
        case op.Attack():
            return _attack(names, _foe_of(question), option, sheet)
        case op.Wield(card=card):
            title = costly_title(names, card, weapon_of(names.position, card).cost)
            return Label(title, _wield(names, _foe_of(question), card, sheet))
        case op.Release(card=card):
            title = say("Drop {card}", card=names.of(card))
            return Label(title, say("Lose its bonus, and free your hands."))
        case op.SpendClue():
            assert state.check
            more = say("roll {dice}", dice=dice(say, state.check.dice_per_clue))
            left = say.plural("you have {n} clue", "you have {n} clues", sheet.clues)
            if (allowed := names.position.clues_to_spend(sheet)) < sheet.clues:
                left = say("{clues}, and may spend {n} more this round", clues=left, n=allowed)
            return Label(say("Spend a clue"), sentences([more, left]))
        case _:
            assert_never(option)


def _foe_of(question: qs.Question) -> str:
    assert isinstance(question, qs.Combat)
    return question.foe


def halt_warning(names: Names, question: qs.Question) -> str:
    """Return what else a fight brings on one who was on his way elsewhere."""
    if not (isinstance(question, qs.Monsters) and question.is_leaving):
        return ""
    sheet = names.state.sheets[question.seat]
    return sentences([names.say("It ends your move."), moving.patrol(names, sheet, sheet.space)])


def _attack(names: Names, kind: str, attack: op.Attack, sheet: Sheet) -> Label:
    say, position, combat = names.say, names.position, names.state.combat
    foe = size_up(position, kind, sheet)
    held = [(card, weapon_of(position, card)) for card in (combat.wielded if combat else ())]
    held += [(card, weapon_of(position, card)) for card in attack.weapons]
    arms = [f"{names.of(card)} {signed(weapon_bonus(weapon, foe))}" for card, weapon in held]
    detail = sentence(", ".join(arms) or say("with bare hands"))
    prizes = tuple(effect for _, weapon in held for effect in weapon.on_win)
    if prizes and not names.state.waking:
        won = Clause("", outcomes=[Outcome(say("if you win,"), Voice(names).tell(prizes))])
        detail = f"{detail} {inline(say, [won])}"
    toll = toll_of(names, sheet, rule.on_attack) if (rule := rule_in_force(position)) else ""
    detail = sentences([*_perils(names, foe, sheet), toll, detail])
    ways = loadouts(position, sheet, foe, hands_of(position, sheet))
    if names.state.showdown or len(ways) == 1 or (held and not attack.weapons):
        return Label(say.within("decision", "Attack"), detail)
    # Ways to attack differ in their weapons with a side effect, so those tell them apart.
    special = [card for card in attack.weapons if weapon_of(position, card).on_win]
    match [names.of(card) for card in special or attack.weapons[-1:]]:
        case []:
            return Label(say("Attack bare-handed"), detail)
        case [weapon]:
            return Label(say("Attack: {weapon}", weapon=weapon), detail)
        case [weapon, twin] if weapon == twin:
            return Label(f"{weapon} ×2", detail)
        case several:
            return Label(" + ".join(several), detail)


def _perils(names: Names, foe: Foe, sheet: Sheet) -> Iterator[str]:
    """Yield a warning for each outcome of an attack that would fell him."""
    say, position = names.say, names.position
    for warning, damage in (
        (phrase("If you miss, {fate}."), foe.combat_damage),
        (phrase("Even if you win, {fate}."), foe.overwhelming),
    ):
        if fate := fate_without(
            position, sheet, stamina=reduced(position, sheet, "stamina", damage)
        ):
            yield say(warning, fate=collapses.befalls(say, fate))


def _wield(names: Names, kind: str, card: str, sheet: Sheet) -> str:
    say, weapon = names.say, weapon_of(names.position, card)
    assert weapon.cost
    n = weapon_bonus(weapon, size_up(names.position, kind, sheet))
    if weapon.cost.cast is None or names.state.waking:
        bonus = say("+{n} to the next Combat check", n=n)
    else:
        bonus = say("+{n} to Combat checks in this fight", n=n)
    return inline(say, Voice(names).paying(cost_as_due(names, sheet, weapon.cost), [Clause(bonus)]))


def blow_warning(names: Names, kind: str, sheet: Sheet) -> str:
    say, voice = names.say, Voice(names)
    position = names.position
    damage = reduced(position, sheet, "stamina", size_up(position, kind, sheet).combat_damage)
    loss = say("lose {things}", things=counted(say, "stamina", damage))
    blow = [Clause(loss, YOU)] if damage else []
    fight = say("fight on") if names.state.combat else say("fight it out")
    blow += (
        collapses.collapsing(say, fate_without(position, sheet, stamina=damage))
        or voice.tell(names.catalogue.monsters[kind].on_hit)
        or [Clause(fight, YOU)]
    )
    return inline(say, [Clause("", outcomes=[Outcome(say("if you fail,"), blow)])])
