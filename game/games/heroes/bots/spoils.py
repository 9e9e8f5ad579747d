"""What beating a monster or a rival brings."""

from game.games.heroes.bots import weights as w
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.effect_values import effects_worth
from game.games.heroes.rewards import (
    dies_from_afar,
    glory_for_beating,
    has_been_paid,
    loot_due,
    missing_cards,
)
from game.games.heroes.state import Fight


def monster_reward(me: Appraisal, fight: Fight) -> float:
    if has_been_paid(me.sheet, fight.space):
        return 0
    position, monster = me.position, me.catalogue.monsters[fight.card]
    loot = loot_due(position, me.sheet, monster)
    missing = missing_cards(position, "loot", loot)
    worth = monster.experience * me.experience + me.tidings_at(fight.space)
    worth += (loot - missing) * w.LOOT + missing * me.missing_card
    worth += me.trophy(fight.card) if monster.trophy else 0
    share = 0.0
    if not (me.is_deadlocked or position.wins_at_home(me.sheet)):
        share = position.goal.share_of_a_win(position, fight.card)
        share += position.goal.share_of_a_stage(position, me.sheet.seat, fight.card)
    share += w.PASSAGE * (monster.blocks and monster.permanent)
    return worth + max(share * me.win, effects_worth(me, monster.on_defeat), key=abs)


def reward_from_afar(me: Appraisal, space: str, amount: int) -> float:
    """Return what striking a monster from a distance brings: nothing, unless it dies of it."""
    monster = me.catalogue.monsters[me.state.sectors[space].card or ""]
    if not dies_from_afar(me.position, space, amount) or has_been_paid(me.sheet, space):
        return 0
    return monster.experience * me.experience + me.tidings_at(space)


def duel_reward(winner: Appraisal, loser: Appraisal) -> float:
    dropped = sum(map(winner.gaining, loser.sheet.inventory))
    setback = -winner.weight_of(loser.sheet.seat) * loser.fall
    glory = winner.glory_change(glory_for_beating(winner.position, loser.sheet))
    return loser.forfeit * winner.experience + dropped + setback + glory
