"""Tables that stand at the moments in which a bot's choice is tested."""

from game.games.heroes.options import Pass, RollDie, TakeStance, Walk
from game.games.heroes.rules.table import STATE


def played_until(table, is_reached, space=None):
    """Everybody rolls, walks to the space, strikes or passes, and does no more."""
    while not is_reached(table):
        options = table.decision.options
        ways = [each for each in options if isinstance(each, Walk) and each.space == space]
        plain = [each for each in options if type(each) in (RollDie, TakeStance, Pass)]
        table.choose((ways or plain)[0])
    return table


def about_to_move(road, die=6):
    table = road.table(seat=0, dice=[die])
    return played_until(table, lambda table: table.decision.question.topic == "move")


def about_to_take_a_stance(road):
    """The first seat has met the monster in s2, and it has shown its move."""
    table = road.table(seat=0, dice=[6])
    return played_until(table, lambda table: table.decision.question.topic == "fight", "s2")


def after_a_roll_in_a_fight(road, dice):
    """The first seat has met the monster in s2. The next decision after his first round's dice."""
    table = road.table(seat=0, dice=[6, dice])

    def has_rolled(table):
        events = (getattr(record, "event", None) for record in table.records)
        return table.states[STATE].fight and dice in (getattr(each, "dice", 0) for each in events)

    return played_until(table, has_rolled, "s2")
