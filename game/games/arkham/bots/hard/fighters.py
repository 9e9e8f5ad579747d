"""An investigator as the final battle finds him, and what the Ancient One's blows leave of him."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine import Value, replace
from game.engine.piles import without
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.appraisal import favour_of
from game.games.arkham.bots.hard import guesses
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.acts import Attack
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.conditions import Condition, HasAtLeast, HasStatus
from game.games.arkham.cards.modifiers import Bonus, Forbid, Ignore, Maximum, Spare
from game.games.arkham.cards.terms import SKILLS
from game.games.arkham.cards.traits import Aid
from game.games.arkham.foes import HANDS
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.state import Sheet

KEPT = 1 << 14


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
    """The fields of a sheet that matter in the final battle."""

    who: str
    cards: tuple[str, ...]
    """His cards, sorted."""
    sanity: int
    stamina: int
    max_sanity: int
    max_stamina: int
    favour: int
    """1 if he is blessed, and -1 if cursed."""
    has_trophies: bool = False
    marks: tuple[str, ...] = ()

    def holding(self, *cards: str) -> "Fighter":
        return replace(self, cards=tuple(sorted((*self.cards, *cards))))

    def lacking(self, card: str) -> "Fighter":
        return replace(self, cards=without(self.cards, card))


class Kit(Value):
    """What an investigator and his cards add up to."""

    attack: float
    """Dice with empty hands, and the slider at its lowest."""
    defence: int
    """His dice for the Ancient One's check, with empty hands and the slider at its best."""
    lore: int
    weapons: tuple[str, ...]
    defences: frozenset[str]
    """The Ancient One's defences that he must reckon with."""
    sanity: int
    stamina: int
    """What his cards add to the two maximums."""
    spared: frozenset[str]
    hands: int


def fighter_of(sheet: Sheet) -> Fighter:
    vitals = sheet.sanity, sheet.stamina, sheet.max_sanity, sheet.max_stamina
    cards = tuple(sorted(sheet.cards))
    has_trophies = bool(sheet.monster_trophies)
    return Fighter(sheet.who, cards, *vitals, favour_of(sheet), has_trophies, sheet.marks)


def woken(battle: Battle, fighter: Fighter) -> Fighter | None:
    """Return the fighter after the effects of the Ancient One's waking."""
    return _after(battle, fighter, battle.catalogue.ancient_ones[battle.ancient_one].on_waking)


def struck(battle: Battle, fighter: Fighter) -> Fighter | None:
    """Return the fighter after he fails the check against the Ancient One's attack."""
    return _after(battle, fighter, battle.attack.failure)


def _after(battle: Battle, fighter: Fighter | None, effects: fx.Effects) -> Fighter | None:
    """Return the fighter after these effects, or None if he is devoured.

    Effects that do not bear on his blows are passed over.
    """
    for effect in effects:
        if fighter is None:
            break
        fighter = _after_one(battle, fighter, effect)
    return fighter


def _after_one(battle: Battle, fighter: Fighter, effect: fx.Effect) -> Fighter | None:
    match effect.do:
        case "change_maximum":
            kit, name = kit_of(battle, fighter), f"max_{effect.vital}"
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
            is_spared = "cursed" in kit_of(battle, fighter).spared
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
    """Yield each card that he could lose, with its bonus as a weapon, since weapons go last."""
    catalogue = battle.catalogue
    for name in fighter.cards:
        card = catalogue.cards[name]
        if not card.safe and (card.deck == what or (what == "item" and name in catalogue.items)):
            yield card.weapon.bonus if card.weapon else 0, name


def kit_of(battle: Battle, fighter: Fighter) -> Kit:
    return _kit(battle.catalogue, battle.ancient_one, fighter.who, fighter.cards + fighter.marks)


@lru_cache(maxsize=KEPT)
def _kit(catalogue: Catalogue, ancient_one: str, who: str, cards: tuple[str, ...]) -> Kit:
    entry, skills = catalogue.ancient_ones[ancient_one], catalogue.investigators[who].skills
    assert entry.attack
    dice = dict.fromkeys((*SKILLS, "combat", "spell"), 0.0) | skills
    raised, spared, abilities = {"sanity": 0, "stamina": 0}, set(), set(entry.defences)
    hands = HANDS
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
            elif isinstance(modifier, Forbid) and modifier.deed == "two_hands":
                hands = 1
        if isinstance(aid := traits.power, Aid):
            added = w.REROLL_DICE if aid.dice == "reroll" else aid.dice
            share = guesses.AID_IN_BATTLE if aid.cost.discard or aid.cost.money else 1
            for check in set(aid.checks or ("combat",)).intersection(dice):
                dice[check] += added * share
    weapons = tuple([card for card in cards if card in catalogue.weapons])
    return Kit(
        dice["fight"] + dice["combat"],
        int(dice[entry.attack.skill]) + SLIDER_STEPS,
        int(dice["lore"] + dice["spell"]),
        weapons,
        frozenset(abilities),
        raised["sanity"],
        raised["stamina"],
        frozenset(spared),
        hands,
    )
