"""The Arkham Encounters phase."""

from game.engine import Flow, Menu
from game.games.arkham import questions as qs
from game.games.arkham.events import EncounterDrawn
from game.games.arkham.options import Accept, HaveEncounter
from game.games.arkham.position import Position
from game.games.arkham.rules.closing import try_to_close
from game.games.arkham.rules.gates import go_through, pull_through
from game.games.arkham.rules.offers import add_offers, pay_for
from game.games.arkham.rules.outcomes import note_beginning
from game.games.arkham.rules.rumors import offer_task
from game.games.arkham.rules.story_tasks import offer_story_task, task_at
from game.games.arkham.rules.table import ArkhamTable, Origin
from game.games.arkham.state import Sheet


def has_encounter(position: Position, sheet: Sheet) -> bool:
    if sheet.resting or sheet.absence:
        return False
    if sheet.space in position.state.gates or position.in_zone(sheet.space, "locations"):
        return True
    if sheet.quest and task_at(position, sheet, sheet.space):
        return position.state.in_town(sheet.space)
    rumor = position.rumor()
    return rumor is not None and rumor.task.at == sheet.space


def encounter_in_town(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    yield from offer_story_task(table, sheet)
    yield from offer_task(table, sheet)
    if sheet.space in table.state.gates:
        yield from (try_to_close if sheet.explored else go_through)(table, sheet)
    elif table.in_zone(sheet.space, "locations"):
        yield from _visit(table, sheet)
        if sheet.space in table.state.gates and not sheet.explored:
            yield from pull_through(table, sheet)  # the encounter has moved him onto a gate


def _visit(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    space = sheet.space
    services = table.catalogue.places[space].services
    menu: Menu[qs.VisitOption] = Menu()
    add_offers(menu, table, sheet, services, space, bar_pointless=True)
    menu.add(HaveEncounter(sheet.seat))
    question = qs.Visit(sheet.seat, space, services)
    choice = yield from table.ask(question, menu.options, menu.barred)
    if isinstance(choice, Accept):
        service = qs.offer_of(question, choice)
        yield from pay_for(table, sheet, service.cost, service.then, space)
    else:
        yield from _draw_encounter(table, sheet)


def _draw_encounter(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    encounters, decks = table.catalogue.encounters, table.catalogue.encounters_at
    is_inner = "member" in sheet.statuses and bool(decks[sheet.space, True])
    fitting = decks[sheet.space, is_inner]
    if card := table.draw_afresh("encounters", fitting):
        table.emit(EncounterDrawn(sheet.seat, "encounters", card))
        note_beginning(table, Origin(card, sheet))
        yield from table.resolve(encounters[card].effects, Origin(card, sheet))
