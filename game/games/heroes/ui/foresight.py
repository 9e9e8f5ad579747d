"""The pictures that an event or a decision will be shown with."""

from collections.abc import Callable, Iterator

from game.engine import Decision
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.exchange import MONSTER
from game.games.heroes.state import HeroesState
from game.games.heroes.ui import banquet
from game.games.heroes.ui.beats import is_the_banquet
from game.games.heroes.ui.card_art import CardArt, name_of_back, portrait
from game.games.heroes.ui.cover import LACQUER
from game.games.heroes.ui.fights import FALL, backdrop_for
from game.games.heroes.ui.stall import DEALER
from game.ui.drawing.pictures import Image, Picture
from game.ui.table.atlas import Atlas, first_map_of
from game.ui.table.foreseen import Foreseen, for_a_card, for_a_scene, for_tokens


def foresee(
    state: HeroesState, cards: CardArt, atlas_of: Callable[[str], Atlas], coming: object
) -> Iterator[Foreseen]:
    """Yield the pictures, as far as the state tells. It may lie some events before."""

    def heroes(*seats: int) -> list[Picture]:
        return [portrait(sheet.who) for sheet in state.sheets if sheet.seat in seats]

    def pictures(*names: str) -> list[Picture]:
        return [cards.picture(name)[0] for name in names if cards.has_card(name)]

    def fight(attacker: int, defender: int, card: str) -> list[Foreseen]:
        backdrop = backdrop_for(state.adventure, is_a_duel=defender != MONSTER)
        return for_a_scene([backdrop], heroes(attacker, defender) + pictures(card))

    match coming:
        case Decision(options=options) if not state.fight:  # he may point at any card, too
            kinds = op.PickItem | op.PickTrophy | op.Keep | op.PickUp | op.Learn | op.BuyBoon
            names = [each.card for each in options if isinstance(each, kinds)]
            yield from for_a_card(LACQUER, *pictures(*names))
        case ev.FightBegan():
            yield from fight(coming.seat, coming.defender, coming.card)
        case ev.FightEnded() if state.fight:  # of a fight in brief, only this is shown
            yield from fight(state.fight.attacker, state.fight.defender, state.fight.card)
        case ev.VisitorArrived() if state.adventure:
            yield Foreseen(first_map_of(atlas_of(state.adventure)))
        case ev.AdventureBegan(adventure=name):
            yield Foreseen(first_map_of(atlas_of(name)))
            yield from for_a_card(LACQUER, *pictures(name, coming.twist))
        case ev.BacksDealt():
            yield from for_tokens(*(Image(name_of_back(back)) for _, back in coming.backs))
        case ev.Fell(seat=seat):
            yield from for_a_scene(list(FALL.drawings), heroes(seat))
        case ev.TradeBegan():
            yield from for_a_scene([Image(DEALER)], [])
            yield from for_a_card(LACQUER, *pictures(*state.piles.get("dealer", ())))
        case ev.AdventureEnded():
            yield from for_a_card(LACQUER, *pictures(state.adventure))
            if is_the_banquet(coming, state):
                everyone = heroes(*range(len(state.sheets)))
                yield from for_a_scene([banquet.ROOM, banquet.HIGH_TABLE_FRONT], everyone)
        case (
            ev.MilestoneRevealed(card=name)
            | ev.Played(card=name)
            | ev.ItemGained(card=name)
            | ev.CompanionJoined(card=name)
            | ev.TidingsCame(card=name)
            | ev.TrickGained(card=name)
            | ev.TalentTaken(card=name)
            | ev.BoonGained(card=name)
        ):
            yield from for_a_card(LACQUER, *pictures(name))
