"""The battle in acts: an attack is shown, each attacks, shields or works a rite, and it falls."""

from game.engine import Flow
from game.games.arkham.cards.acts import ACTS, attack_card
from game.games.arkham.events import (
    ActBegan,
    AttackCame,
    AttackShown,
    RiteBegan,
    RiteWorked,
    ShieldRaised,
    ShowdownBegan,
)
from game.games.arkham.goals.occurrences import WorldEnded
from game.games.arkham.odds import defence_check, rite_check
from game.games.arkham.options import Shield, WorkRite
from game.games.arkham.rules.checks import roll_check
from game.games.arkham.rules.goal import end_game
from game.games.arkham.rules.hits import end_if_beaten, land_hits
from game.games.arkham.rules.table import ArkhamTable, Origin, until_he_falls
from game.games.arkham.rules.tracks import change_doom
from game.games.arkham.showdown import (
    RITES,
    coming_attack,
    doom_at_the_end_of,
    in_harms_way,
    marked_by,
    rounds_after_this,
    rounds_allowed,
    shields_in_place,
    showdown_of,
)
from game.games.arkham.state import Sheet, SkillCheck


def begin_showdown(table: ArkhamTable) -> None:
    table.emit(ShowdownBegan(len(table.state.seals), table.gate_trophies, rounds_allowed(table)))
    table.emit(ActBegan(1))


def begin_act_if_due(table: ArkhamTable) -> None:
    """Go on to the act that doom has fallen to. An act never comes back."""
    act = now = showdown_of(table).act
    while act < ACTS and table.state.doom <= doom_at_the_end_of(table, act):
        act += 1
    if act != now:
        table.emit(ActBegan(act))


def show_the_attack(table: ArkhamTable) -> None:
    name, showdown = table.state.ancient_one, showdown_of(table)
    entry = table.catalogue.ancient_ones[name]
    if not rounds_after_this(table):
        table.emit(AttackShown("", 0, ()))
        return
    if not entry.acts:
        assert entry.attack
        modifier = entry.attack.modifier - showdown.attacks_in_act
        table.emit(AttackShown(name, modifier, marked_by(table, "everyone")))
        return
    cards = [attack_card(name, each) for each in entry.acts[showdown.act - 1].attacks]
    card = table.pick("attack", [each for each in cards if each != showdown.attack] or cards)
    attack = table.catalogue.onslaughts[card]
    modifier = attack.modifier - showdown.attacks_in_act
    table.emit(AttackShown(card, modifier, marked_by(table, attack.marks)))


def shield_or_work_a_rite(
    table: ArkhamTable, sheet: Sheet, choice: Shield | WorkRite
) -> Flow[None]:
    if isinstance(choice, Shield):
        table.emit(ShieldRaised(sheet.seat, choice.companion))
        return
    table.emit(RiteBegan(sheet.seat, choice.rite))
    rolled = yield from roll_check(table, rite_check(table, sheet, choice.rite))
    if rolled.passed:
        table.emit(RiteWorked(sheet.seat, choice.rite))
        if choice.rite == "dismissal":
            change_doom(table, -1, RITES[choice.rite])
        elif choice.rite == "circle":
            _strike_back(table, sheet, rolled)
    if card := table.act_in_force:
        yield from table.resolve(table.catalogue.acts[card].on_rite, Origin(card, sheet))


def pay_for_attacking(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    if card := table.act_in_force:
        yield from table.resolve(table.catalogue.acts[card].on_attack, Origin(card, sheet))


def end_the_round(table: ArkhamTable) -> Flow[None]:
    """Let the attack that was shown fall, and then the act's rule take its toll."""
    if not rounds_after_this(table):
        end_game(table, WorldEnded())
    reached = in_harms_way(table)
    table.emit(AttackCame(showdown_of(table).attack, tuple(sheet.seat for sheet in reached)))
    for sheet in reached:
        if not sheet.absence:
            yield from until_he_falls(_withstand(table, sheet))
    begin_act_if_due(table)
    if (card := table.act_in_force) and table.present():
        yield from table.resolve(table.catalogue.acts[card].each_round, Origin(card))


def _withstand(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    is_a_shield, failure = sheet.seat in shields_in_place(table), coming_attack(table).failure
    rolled = yield from roll_check(table, defence_check(table, sheet, is_a_shield), failure)
    if not rolled.passed:
        yield from table.resolve(failure, Origin(rolled.cause, sheet))
    elif is_a_shield:
        _strike_back(table, sheet, rolled)


def _strike_back(table: ArkhamTable, sheet: Sheet, rolled: SkillCheck) -> None:
    """Land a hit for each success beyond those that were needed."""
    if spare := rolled.successes - rolled.difficulty:
        land_hits(table, sheet, spare)
        end_if_beaten(table)
