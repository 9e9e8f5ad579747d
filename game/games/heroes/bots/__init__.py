"""The bots that know Hero of Heroes.

Each option is scored in points of Experience. From the bottom up: `weights` names the prices,
`gear` adds them up for any item or companion, `race` says where the goal draws a hero, and
`appraisal` what things are worth to him as he stands. `tariff` prices any effect, `fights`
foresees a fight, `sectors` a landing, and `meddling` what a power would change. `answers` turns
all that into advice, and `normal` takes the best of it. `easy` adds a beginner's mistakes. `hard`
appraises with `foresight`, learns from `hunt` where to wait for a Trophy, and plays moves out as
far as the fitted model in `prospects` can judge.
"""

from game.games.heroes.bots.advice import Advice, Motive
from game.games.heroes.bots.easy import EasyBot
from game.games.heroes.bots.hard import HardBot
from game.games.heroes.bots.normal import NormalBot

__all__ = ["Advice", "EasyBot", "HardBot", "Motive", "NormalBot"]
