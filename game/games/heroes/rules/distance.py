"""Damage that a power deals outside a fight."""

from game.engine import Flow
from game.games.heroes.cards.effects import LoseHealth
from game.games.heroes.events import LootLeft, MonsterSlain, MonsterWounded, Rule
from game.games.heroes.rewards import (
    EXPERIENCE_A_MISSING_CARD,
    damage_from_afar,
    has_been_paid,
    missing_cards,
)
from game.games.heroes.rules.milestones import pay_for_tidings
from game.games.heroes.rules.table import HeroesTable, catching_turn_over
from game.games.heroes.rules.vitals import change_experience
from game.games.heroes.state import Sheet


def strike_a_hero(table: HeroesTable, victim: Sheet, amount: int, source: str) -> Flow[None]:
    """Play the hit. Raises TurnOver if it fells the hero whose turn it is."""
    hit = table.resolve(victim, (LoseHealth(do="lose_health", amount=amount),), source)
    yield from hit if victim.seat == table.state.acting else catching_turn_over(hit)


def strike_a_monster(table: HeroesTable, sheet: Sheet, space: str, amount: int) -> Flow[None]:
    """Wound it. If that kills it, it pays him its Experience, and leaves its Loot where it lay."""
    card = table.state.sectors[space].card or ""
    monster = table.catalogue.monsters[card]
    table.emit(MonsterWounded(space, card, damage_from_afar(table, space, amount)))
    if table.state.sectors[space].wounds < monster.health:
        return
    is_a_rematch, glory = has_been_paid(sheet, space), table.glory_of_tidings(space)
    table.emit(MonsterSlain(sheet.seat, space, card, "stays" if monster.permanent else "discarded"))
    if is_a_rematch:
        return
    change_experience(table, sheet, monster.experience, card)
    missing = missing_cards(table, "loot", monster.loot)
    for _ in range(monster.loot - missing):
        table.emit(LootLeft(table.pick("loot", table.state.piles["loot"].candidates()), space))
    change_experience(table, sheet, missing * EXPERIENCE_A_MISSING_CARD, Rule.NO_LOOT)
    yield from pay_for_tidings(table, sheet, glory)
