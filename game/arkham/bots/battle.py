"""The final battle foreseen: how many hits each investigator will land before he is devoured."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, product

from game.arkham.bots import weights as w
from game.arkham.bots.tariff import FACES, USUAL_THRESHOLD, usual_chance
from game.arkham.cards import effects as fx
from game.arkham.cards.catalogue import Catalogue
from game.arkham.cards.conditions import Condition, HasAtLeast, HasStatus
from game.arkham.cards.horrors import Attack
from game.arkham.cards.modifiers import Bonus, Ignore, Maximum, Spare
from game.arkham.cards.terms import SKILLS, Skill
from game.arkham.cards.traits import Aid
from game.arkham.foes import HANDS, Foe, weapon_bonus
from game.arkham.odds import chance_of
from game.arkham.position import SLIDER_STEPS
from game.arkham.state import Sheet, Stops
from game.engine import Value, replace
from game.engine.piles import without

_KEPT = 1 << 14
STANDING_LASTS = 1 - 1 / FACES


class Battle(Value):
    catalogue: Catalogue
    ancient_one: str
    rating: int
    rounds_fought: int = 0

    @property
    def attack(self) -> Attack:
        attack = self.catalogue.ancient_ones[self.ancient_one].attack
        assert attack
        return attack


class Fighter(Value):
    """As much of a sheet as matters in the battle."""

    who: str
    cards: tuple[str, ...]
    """Sorted."""
    sanity: int
    stamina: int
    max_sanity: int
    max_stamina: int
    favour: int
    """1 if he is blessed, and -1 if cursed."""
    has_trophies: bool = False

    def holding(self, *cards: str) -> "Fighter":
        return replace(self, cards=tuple(sorted((*self.cards, *cards))))

    def lacking(self, card: str) -> "Fighter":
        return replace(self, cards=without(self.cards, card))


class _Kit(Value):
    """What an investigator and his cards add up to."""

    attack: float
    """Dice with empty hands, and the slider at its lowest."""
    defence: int
    """The same for the Ancient One's check, with the slider at its best."""
    lore: int
    weapons: tuple[str, ...]
    defences: frozenset[str]
    """Those of the Ancient One that he must reckon with."""
    sanity: int
    stamina: int
    """What his cards add to the two maximums."""
    spared: frozenset[str]


def fighter_of(sheet: Sheet) -> Fighter:
    favour = ("blessed" in sheet.statuses) - ("cursed" in sheet.statuses)
    vitals = sheet.sanity, sheet.stamina, sheet.max_sanity, sheet.max_stamina
    cards = tuple(sorted(sheet.cards))
    return Fighter(sheet.who, cards, *vitals, favour, bool(sheet.monster_trophies))


def woken(battle: Battle, fighter: Fighter) -> Fighter | None:
    """What the Ancient One's waking leaves of him."""
    return _after(battle, fighter, battle.catalogue.ancient_ones[battle.ancient_one].on_waking)


def struck(battle: Battle, fighter: Fighter) -> Fighter | None:
    """What a failed check leaves of him."""
    return _after(battle, fighter, battle.attack.failure)


@lru_cache(maxsize=_KEPT)
def hits(battle: Battle, fighter: Fighter | None) -> float:
    """From this round's attack on, with no clues spent."""
    if fighter is None:
        return 0
    stages = _stages(battle, fighter)
    return max(_hits_at(battle, stages, stops) for stops in _best_stops(battle.attack.skill))


@lru_cache(maxsize=256)
def hits_by_sliders(battle: Battle, fighter: Fighter) -> dict[Stops, float]:
    """Were they kept there from first to last."""
    stages, track = _stages(battle, fighter), range(SLIDER_STEPS + 1)
    return {stops: _hits_at(battle, stages, stops) for stops in product(track, track, track)}


def _hits_at(battle: Battle, stages: list[tuple[Fighter, _Kit]], stops: Stops) -> float:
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
            battle.catalogue, kit.weapons, kit.lore + lore_stop, kit.defences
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
    """Fight and Lore serve his attack, so there is a choice only if Will or Luck defends him."""
    top = SLIDER_STEPS
    speed = 0 if defence == "sneak" else top
    other = {"will": [(speed, 0, top)], "luck": [(speed, top, 0)]}
    return [(speed, top, top), *other.get(defence, ())]


def _stages(battle: Battle, fighter: Fighter | None) -> list[tuple[Fighter, _Kit]]:
    """He as he is, and after each failed check that he lives through."""
    stages: list[tuple[Fighter, _Kit]] = []
    while fighter and len(stages) < w.BATTLE_HORIZON:
        stages.append((fighter, _kit_of(battle, fighter)))
        fighter = struck(battle, fighter)
    return stages


@cache
def _stays(stages: tuple[tuple[int, int], ...]) -> tuple[tuple[float, float], ...]:
    """For each stage's defence and favour: the rounds that he spends in it, and a die's odds."""
    chances = [1.0] + [0.0] * len(stages)
    rounds, hit_chances = [0.0] * len(stages), [0.0] * len(stages)
    for number in range(w.BATTLE_HORIZON):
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


def _after(battle: Battle, fighter: Fighter | None, effects: fx.Effects) -> Fighter | None:
    """None, if he is devoured. He passes over what does not bear on his blows."""
    for effect in effects:
        if fighter is None:
            break
        fighter = _after_one(battle, fighter, effect)
    return fighter


def _after_one(battle: Battle, fighter: Fighter, effect: fx.Effect) -> Fighter | None:
    match effect.do:
        case "change_maximum":
            kit, name = _kit_of(battle, fighter), f"max_{effect.vital}"
            own = getattr(fighter, name) + effect.amount
            left = min(getattr(fighter, effect.vital), own + getattr(kit, effect.vital))
            return replace(fighter, **{name: own, effect.vital: left}) if left > 0 else None
        case "lose":
            sanity, stamina = (
                held - (loss if isinstance(loss, int) else min(held, w.FULL_CURE))
                for held, loss in (
                    (fighter.sanity, effect.sanity),
                    (fighter.stamina, effect.stamina),
                )
            )
            is_alive = sanity > 0 and stamina > 0
            return replace(fighter, sanity=sanity, stamina=stamina) if is_alive else None
        case "discard":
            held = sorted(_losable(battle, fighter, effect.what))
            for _, card in held[: effect.count]:
                fighter = fighter.lacking(card)
            return _after(battle, fighter, effect.then if held else effect.otherwise)
        case "become" if effect.status == "cursed":
            is_spared = "cursed" in _kit_of(battle, fighter).spared
            return fighter if is_spared else replace(fighter, favour=max(-1, fighter.favour - 1))
        case "branch":
            holds = _holds(fighter, effect.when)
            return _after(battle, fighter, effect.then if holds else effect.otherwise)
        case "investigators":
            return _after(battle, fighter, effect.then)
        case "suffer" if effect.fate in ("devoured", "lost"):
            return None
    return fighter


def _holds(fighter: Fighter, condition: Condition) -> bool:
    match condition:
        case HasStatus(status=status):
            return fighter.favour == {"blessed": 1, "cursed": -1}.get(status)
        case HasAtLeast(what="monster_trophy"):
            return fighter.has_trophies
    return False


def _losable(battle: Battle, fighter: Fighter, what: str) -> Iterator[tuple[int, str]]:
    """Each with its bonus as a weapon, since those go last."""
    catalogue = battle.catalogue
    for name in fighter.cards:
        card = catalogue.cards[name]
        if not card.safe and (card.deck == what or (what == "item" and name in catalogue.items)):
            yield card.weapon.bonus if card.weapon else 0, name


def _kit_of(battle: Battle, fighter: Fighter) -> _Kit:
    return _kit(battle.catalogue, battle.ancient_one, fighter.who, fighter.cards)


@lru_cache(maxsize=_KEPT)
def _kit(catalogue: Catalogue, ancient_one: str, who: str, cards: tuple[str, ...]) -> _Kit:
    entry, skills = catalogue.ancient_ones[ancient_one], catalogue.investigators[who].skills
    assert entry.attack
    dice = dict.fromkeys((*SKILLS, "combat", "spell"), 0.0) | skills
    raised, spared, abilities = {"sanity": 0, "stamina": 0}, set(), set(entry.defences)
    for name in (who, *cards):
        traits = catalogue.traits[name]
        for modifier in traits.modifiers:
            if isinstance(modifier, Bonus) and modifier.to in dice and not modifier.against:
                dice[modifier.to] += modifier.amount / (2 if modifier.when else 1)
            elif isinstance(modifier, Maximum):
                raised[modifier.vital] += modifier.amount
            elif isinstance(modifier, Spare):
                spared.add(modifier.fate)
            elif isinstance(modifier, Ignore):
                abilities -= {modifier.ability}
        if isinstance(aid := traits.power, Aid):
            added = w.REROLL_DICE if aid.dice == "reroll" else aid.dice
            share = w.AID_IN_BATTLE if aid.cost.discard or aid.cost.money else 1
            for check in set(aid.checks or ("combat",)).intersection(dice):
                dice[check] += added * share
    weapons = tuple([card for card in cards if card in catalogue.weapons])
    return _Kit(
        dice["fight"] + dice["combat"],
        int(dice[entry.attack.skill]) + SLIDER_STEPS,
        int(dice["lore"] + dice["spell"]),
        weapons,
        frozenset(abilities),
        raised["sanity"],
        raised["stamina"],
        frozenset(spared),
    )


@lru_cache(maxsize=_KEPT)
def _loadouts(
    catalogue: Catalogue, cards: tuple[str, ...], lore: int, defences: frozenset[str]
) -> tuple[tuple[float, int, tuple[str, ...]], ...]:
    """The dice, the Sanity and the cards used up of each: strongest first, down to the best that costs nothing."""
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
        if hands <= HANDS:
            found.append((dice, price, tuple(used_up)))
    found.sort(key=lambda way: (-way[0], way[1:]))
    free = next(place for place, way in enumerate(found) if not (way[1] or way[2]))
    return tuple(found[: free + 1])
