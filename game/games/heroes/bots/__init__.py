"""The bots that know Hero of Heroes.

Each option is scored in points of Experience. From the bottom up:

- `weights` names the prices, and `gear` adds them up for any item or companion.
- `race` weighs the goal's targets, and `appraisal` says what things are worth to a hero now.
- `effect_values`, `fights`, `sectors` and `power_values` price an effect, a fight, a walk and
  the use of a power.
- `answers` turns all that into advice, and `normal` takes the best of it.
- `easy` adds a beginner's mistakes.
- `hard` uses `campaign_appraisal`, learns from `hunt` where to wait for a Trophy, and plays moves
  out as far as the fitted model in `prospects` can judge.
"""

from game.games.heroes.bots.advice import Advice, Motive
from game.games.heroes.bots.easy import EasyBot
from game.games.heroes.bots.hard import HardBot
from game.games.heroes.bots.normal import NormalBot

__all__ = ["Advice", "EasyBot", "HardBot", "Motive", "NormalBot"]
