"""The tip that itemises the chance on a button: what goes into the fight or the trial ahead."""

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.cards.effects import Trial
from game.games.heroes.clash import endurances, fight_exchange, fight_in
from game.games.heroes.exchange import MONSTER, Side
from game.games.heroes.odds import contest_ahead, trial_roll
from game.games.heroes.state import Fight
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.tray import bonuses
from game.text.grammar import figure, signed
from game.ui.table.choice_button import percent
from game.ui.widgets.tips import Note

_Rows = list[tuple[str, str]]


def odds_note(context: ViewContext, option: Option, title: str, detail: str, chance: float) -> Note:
    """Return the tip that itemises an option's chance. The option must have one."""
    say, ahead = context.say, _ahead(context, option)
    if isinstance(ahead, Fight):
        rows = _fight(context, ahead)
        detail += "\n" + say("The odds assume that the fight goes to the end and nobody meddles.")
    else:
        sheet = context.state.sheets[option.seat]
        roll = trial_roll(context.position, sheet, ahead, "")
        rows = [
            (
                say("A die plus {stat}", stat=context.words.term(ahead.stat)),
                signed(roll.sides[0].bonus),
            ),
            *_parts(context, roll.sides[0], sheet.who),
            (say("Needed"), str(roll.difficulty)),
        ]
    return Note(title, detail.strip(), (*rows, (say("Chance"), percent(chance))))


def _ahead(context: ViewContext, option: Option) -> Fight | Trial:
    position = context.position
    if isinstance(option, op.Walk):
        return fight_in(position, context.state.sheets[option.seat], option.space)
    ahead = contest_ahead(position, context.moment.question, option) or context.state.fight
    assert ahead
    return ahead


def _fight(context: ViewContext, fight: Fight) -> _Rows:
    say, position, words = context.say, context.position, context.words
    sides = fight_exchange(position, fight, "clash").sides
    volley = fight_exchange(position, fight, "volley").sides
    rows: _Rows = []
    for side, shot, health in zip(sides, volley, endurances(position, fight), strict=True):
        own = fight.card if side.who == MONSTER else context.state.sheets[side.who].who
        rows += [(say("Attack: {who}", who=words.name(own)), figure(side.bonus))]
        rows += _parts(context, side, own)
        rows.append((f"· {say('Damage dealt / can take')}", f"{side.blow} / {health}"))
        if side.hide:
            rows.append((f"· {say('Taken off each blow')}", str(side.hide)))
        if side.wins_ties:
            rows.append((f"· {say('Wins ties')}", ""))
        if shot.incoming and not context.state.fight:
            rows.append((f"· {say('Is shot first, for')}", str(shot.incoming)))
    return rows


def _parts(context: ViewContext, side: Side, own: str) -> _Rows:
    say, words = context.say, context.words
    return [
        (f"· {say('Unaided') if card == own else words.name(card)}", signed(amount))
        for card, amount in bonuses(side).items()
    ]
