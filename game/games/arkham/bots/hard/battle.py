"""The final battle foreseen: how many hits each investigator will land before he is devoured."""

from functools import cache, lru_cache
from itertools import combinations, product

from game.games.arkham.bots.hard import guesses
from game.games.arkham.bots.hard.fighters import KEPT, Battle, Fighter, Kit, kit_of, struck
from game.games.arkham.bots.values.effects import FACES, USUAL_THRESHOLD, usual_chance
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.terms import SKILLS, Skill
from game.games.arkham.foes import HANDS, Foe, weapon_bonus
from game.games.arkham.odds import chance_of
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.state import Stops

STANDING_LASTS = 1 - 1 / FACES


@lru_cache(maxsize=KEPT)
def hits(battle: Battle, fighter: Fighter | None) -> float:
    """Return the hits that he will land from this round's attack on, with no clues spent."""
    if fighter is None:
        return 0
    stages = _stages(battle, fighter)
    return max(_hits_at(battle, stages, stops) for stops in _best_stops(battle.attack.skill))


@lru_cache(maxsize=256)
def hits_by_sliders(battle: Battle, fighter: Fighter) -> dict[Stops, float]:
    """Return his hits for each setting of the sliders, were it kept from first to last."""
    stages, track = _stages(battle, fighter), range(SLIDER_STEPS + 1)
    return {stops: _hits_at(battle, stages, stops) for stops in product(track, track, track)}


def _hits_at(battle: Battle, stages: list[tuple[Fighter, Kit]], stops: Stops) -> float:
    (fighter, _), (_, fight_stop, lore_stop) = stages[0], stops
    slider, lowers = divmod(SKILLS.index(battle.attack.skill), 2)
    handicap = stops[slider] if lowers else SLIDER_STEPS - stops[slider]
    handicap += battle.rounds_fought - battle.attack.modifier
    stays = _stays(tuple([(kit.defence - handicap, each.favour) for each, kit in stages]))
    total, sanity, spent = 0.0, fighter.sanity - 1.0, set[str]()
    for (each, kit), (rounds, hit_chance) in zip(stages, stays, strict=True):
        bare = kit.attack + fight_stop + battle.rating
        sanity = min(sanity, each.sanity - 1)
        for dice, price, used_up in _loadouts(
            battle.catalogue, kit.weapons, kit.lore + lore_stop, kit.defences, kit.hands
        ):
            if used_up and not spent.isdisjoint(used_up):
                continue
            turns = min(rounds, 1 if used_up else rounds, sanity / price if price else rounds)
            if turns > 0:
                total += turns * hit_chance * max(0, bare + dice)
                rounds, sanity = rounds - turns, sanity - turns * price
                spent.update(used_up)
    return total


@cache
def _best_stops(defence: Skill) -> list[Stops]:
    """Return the settings that may be best for the battle.

    Fight and Lore serve his attack, so there is a choice only if Will or Luck defends him.
    """
    top = SLIDER_STEPS
    speed = 0 if defence == "sneak" else top
    other = {"will": [(speed, 0, top)], "luck": [(speed, top, 0)]}
    return [(speed, top, top), *other.get(defence, ())]


def _stages(battle: Battle, fighter: Fighter | None) -> list[tuple[Fighter, Kit]]:
    """Return the fighter now, then after each failed check that he survives, each with his kit."""
    stages: list[tuple[Fighter, Kit]] = []
    while fighter and len(stages) < guesses.BATTLE_HORIZON:
        stages.append((fighter, kit_of(battle, fighter)))
        fighter = struck(battle, fighter)
    return stages


@cache
def _stays(stages: tuple[tuple[int, int], ...]) -> tuple[tuple[float, float], ...]:
    """Return, for each stage, the rounds that he spends in it and a die's chance to hit."""
    chances = [1.0] + [0.0] * len(stages)
    rounds, hit_chances = [0.0] * len(stages), [0.0] * len(stages)
    for number in range(guesses.BATTLE_HORIZON):
        for stage, (dice, favour) in reversed(list(enumerate(stages))):
            # A blessing or a curse wears off, unless the attack itself has laid it.
            lasts = STANDING_LASTS ** (number + 1) if favour == stages[0][1] else 1
            rounds[stage] += chances[stage]
            hit_chances[stage] += chances[stage] * (2 + favour * lasts) / FACES
            pool = max(0, dice - number)
            holds = lasts * chance_of(1, pool, USUAL_THRESHOLD - favour)
            holds += (1 - lasts) * chance_of(1, pool, USUAL_THRESHOLD)
            chances[stage + 1] += chances[stage] * (1 - holds)
            chances[stage] *= holds
    return tuple(
        (stay, total / stay if stay else 0) for stay, total in zip(rounds, hit_chances, strict=True)
    )


@lru_cache(maxsize=KEPT)
def _loadouts(
    catalogue: Catalogue,
    cards: tuple[str, ...],
    lore: int,
    defences: frozenset[str],
    most_hands: int,
) -> tuple[tuple[float, int, tuple[str, ...]], ...]:
    """Return loadouts as dice, Sanity and used cards, from the strongest to the best free one."""
    foe, found = Foe("", defences, 0, 0), []
    for way in (way for count in range(HANDS + 1) for way in combinations(cards, count)):
        dice, price, hands, used_up = 0.0, 0, 0, []
        for card in way:
            weapon = catalogue.weapons[card]
            cost = weapon.cost
            works = 1 if not cost or cost.cast is None else usual_chance(cost.cast, skill=lore)
            dice += works * weapon_bonus(weapon, foe)
            hands += weapon.hands
            price += cost.sanity if cost else 0
            used_up += [card] if cost and cost.discard else []
        if hands <= most_hands:
            found.append((dice, price, tuple(used_up)))
    found.sort(key=lambda way: (-way[0], way[1:]))
    free = next(place for place, way in enumerate(found) if not (way[1] or way[2]))
    return tuple(found[: free + 1])
