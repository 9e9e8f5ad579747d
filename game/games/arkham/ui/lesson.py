"""The lesson of Arkham Gates: one detective, from his first step to a sealed gate."""

from game.engine import Seat, Setup
from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.text import phrase
from game.ui.lessons.script import Ask, Luck, Script, Spot, Step, Tell

_YOU = 0
_DICE = f"dice.{_YOU}"
_GHOUL = 0
_TRAY = Spot("tray")
_STRONG = op.SetSliders(_YOU, (2, 2, 1))
_LEARNED = op.SetSliders(_YOU, (2, 2, 3))

_THE_FIRST_NIGHT: tuple[Step, ...] = (
    Luck("common", "iodine_and_gauze"),
    Luck("skill", "light_step"),
    Tell(
        phrase(
            "Arkham, 1926. You are the Detective, and something very old is stirring in its sleep. "
            "Stay close, and we will shut one door in its face."
        ),
        Spot(("seat", _YOU), pane="seats"),
    ),
    Tell(
        phrase(
            "Gates to Other Worlds keep opening in town. Seal six of them, and you win. Tonight "
            "one will do."
        ),
        Spot("seals"),
    ),
    Tell(
        phrase(
            "Every new gate adds one doom. When the track is full, the Ancient One wakes. Most "
            "would give you one last battle. Azathoth just ends the world."
        ),
        Spot("doom"),
    ),
    Ask(
        phrase(
            "Skills come in pairs: more of one means less of the other. Expect trouble: pick Fight "
            "4, Will 2, where the bulb is, then press the gold button."
        ),
        _STRONG,
    ),
    Luck("mythos", "omen_miser"),
    Tell(
        phrase(
            "The town makes its move with a Mythos card: now, and at the end of every round. It "
            "opens a gate, drops a clue and brings the news."
        ),
        on=ev.MythosDrawn,
    ),
    Luck("gates", "dreamlands"),
    Luck("cup", "ghoul"),
    Tell(
        phrase(
            "There is our gate, in the Witch House, and a Ghoul has come out to guard it. Rest the "
            "pointer on anything to learn what it is."
        ),
        Spot(("space", "witch_house")),
        on=ev.MonsterAppeared,
    ),
)

_CLUES: tuple[Step, ...] = (
    Ask(
        phrase(
            "Each round opens with Upkeep, when you may shift the sliders a little. They are fine "
            "as they are: press the gold button."
        ),
        _STRONG,
    ),
    Tell(
        phrase(
            "A seal costs five clues, and you have one. It is counted here, after your Sanity, "
            "Stamina and money."
        ),
        Spot(("clues", _YOU), pane="seats"),
    ),
    Ask(
        phrase(
            "Speed 4 takes you up to four steps, to any space that glows. You pick up the clues "
            "where you stop, and two lie in the Smugglers' Cave. Go there."
        ),
        op.Walk(_YOU, ("easttown", "rivertown", "cave")),
    ),
    Luck("encounters", "cave_runner"),
    Tell(
        phrase(
            "Stop indoors, and you have an encounter. Most call for a check: a die for each point "
            "of a skill, and one 5 or 6 is enough. Roll!"
        ),
        _TRAY,
        on=ev.CheckBegan,
    ),
    Luck(_DICE, 2, 4, 1),
    Ask(
        phrase("Not one success. But after any roll, a clue buys you one more die. Spend one."),
        op.SpendClue(_YOU),
    ),
    Luck(_DICE, 5),
    Tell(
        phrase(
            "A five! The smuggler is free, and pays you a dollar and a clue. If you ever miss "
            "something, the log has it, with its cause."
        ),
        Spot("log", pane="log"),
        on=ev.ResourceChanged,
    ),
    Luck("mythos", "omen_dry_raid"),
    Tell(
        phrase(
            "Upkeep, a walk, an encounter: that was your round. Now it is the town's turn again."
        ),
        on=ev.MythosDrawn,
    ),
    Luck("gates", "leng"),
    Luck("cup", "hooded_neighbour"),
    Tell(
        phrase(
            "A second gate, and its monster is already out in the street. A Mythos card moves "
            "every monster whose symbol it shows."
        ),
        Spot(("space", "downtown")),
        on=ev.MonsterMoved,
    ),
    Tell(
        phrase(
            "Do not dawdle. Too many open gates wake the Ancient One, and too many monsters raise "
            "terror, which shuts the shops."
        ),
        Spot("terror", "gates", "monsters"),
    ),
)

_THE_GHOUL: tuple[Step, ...] = (
    Ask(phrase("Time to visit that gate. Leave the sliders as they are."), _STRONG),
    Ask(
        phrase(
            "You have three clues and a revolver, and that will have to do. Walk to the Witch "
            "House."
        ),
        op.Walk(_YOU, ("rivertown", "french_hill", "witch_house")),
    ),
    Ask(
        phrase(
            "A monster must be evaded or fought, and the buttons give your odds. The Ghoul has "
            "sharp ears, so fight."
        ),
        op.Fight(_YOU, _GHOUL),
    ),
    Tell(
        phrase(
            "First you must bear the sight of it. That is a Horror check, made with your Will. "
            "Roll."
        ),
        _TRAY,
        on=ev.CheckBegan,
    ),
    Luck(_DICE, 3),
    Ask(
        phrase(
            "Your nerve fails. It will cost only 1 Sanity, and you need your clues for the seal. "
            "Let the roll stand."
        ),
        op.Pass(_YOU),
    ),
    Tell(
        phrase(
            "At 0 Sanity or Stamina you collapse, and lose half your clues and items. The Asylum "
            "and the Hospital will patch you up before it comes to that."
        ),
        Spot(("sanity", _YOU), ("stamina", _YOU), pane="seats"),
    ),
    Ask(
        phrase(
            "Now strike. Your revolver adds four dice, and you need as many successes as the "
            "monster's toughness: one. Miss, and it hits back."
        ),
        op.Attack(_YOU, ("trench_revolver",)),
    ),
    Luck(_DICE, 1, 6, 3, 2, 5, 4),
    Tell(
        phrase(
            "The Ghoul is your trophy. Trophies buy favours in town, and money buys weapons like "
            "yours, at the General Store and the Curio Shop."
        ),
        Spot(("trophy", 0), pane="sheet"),
        on=ev.MonsterDefeated,
    ),
)

_THE_DREAMLANDS: tuple[Step, ...] = (
    Tell(
        phrase(
            "The gate has drawn you through, into the Dreamlands. To close a gate you must first "
            "cross its world: two areas, a round in each."
        ),
        Spot(("space", "dreamlands_1"), ("space", "dreamlands_2")),
        on=ev.EnteredWorld,
    ),
    Luck("world_encounters", "dreamlands_ngranek"),
    Ask(
        phrase(
            "Other Worlds have encounters too, and some give you a choice. A sure clue beats a "
            "narrow ledge: ask the lava gatherers."
        ),
        op.Accept(_YOU, "ask_the_lava_gatherers"),
    ),
    Luck("mythos", "omen_ebb"),
    Tell(
        phrase(
            "Arkham does not wait for you. This card is an Environment: its rule holds until the "
            "next one. A Rumor would set you a task, with a deadline."
        ),
        on=ev.MythosDrawn,
    ),
    Luck("gates", "celaeno"),
    Luck("cup", "zoog"),
    Ask(
        phrase(
            "Wits may serve you better than luck here. Your Focus lets you shift the sliders two "
            "steps a round: raise Lore to 3, and press the gold button."
        ),
        _LEARNED,
    ),
    Luck("world_encounters", "dreamlands_zoogs"),
    Tell(
        phrase(
            "The second area, and a test of Lore, with a clue at stake. The card takes one die "
            "away, so it is as well that you have three. Roll."
        ),
        _TRAY,
        on=ev.CheckBegan,
    ),
    Luck(_DICE, 6, 2),
    Luck("mythos", "omen_wireless"),
    Tell(
        phrase(
            "That makes five clues. And not all the news is bad, though a gate comes with it just "
            "the same."
        ),
        on=ev.MythosDrawn,
    ),
    Luck("gates", "yuggoth"),
    Luck("cup", "cellar_vapour"),
)

_THE_SEAL: tuple[Step, ...] = (
    Ask(
        phrase("The world is crossed. Keep the sliders, and your next step will take you home."),
        _LEARNED,
    ),
    Ask(
        phrase(
            "You are back, and the gate is explored. Walk away now, and you would have to make the "
            "trip again. Close it with your better skill: Fight."
        ),
        op.Close(_YOU, "fight"),
    ),
    Luck(_DICE, 3, 1, 5, 2, 6, 4),
    Ask(
        phrase(
            "Shut! It took the Zoog with it, as it does every monster of its symbol. But a gate "
            "could open here again, so spend five clues and seal the place."
        ),
        op.Seal(_YOU),
    ),
    Luck("mythos", "omen_red_cross"),
    Tell(
        phrase(
            "Sealed, and just in time: this card means to open a gate in the Witch House again."
        ),
        on=ev.MythosDrawn,
    ),
    Tell(
        phrase(
            "Your seal holds: no gate, no monster, no doom. Five more like it would save the town."
        ),
        Spot(("space", "witch_house")),
        on=ev.SealHeld,
    ),
    Tell(
        phrase(
            "That is the whole trade: gather clues, go through, come back, seal. In a real game, "
            "press this bulb when in doubt, and it will mark a good move."
        ),
        Spot("hint"),
    ),
)

LESSON = Script(
    "arkham",
    Setup((Seat(picks={"investigator": "detective"}),), picks={"ancient_one": "azathoth"}),
    (*_THE_FIRST_NIGHT, *_CLUES, *_THE_GHOUL, *_THE_DREAMLANDS, *_THE_SEAL),
    farewell=phrase(
        "On a real night you are one of a team, with friends or bots, and you all win or lose "
        "together. Six seals are not the only way: you also win by closing the last open gate, if "
        "the team holds as many gate trophies as it has members. To give a bot an order, "
        "click it, and then a gate, a monster or a place."
    ),
)
