"""The lesson of Hero of Heroes: a priest and a highwayman race for the same Tidings."""

from game.engine import Decision, Seat, Setup
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.text import phrase
from game.ui.lessons.script import Ask, Luck, Rival, Script, Spot, Step, Tell

_YOU, _RIVAL = 0, 1
_ROLL = op.RollDie(_YOU)


def _die(seat: int, face: int) -> Luck:
    return Luck(f"dice.{seat}", face)


def _clash(seat: int, own: int, monsters: int) -> tuple[Luck, Luck]:
    return _die(seat, own), Luck("dice", monsters)


def _walk(seat: int, *sectors: int) -> op.Walk:
    return op.Walk(seat, tuple(f"s{number:02}" for number in sectors))


def _pass_in_a_window(decision: Decision) -> op.Pass | None:
    """Return the pass in a reaction window, if there is one.

    The rival's comes first, as a bot's.
    """
    is_a_window = isinstance(decision.question, op.ReactQuestion)
    return op.Pass(max(decision.seats)) if is_a_window else None


_THE_DEAL: tuple[Step, ...] = (
    Tell(
        phrase(
            "Welcome to the tale! Every adventure has a goal, and the first to reach it wins. You "
            "are the Militant Priest, and the Highwayman is after the same glory."
        ),
        Spot("goal"),
        on=ev.AdventureBegan,
    ),
    # First the sectors of the safe and the dangerous roads, then the rest.
    Luck("backs", "tracks.1", "glint.1", "smoke.1", "smoke.2", "tracks.3", "glint.3"),
    Luck("backs", "tracks.1", "smoke.1", "glint.1"),
    Luck("backs", "glint.2", "smoke.1", "tracks.2", "glint.2", "smoke.1", "tracks.2", "smoke.1"),
    Luck("backs", "tracks.2", "smoke.2", "tracks.1", "glint.2", "smoke.1", "tracks.2"),
    Luck("tricks", "knotted_laces", "nettle_under_the_tail"),
    Luck("tidings", "s10", "leshy", "s19", "robbers_dice"),
)

_THE_ROAD: tuple[Step, ...] = (
    Ask(phrase("A turn begins with a roll: one die, plus your Speed. Go on, throw it."), _ROLL),
    _die(_YOU, 2),
    Tell(
        phrase(
            "You turn up the card that you stop on, and its back is a clue. Tracks mostly mean a "
            "monster, smoke means people, a glint a lock or a trap. More skulls, more pay."
        ),
        Spot(("space", "s01"), ("space", "s02"), ("space", "s04")),
    ),
    Ask(
        phrase("You may stop short of your roll. Smoke and one skull looks peaceful: go there."),
        _walk(_YOU, 1, 2),
    ),
    Luck("milestones", "overturned_cart"),
    Ask(
        phrase("Somebody's bad day. You are a priest, after all: gather his goods up for him."),
        op.Accept(_YOU, "gather_it_up_for_him"),
    ),
    Tell(
        phrase("Virtue pays: 2 Experience. Ten make a level, with a new ability and a Talent."),
        Spot(("experience", _YOU), pane="seats"),
        on=ev.ExperienceChanged,
    ),
    Tell(
        phrase(
            "The cards under a blue banner are Tidings. The first to play one out wins Glory, "
            "which buys boons. Your rival has noticed the Leshy."
        ),
        Spot(("space", "s10")),
        on=ev.TurnBegan,
    ),
    Luck("backs", "tracks.3"),
)

_A_TRICK: tuple[Step, ...] = (
    Rival(op.RollDie(_RIVAL)),
    _die(_RIVAL, 6),
    Rival(op.Use(_RIVAL, "nettle_under_the_tail", 1, _RIVAL)),
    Rival(_walk(_RIVAL, 1, 2, 4, 5, 6, 7, 8, 9, 10)),
    Luck("moves", "feint"),
    Rival(op.TakeStance(_RIVAL, "strike")),
    *_clash(_RIVAL, 5, 2),
    Luck("moves", "ward"),
    Rival(op.TakeStance(_RIVAL, "press")),
    *_clash(_RIVAL, 3, 2),
    Tell(
        phrase(
            "One more blow and the Glory is his. Now for the heart of the game: once the dice are "
            "down, and before the blow lands, anyone may meddle."
        ),
    ),
    Ask(
        phrase(
            "You hold a Trick: it is free, and works once. Its button shows what becomes of his "
            "chance. Knot his laces."
        ),
        op.Use(_YOU, "knotted_laces", 1, _RIVAL),
    ),
    Luck("moves", "sap"),
    Rival(op.Retreat(_RIVAL)),
    Tell(
        phrase(
            "He limps off with nothing! You are asked to meddle only when it matters. To be asked "
            "anyway, raise a hand with the framed button."
        ),
        Spot(("hand", _YOU)),
        on=ev.FightEnded,
    ),
    Luck("milestones", "birch_grove"),
    Luck("tricks", "rake_in_the_grass"),
    Luck("backs", "glint.1"),
)

_A_FIGHT: tuple[Step, ...] = (
    Ask(phrase("The Leshy keeps his wound, and his Glory is still to be had. Roll."), _ROLL),
    _die(_YOU, 6),
    Ask(
        phrase("A face-up monster shows your chance on its button. Go to him."),
        _walk(_YOU, 4, 5, 6, 7, 8, 9, 10),
    ),
    Luck("moves", "feint"),
    Tell(
        phrase(
            "A monster shows its move, and you answer with a stance. Strike is the plain one. "
            "Press makes the winner hit harder, whoever it is. Guard costs Mana and softens a blow."
        ),
    ),
    Ask(
        phrase("He feints, which punishes a Press. Each button has its odds: Strike."),
        op.TakeStance(_YOU, "strike"),
    ),
    *_clash(_YOU, 4, 3),
    Luck("moves", "ward"),
    Ask(
        phrase("Now he wards off plain blows, so Press is the better bet."),
        op.TakeStance(_YOU, "press"),
    ),
    *_clash(_YOU, 1, 5),
)

_A_BARGAIN: tuple[Step, ...] = (
    Rival(op.Haggle(_RIVAL, "highwayman", 1, _YOU, _YOU)),
    Rival(op.AskFee(_RIVAL, 2)),
    Tell(
        phrase(
            "A wretched roll, and look who bears no grudge. Any power can be sold, or held over a "
            "rival as a threat. He will reroll your die for 2 Experience."
        ),
    ),
    Ask(phrase("Never take a highwayman's first price. Counter with 1."), op.AskFee(_YOU, 1)),
    Rival(op.Agree(_RIVAL)),
    _die(_YOU, 6),
    Luck("loot", "cart_shaft"),
    Tell(
        phrase(
            "A bargain must be kept. The Leshy pays Experience and Loot, and as Tidings, Glory."
        ),
        Spot(("glory", _YOU), pane="seats"),
        on=ev.GloryChanged,
    ),
    Ask(phrase("A weapon is no use in the bag. Equip the shaft."), op.Equip(_YOU, "cart_shaft")),
    Tell(
        phrase(
            "The Nightingale will show himself once enough cards are turned. Whenever you are at a "
            "loss, press the bulb on the bar: it will mark a good move."
        ),
    ),
)

LESSON = Script(
    "heroes",
    Setup(
        (Seat(picks={"hero": "priest"}), Seat(bot="easy", picks={"hero": "highwayman"})),
        picks={"adventures": "nightingale,kolobok", "twists": "none"},
    ),
    (*_THE_DEAL, *_THE_ROAD, *_A_TRICK, *_A_FIGHT, *_A_BARGAIN),
    farewell=phrase(
        "A campaign has up to five adventures. Between them Experience buys items, and Glory buys "
        "boons. Whoever wins the last one is the Hero of Heroes."
    ),
    lets_by=_pass_in_a_window,
    offstage=("common",),
)
