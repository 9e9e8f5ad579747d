"""The tip that itemises the chance on a button: what goes into the fight or the trial ahead."""

from game.engine import Option
from game.heroes import options as op
from game.heroes.cards.effects import Trial
from game.heroes.exchange import MONSTER, Side
from game.heroes.odds import (
    contest_ahead,
    endurances,
    fight_exchange,
    fight_in,
    trial_roll,
)
from game.heroes.state import Fight
from game.text.grammar import figure, signed
from game.ui.heroes.showing import Showing
from game.ui.heroes.tray import bonuses
from game.ui.table.bar import percent
from game.ui.widgets.tips import Note

_Rows = list[tuple[str, str]]


def odds_note(showing: Showing, option: Option, title: str, detail: str, chance: float) -> Note:
    """The option must be one that has a chance."""
    say, ahead = showing.say, _ahead(showing, option)
    if isinstance(ahead, Fight):
        rows = _fight(showing, ahead)
        detail += "\n" + say("The odds assume that the fight goes to the end and nobody meddles.")
    else:
        sheet = showing.state.sheets[option.seat]
        roll = trial_roll(showing.position, sheet, ahead, "")
        rows = [
            (
                say("A die plus {stat}", stat=showing.words.term(ahead.stat)),
                signed(roll.sides[0].bonus),
            ),
            *_parts(showing, roll.sides[0], sheet.who),
            (say("Needed"), str(roll.difficulty)),
        ]
    return Note(title, detail.strip(), (*rows, (say("Chance"), percent(chance))))


def _ahead(showing: Showing, option: Option) -> Fight | Trial:
    position = showing.position
    if isinstance(option, op.Walk):
        return fight_in(position, showing.state.sheets[option.seat], option.space)
    ahead = contest_ahead(position, showing.moment.question, option) or showing.state.fight
    assert ahead
    return ahead


def _fight(showing: Showing, fight: Fight) -> _Rows:
    say, position, words = showing.say, showing.position, showing.words
    sides = fight_exchange(position, fight, "clash").sides
    volley = fight_exchange(position, fight, "volley").sides
    rows: _Rows = []
    for side, shot, health in zip(sides, volley, endurances(position, fight), strict=True):
        own = fight.card if side.who == MONSTER else showing.state.sheets[side.who].who
        rows += [(say("Attack: {who}", who=words.name(own)), figure(side.bonus))]
        rows += _parts(showing, side, own)
        rows.append((f"· {say('Damage dealt / can take')}", f"{side.blow} / {health}"))
        if side.hide:
            rows.append((f"· {say('Taken off each blow')}", str(side.hide)))
        if side.wins_ties:
            rows.append((f"· {say('Wins ties')}", ""))
        if shot.incoming and not showing.state.fight:
            rows.append((f"· {say('Is shot first, for')}", str(shot.incoming)))
    return rows


def _parts(showing: Showing, side: Side, own: str) -> _Rows:
    say, words = showing.say, showing.words
    return [
        (f"· {say('Unaided') if card == own else words.name(card)}", signed(amount))
        for card, amount in bonuses(side).items()
    ]
