"""The bots that know Arkham Gates.

Each option is scored in clues. From the bottom up: `weights` and `prices` hold the constants, and
`values` has a part for each kind of thing that is valued, which an `appraisal` puts together for
one investigator. `outlook` reads the team's prospects, `fights` foresees a fight, `errands` says
what is worth going somewhere for, and `plans` how to get there. For the extra boards, `threats`
prices their tracks and `trips` finds the trains and boats. `answers` turns all that into advice,
which `normal` takes, `easy` spoils and `hard` improves on.
"""

from game.games.arkham.bots.advice import Advice, Motive
from game.games.arkham.bots.easy import EasyBot
from game.games.arkham.bots.hard.bot import HardBot
from game.games.arkham.bots.normal import NormalBot

__all__ = ["Advice", "EasyBot", "HardBot", "Motive", "NormalBot"]
