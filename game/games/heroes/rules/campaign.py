"""Setting out a campaign and each of its adventures, and clearing them away."""

from collections.abc import Mapping, Sequence

from game.engine import Flow, Setup, SetupError, require_known
from game.games.heroes.cards.catalogue import Box, Catalogue
from game.games.heroes.cards.goals.occurrences import NewRound
from game.games.heroes.cards.terms import MAX_SEATS
from game.games.heroes.events import (
    AdventureBegan,
    BoxRestocked,
    CampaignBegan,
    ItemDiscarded,
    LevelGained,
    RoundBegan,
    Rule,
    TrackCleared,
    TradeBegan,
    TurnBegan,
)
from game.games.heroes.position import ROUND_LIMIT, Position
from game.games.heroes.rules.belongings import draw_items, take_item
from game.games.heroes.rules.goal import report
from game.games.heroes.rules.layout import can_be_laid, contents, lay_out, newcomers, twists_of
from game.games.heroes.rules.milestones import deal_backs
from game.games.heroes.rules.perks import draw_tricks, offer_boons
from game.games.heroes.rules.table import AdventureWon, HeroesTable

OPTIONS = ("lean-dealer", "no-level-cap")
PICKS = ("adventures", "twists")
NO_TWIST = "none"
USUAL_LENGTH = 3


def adventures_of(catalogue: Catalogue, setup: Setup, usual: int = USUAL_LENGTH) -> tuple[str, ...]:
    """Return the campaign's adventures: those in the pick "adventures", or else the usual."""
    picked = setup.picks.get("adventures")
    if not picked:
        return tuple(catalogue.adventures)[:usual]
    require_known("adventure", picked.split(","), catalogue.adventures)
    return tuple(name for name in catalogue.adventures if name in picked.split(","))


def twists_picked(catalogue: Catalogue, setup: Setup) -> list[str]:
    """Return the ids in the pick "twists".

    With "none" among them no other twist is drawn, and with an adventure's id none is for that one.
    """
    picked = list(filter(None, setup.picks.get("twists", "").split(",")))
    in_use = [name for name in catalogue.twists if name not in catalogue.retired]
    require_known("twist", picked, [NO_TWIST, *in_use, *catalogue.adventures])
    return picked


def _check_twists(catalogue: Catalogue, setup: Setup, adventures: Sequence[str]) -> None:
    chosen: dict[str, str] = {}
    for name in twists_picked(catalogue, setup):
        if twist := catalogue.twists.get(name):
            if twist.adventure not in adventures:
                raise SetupError(
                    f"the twist {name!r} is of {twist.adventure!r}, which is not played"
                )
            if chosen.setdefault(twist.adventure, name) != name:
                raise SetupError(
                    f"{chosen[twist.adventure]!r} and {name!r} are twists of one adventure"
                )


def _twist_for(table: HeroesTable, box: Box, setup: Setup, name: str) -> str:
    """Return the twist that was picked for this adventure, or else one that is drawn, or ""."""
    twists = [it for it in twists_of(table.catalogue, name) if can_be_laid(table, box, name, it)]
    picked = setup.picks.get("twists", "").split(",")
    if own := [each for each in twists if each in picked]:
        return own[0]
    is_drawn = twists and NO_TWIST not in picked and name not in picked
    return table.pick("twists", twists) if is_drawn else ""


def begin_campaign(table: HeroesTable, box: Box, setup: Setup, also: Sequence[str] = ()) -> None:
    """Check the setup, deal the heroes and fill the box, with the cards of the tales in `also`."""
    catalogue = table.catalogue
    if not 1 <= len(setup.seats) <= MAX_SEATS:
        raise SetupError(f"Hero of Heroes is for 1 to {MAX_SEATS} seats, not {len(setup.seats)}")
    require_known("option", setup.options, OPTIONS)
    require_known("pick", setup.picks, PICKS)
    adventures = adventures_of(catalogue, setup)
    _check_twists(catalogue, setup, adventures)
    picks = setup.seat_picks("hero", catalogue.heroes)
    heroes: list[str] = []
    for pick in picks:
        free = sorted(set(catalogue.heroes) - {*picks, *heroes})
        heroes.append(pick or table.pick("heroes", free))
    cards = contents(box, [*adventures, *also], len(heroes))
    table.emit(CampaignBegan(adventures, tuple(sorted(setup.options)), tuple(heroes), cards))


def open_adventure(
    table: HeroesTable, box: Box, setup: Setup, pins: Mapping[str, str] | None = None
) -> Flow[None]:
    """Lay the next adventure's track and begin it. `pins` adds cards to those that the map pins."""
    state = table.state
    name = state.campaign[len(state.results)]
    weakest_first = table.weakest_first()
    first = weakest_first[0].seat if state.results else 0
    order = tuple((first + step) % len(state.sheets) for step in range(len(state.sheets)))
    if cards := newcomers(table, box, name):
        table.emit(BoxRestocked(cards))
    twist = _twist_for(table, box, setup, name)
    table.emit(AdventureBegan(name, *lay_out(table, box, name, pins or {}, twist), order, twist))
    deal_backs(table)
    _apply_head_start(table)
    yield from table.goal.set_up(table)
    for sheet in state.sheets:
        draw_tricks(table, sheet, int(not sheet.tricks), Rule.SETUP)
        if twist:
            yield from table.resolve(sheet, table.catalogue.twists[twist].at_start, twist)
    yield from offer_boons(table, weakest_first)
    table.emit(RoundBegan(1))
    table.emit(TurnBegan(order[0]))


def _apply_head_start(table: HeroesTable) -> None:
    level, kit = head_start(table, table.state.adventure)
    for sheet in table.state.sheets:
        if sheet.level < level:
            table.emit(LevelGained(sheet.seat, level, experience_spent=0))
        draw_items(table, sheet, "loot", kit, Rule.SETUP)


def head_start(position: Position, name: str) -> tuple[int, int]:
    """Return the level that this adventure of the campaign raises heroes to, and their Loot.

    Those who come straight from the adventure that precedes it in the box need no Loot, and may be
    a level short.
    """
    adventures, campaign = position.catalogue.adventures, position.state.campaign
    place, adventure = campaign.index(name), adventures[name]
    last = adventures[campaign[place - 1]].number if place else 0
    if last == adventure.number - 1:
        return max(1, adventure.level - 1), 0
    return adventure.level, adventure.kit


def pass_the_turn(table: HeroesTable) -> Flow[None]:
    state = table.state
    following = state.order.index(state.acting) + 1
    if following == len(state.order):
        if state.round == ROUND_LIMIT:
            raise AdventureWon(table.weakest_first()[-1].seat, "round_limit")
        table.emit(RoundBegan(state.round + 1))
        weakest, *others = table.weakest_first()
        if others and not weakest.tricks:
            draw_tricks(table, weakest, 1, Rule.WEAKEST)
        yield from report(table, NewRound())
    table.emit(TurnBegan(state.order[following % len(state.order)]))


def close_adventure(table: HeroesTable) -> None:
    """Clear away an adventure that is not the last, and pay its prize. It opens no Trade."""
    state, items = table.state, table.catalogue.items
    for sheet in state.sheets:
        for card in filter(table.is_the_burden, sheet.inventory):
            table.emit(ItemDiscarded(sheet.seat, card, state.adventure))
    unused = () if "lean-dealer" in state.options else (*state.piles["loot"], *state.piles["curio"])
    table.emit(TrackCleared(tuple(card for card in unused if items[card].price)))
    if prize := table.adventure.prize:
        take_item(table, state.sheets[state.results[-1].winner], prize, Rule.PRIZE)


def open_trade(table: HeroesTable) -> None:
    table.emit(TradeBegan(tuple(sheet.seat for sheet in table.weakest_first())))
