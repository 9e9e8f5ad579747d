"""What a fighter is asked between rounds, and what is written on his buttons."""

from typing import assert_never

from game.games.heroes import options as op
from game.games.heroes.clash import fight_exchange
from game.games.heroes.fight_odds import SURE_WIN, best_free_stance, could_fall
from game.games.heroes.routes import previous_sector
from game.games.heroes.state import Sheet
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.names import Names
from game.games.heroes.text.promises import short_pay
from game.games.heroes.text.terms import explain, term
from game.text.grammar import capital, figure, sentence, sentences
from game.text.wording import Label

FightOption = op.TakeStance | op.FightItOut | op.Retreat


def question(names: Names) -> str:
    """Return what the fighter has to answer, or else why the fight is no longer fought out."""
    say, fight = names.say, names.state.fight
    assert fight
    told = []
    if fight.is_fought_out and could_fall(
        names.position, fight, best_free_stance(names.position, fight)
    ):
        told.append(say("The next blow could fell you."))
    elif fight.is_fought_out:
        told.append(say("The win is no longer sure."))
    elif fight.stopped_by is not None and fight.stopped_by != fight.attacker:
        told.append(say("{who} has meddled.", who=names.subject(fight.stopped_by)))
    if fight.move:
        told.append(say("The monster's move: {move}", move=term(say, fight.move)))
    elif fight.stances:
        told.append(say("The attacker's stance: {stance}", stance=term(say, fight.stances[0])))
    elif not fight.card:
        told.append(say("Your rival: {who}", who=names.bare(fight.defender)))
    return sentences([*told, say("Your stance?")])


def label(names: Names, option: FightOption) -> Label:
    say, state, fight = names.say, names.state, names.state.fight
    assert fight
    sheet = state.sheets[option.seat]
    match option:
        case op.TakeStance():
            stances = (*fight.stances, option.stance)
            own, foes = fight_exchange(names.position, fight, "clash", stances).sides
            if option.seat != fight.attacker:
                own, foes = foes, own
            told = [
                explain(say, option.stance),
                say("Attack {own} against {foes}.", own=figure(own.bonus), foes=figure(foes.bonus)),
                short_pay(names, sheet, fight.space) if fight.card else "",
            ]
            return Label(term(say, option.stance), sentences(told))
        case op.FightItOut():
            detail = say(
                "The better of Strike and Press, round after round. It stops if anybody meddles, "
                "a blow could fell you, or your chance drops under {percent}%.",
                percent=round(100 * SURE_WIN),
            )
            return Label(say("Fight it out"), detail)
        case op.Retreat():
            does = filter(None, [_toll(names), say("go back a sector and end your turn")])
            told = [_behind(names, sheet), sentence(", ".join(does)), _getaway(names)]
            return Label(say.within("decision", "Retreat"), sentences(told))
        case _:
            assert_never(option)


def retreat_in_brief(names: Names, seat: int) -> str:
    """Return the card that a retreat would bring on him, or else what it costs."""
    return _behind(names, names.state.sheets[seat]) or capital(_toll(names))


def _toll(names: Names) -> str:
    say, fight = names.say, names.state.fight
    assert fight
    toll = fight_exchange(names.position, fight, "retreat").sides[0].incoming
    return say("lose {things}", things=counted(say, "health", toll)) if toll else ""


def _getaway(names: Names) -> str:
    position, fight = names.position, names.state.fight
    is_shy = fight and position.goal.hides_if_spared(position, fight.card)
    return names.say("It will not wait for you.") if is_shy else ""


def _behind(names: Names, sheet: Sheet) -> str:
    state, back = names.state, previous_sector(names.state, sheet)
    if not state.sectors[back].card or state.has_played(sheet.seat, back, "arrival"):
        return ""
    return names.say("Behind you: {card}.", card=names.sector(back))
