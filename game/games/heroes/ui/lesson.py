"""The lesson of Hero of Heroes: a priest and a highwayman race to the Nightingale."""

from game.engine import Decision, Seat, Setup
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.exchange import MONSTER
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


def _rival_goes(face: int, *sectors: int) -> tuple[Step, ...]:
    return Rival(op.RollDie(_RIVAL)), _die(_RIVAL, face), Rival(_walk(_RIVAL, *sectors))


def _pass_in_a_window(decision: Decision) -> op.Pass | None:
    """Return the pass in a reaction window, if there is one.

    The rival's comes first, as a bot's.
    """
    is_a_window = isinstance(decision.question, op.ReactQuestion)
    return op.Pass(max(decision.seats)) if is_a_window else None


_THE_ROAD: tuple[Step, ...] = (
    Tell(
        phrase(
            "Welcome to the tale! Every adventure has a goal, and the first to reach it wins. Here "
            "you must find Nightingale the Robber, and beat him."
        ),
        Spot("goal"),
        on=ev.AdventureBegan,
    ),
    Tell(
        phrase(
            "You are the Militant Priest. The Highwayman is after the same glory, and there is "
            "only enough for one."
        ),
        Spot(("seat", _YOU), ("seat", _RIVAL), pane="seats"),
    ),
    Ask(phrase("A turn begins with a roll: one die, plus your Speed. Go on, throw it."), _ROLL),
    _die(_YOU, 1),
    Ask(
        phrase(
            "One, and 1 for Speed: two sectors at most. Each hides a card, a Milestone, and you "
            "turn up the one that you stop on. Take two steps."
        ),
        _walk(_YOU, 1, 2),
    ),
    Luck("milestones", "overturned_cart"),
    Tell(
        phrase(
            "A Milestone may be a monster, a trap, or somebody else's bad day. This one gives you "
            "a choice."
        ),
        on=ev.Played,
    ),
    Ask(
        phrase("You are a priest, after all. Gather the goods up for their owner."),
        op.Accept(_YOU, "gather_it_up_for_him"),
    ),
    Tell(
        phrase(
            "Virtue pays: 2 Experience, counted by the star. Ten make a level, and you will want "
            "one before you meet the Nightingale."
        ),
        Spot(("experience", _YOU), pane="seats"),
        on=ev.ExperienceChanged,
    ),
    *_rival_goes(4, 1, 2, 4, 5),
    Luck("milestones", "raven_on_milepost", "wolf_pit", "voivodes_report"),
    Tell(
        phrase(
            "The Highwayman has met a talkative raven, and two Milestones ahead now lie face up "
            "for everybody. Rest the pointer on any card to read it."
        ),
        Spot(("space", "s06"), ("space", "s07")),
    ),
)

_A_FIGHT: tuple[Step, ...] = (
    Ask(phrase("Your turn again. Roll."), _ROLL),
    _die(_YOU, 3),
    Ask(
        phrase(
            "You may stop short of your roll, and go either way at a fork. Leave the troll his "
            "bridge, and try the face-down card one step off."
        ),
        _walk(_YOU, 4),
    ),
    Luck("milestones", "robbers_son_in_law"),
    Ask(
        phrase(
            "A fight! Each side rolls a die and adds its Attack, and the higher deals a wound. He "
            "can take two. Have at him."
        ),
        _ROLL,
    ),
    *_clash(_YOU, 5, 2),
    Ask(
        phrase("That is one. The button shows your chance to win the whole fight. Again!"),
        _ROLL,
    ),
    *_clash(_YOU, 1, 4),
    Tell(
        phrase(
            "Ouch. At 0 Health you would wake on Start, short of 2 Experience and all that was in "
            "your bag. Passing Start on your own feet heals you."
        ),
        Spot(("health", _YOU), pane="seats"),
    ),
    Ask(phrase("You could retreat, for one more wound. But he is on his last legs: roll."), _ROLL),
    *_clash(_YOU, 6, 3),
    Luck("loot", "cart_shaft"),
    Tell(
        phrase(
            "A beaten foe pays in Experience and Loot. This one had a Cart Shaft, and you keep the "
            "man himself as a Trophy."
        ),
        on=ev.ItemGained,
    ),
    Ask(
        phrase("A weapon is no use in the bag. Equip the shaft."),
        op.Equip(_YOU, "cart_shaft"),
    ),
    Tell(
        phrase("Your Attack has gone up to 3. The other slots are for a bow, armour and charms."),
        Spot("attack", ("slot", 0), pane="sheet"),
    ),
    Tell(
        phrase(
            "Abilities cost Mana, the blue drops, and Start refills those too. So far you have one "
            "ability: Heal. Remember it."
        ),
        Spot(("ability", 1), pane="sheet"),
    ),
    Ask(phrase("A good day's work. End your turn."), op.Pass(_YOU)),
)

_MEDDLING: tuple[Step, ...] = (
    *_rival_goes(3, 6, 7, 8),
    Luck("milestones", "lean_wolf"),
    Rival(op.RollDie(_RIVAL)),
    *_clash(_RIVAL, 5, 2),
    Rival(op.RollDie(_RIVAL)),
    *_clash(_RIVAL, 4, 1),
    Tell(
        phrase(
            "Your rival is about to finish off a wolf. Now for the heart of the game: before any "
            "blow lands, anyone may meddle, on either side."
        ),
    ),
    Ask(
        phrase(
            "Your Heal costs 1 Mana, and nothing says whom you must heal. Are wolves not God's "
            "creatures too? Heal the wolf."
        ),
        op.Use(_YOU, "priest", 1, MONSTER),
    ),
    Rival(op.RollDie(_RIVAL)),
    *_clash(_RIVAL, 1, 6),
    Rival(op.Retreat(_RIVAL)),
    Tell(
        phrase(
            "The wolf lives to bite, and your rival flees with nothing! You are asked to meddle "
            "only when it matters; the framed button changes that."
        ),
        Spot(("reactions", _YOU), pane="seats"),
        on=ev.FightEnded,
    ),
)

_A_LEVEL: tuple[Step, ...] = (
    Ask(phrase("Back to honest work. Roll."), _ROLL),
    _die(_YOU, 2),
    Ask(
        phrase(
            "Few cards trouble a passer-by. Step over the pit, to the Voivode's Report: he is "
            "short of a robber, and you have one."
        ),
        _walk(_YOU, 5, 6, 7),
    ),
    Ask(
        phrase("A quest is an offer, to take or leave. Hand over your Trophy."),
        op.Accept(_YOU, "hand_over_a_robber"),
    ),
    Luck("curio", "grandfathers_mail"),
    Tell(
        phrase("3 Experience, and a Curio into the bargain: that is Loot of the better sort."),
        on=ev.ItemGained,
    ),
    Ask(
        phrase(
            "The Highwayman is skulking here too, and you could fight him a duel. But he has "
            "suffered enough: end your turn."
        ),
        op.Pass(_YOU),
    ),
    Ask(
        phrase(
            "One thing before you go: put the mail on. It adds Safety, which guards against traps "
            "and arrows."
        ),
        op.Equip(_YOU, "grandfathers_mail"),
    ),
    Ask(phrase("It suits you. Now end your turn."), op.Pass(_YOU)),
    *_rival_goes(2, 8, 9),
    Luck("milestones", "raven_on_milepost", "unburied_carter", "log_on_a_rope"),
    Ask(
        phrase(
            "That raven again, and this time it has joined him as a companion. Never mind: you are "
            "2 Experience short of a level. Roll."
        ),
        _ROLL,
    ),
    _die(_YOU, 4),
    Ask(
        phrase(
            "A face-up monster shows your chance on its button. The Unburied Carter is just the "
            "job for a priest. Go to him."
        ),
        _walk(_YOU, 8, 9, 10),
    ),
    Ask(
        phrase(
            "Every hero has a trait. Yours deals the undead an extra wound, so one good roll will "
            "do."
        ),
        _ROLL,
    ),
    *_clash(_YOU, 4, 2),
    Tell(
        phrase(
            "Level 2! That is more Health, more Mana, and a second ability: Blessing, which adds 1 "
            "to a roll."
        ),
        Spot(("ability", 2), pane="sheet"),
        on=ev.LevelGained,
    ),
    Luck("loot", "jug_of_kvass"),
    Tell(
        phrase("And a jug of kvass. Potions need no slot: they are drunk straight from the bag."),
        on=ev.ItemGained,
    ),
    Luck("milestones", "locked_house", "birch_grove"),
    *_rival_goes(2, 10, 11),
    _die(_RIVAL, 1),
    Tell(
        phrase(
            "Your rival has found a trap. That is one roll, a die plus Safety against its "
            "difficulty, and he has failed it."
        ),
        on=ev.ExchangeEnded,
    ),
    Rival(op.Share(_RIVAL, 0)),
)

_THE_NIGHTINGALE: tuple[Step, ...] = (
    Ask(
        phrase(
            "The Nightingale is under one of the face-down cards, and the more are turned, the "
            "sooner he comes. Roll!"
        ),
        _ROLL,
    ),
    _die(_YOU, 2),
    Ask(
        phrase("Was that a whistle? Try the face-down card three steps off."),
        _walk(_YOU, 11, 12, 15),
    ),
    Luck("goal", 0),
    Tell(
        phrase(
            "His whistle is a Shot: sure damage before the fight begins. Your Safety takes some of "
            "it off, so thank Grandfather for the mail."
        ),
        on=ev.HealthChanged,
    ),
    Ask(phrase("He can take five wounds. You know what to do."), _ROLL),
    *_clash(_YOU, 6, 2),
    Ask(phrase("Four to go."), _ROLL),
    *_clash(_YOU, 1, 3),
    Rival(op.Haggle(_RIVAL, "highwayman", 1, _YOU, _YOU)),
    Ask(
        phrase(
            "A wretched roll, and look who is here to help. Some abilities can be sold: he will "
            "reroll your die for your jug of kvass. Pay him."
        ),
        op.Agree(_YOU),
    ),
    _die(_YOU, 5),
    Ask(phrase("A bargain must be kept, even by a highwayman. Three to go."), _ROLL),
    *_clash(_YOU, 4, 4),
    Ask(
        phrase(
            "A tie hurts nobody. But you may meddle in your own fight too: bless yourself, and win "
            "it by one."
        ),
        op.Use(_YOU, "priest", 2, _YOU),
    ),
    Ask(phrase("Two to go. He has stopped whistling."), _ROLL),
    *_clash(_YOU, 5, 1),
    Ask(phrase("One more, for the Prince!"), _ROLL),
    *_clash(_YOU, 6, 4),
    Tell(
        phrase(
            "The adventure is yours! In a real game, whenever you are at a loss, press the bulb at "
            "the end of the bar: it will mark a good move."
        ),
        on=ev.AdventureEnded,
    ),
)

LESSON = Script(
    "heroes",
    Setup(
        (Seat(picks={"hero": "priest"}), Seat(bot="easy", picks={"hero": "highwayman"})),
        picks={"adventures": "nightingale"},
    ),
    (*_THE_ROAD, *_A_FIGHT, *_MEDDLING, *_A_LEVEL, *_THE_NIGHTINGALE),
    farewell=phrase(
        "A real campaign has up to five adventures. Between them you buy and sell at the Junk "
        "Dealer's, with Experience for money. Whoever wins the last one is the Hero of Heroes."
    ),
    lets_by=_pass_in_a_window,
)
