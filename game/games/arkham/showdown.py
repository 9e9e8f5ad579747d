"""What a position of the battle in acts means: its act, its coming attack, and its checks."""

from game.games.arkham.cards.acts import ACTS, Act, Attack, Mark
from game.games.arkham.events import Rule
from game.games.arkham.position import Position
from game.games.arkham.state import Rite, Sheet, Showdown

EPIC_BATTLE = "epic-battle"
SHIELD_DICE = 2
NAMING_DICE = 2
RITES: dict[Rite, str] = {"dismissal": Rule.DISMISSAL, "circle": Rule.CIRCLE, "naming": Rule.NAMING}
"""Each rite, with the cause of its check and of what it does."""
RITE_MODIFIERS: dict[Rite, int] = {"dismissal": -1, "circle": 1, "naming": -1}
ROUNDS, FEWEST_ROUNDS = 9, 4
"""The battle has so many rounds, less one for each open gate."""


def showdown_of(position: Position) -> Showdown:
    assert position.state.showdown
    return position.state.showdown


def rounds_allowed(position: Position) -> int:
    """Return how many rounds the battle would have if it began now."""
    return max(FEWEST_ROUNDS, ROUNDS - len(position.state.gates))


def rounds_after_this(position: Position) -> int:
    return showdown_of(position).rounds - position.state.battle_round


def rule_in_force(position: Position) -> Act | None:
    """Return the act whose rule holds now, if one does."""
    card = position.act_in_force
    return position.catalogue.acts[card] if card else None


def coming_attack(position: Position) -> Attack:
    """Return the attack that is shown. One with no acts has only its plain attack."""
    catalogue = position.catalogue
    shown = catalogue.onslaughts.get(showdown_of(position).attack)
    attack = shown or catalogue.ancient_ones[position.state.ancient_one].attack
    assert attack
    return attack


def doom_at_the_end_of(position: Position, act: int) -> int:
    return position.state.doom_track * (ACTS - act) // ACTS


def hits_to_end_the_act(position: Position) -> int:
    state = position.state
    doom = state.doom - doom_at_the_end_of(position, showdown_of(position).act)
    return doom * position.team_size - state.spare_hits


def marked_by(position: Position, mark: Mark) -> tuple[int, ...]:
    """Return the seats that an attack is aimed at. The order of play breaks a tie."""
    team = position.present()
    if mark == "everyone":
        return tuple(sheet.seat for sheet in team)

    def safety(sheet: Sheet) -> int:
        return {
            "wounded": sheet.stamina,
            "shaken": sheet.sanity,
            "strong": -position.skill(sheet, "fight"),
            "learned": -position.skill(sheet, "lore"),
            "first": 0,
        }[mark]

    return tuple(sheet.seat for sheet in sorted(team, key=safety)[: (len(team) + 1) // 2])


def shields_in_place(position: Position) -> dict[int, int]:
    """Return the companion of each seat that shields one. The devoured shield nobody."""
    sheets = position.state.sheets
    return {
        seat: other for seat, other in showdown_of(position).shields if not sheets[seat].absence
    }


def in_harms_way(position: Position) -> list[Sheet]:
    """Return those who must withstand the coming attack, as things stand."""
    showdown, shields = showdown_of(position), shields_in_place(position)
    if "circle" in showdown.worked:
        return []
    exposed = {*showdown.marked, *shields} - set(shields.values())
    return [sheet for sheet in position.present() if sheet.seat in exposed]


def may_be_shielded(position: Position, by: Sheet) -> list[Sheet]:
    """Return the companions whose place he could take. One who is shielded stays behind."""
    shields = shields_in_place(position)
    if by.seat in shields.values():
        return []
    return [each for each in in_harms_way(position) if each.seat not in (by.seat, *shields)]
