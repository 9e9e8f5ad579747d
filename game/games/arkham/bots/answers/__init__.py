"""Advice on every topic that the rules can raise."""

from collections.abc import Callable, Iterable, Sequence

from game.engine import Option
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.answers import choices, dice, monsters, moves, trades
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.options import Question, Topic

Adviser = Callable[[Appraisal, Question, Sequence[Option]], Iterable[Advice]]

ADVISERS: dict[Topic, Adviser] = {
    "prepare": moves.upkeep,
    "upkeep": moves.upkeep,
    "reappear": moves.destination,
    "move": moves.move,
    "journey": moves.pause,
    "linger": moves.pause,
    "way_back": moves.way_back,
    "destination": moves.destination,
    "trade": trades.trade,
    "monsters": monsters.meet,
    "combat": monsters.combat,
    "ward": monsters.ward,
    "banish": monsters.banish,
    "surge": monsters.send,
    "prey": monsters.send,
    "make_room": monsters.make_room,
    "fork": moves.fork,
    "gate_order": moves.gate_order,
    "check": dice.check,
    "gate": choices.gate,
    "seal": choices.seal,
    "close_gate": choices.close_gate,
    "task": choices.task,
    "visit": choices.offers,
    "choose": choices.offers,
    "keep": choices.keep,
    "shop": choices.keep,
    "discard": choices.part_with,
    "trophy": choices.part_with,
    "target": choices.target,
    "clue_taker": choices.target,
}
