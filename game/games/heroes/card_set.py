"""The cards of Hero of Heroes, for the code that checks, lists and starts packs."""

from game.games.card_set import CardSet, Portraits
from game.games.heroes.cards.catalogue import BUILT_IN, PACK_TRACKS, Cards, open_box
from game.games.heroes.map_checks import check_board

CARD_SET = CardSet(
    folder=BUILT_IN,
    model=Cards,
    open_box=open_box,
    portraits={
        "heroes": Portraits("folk/heroes", "folk/cards/scene_field", "knight-helmet"),
        "adventures": Portraits("folk/adventures", "folk/cards/scene_road", "mdi:compass-rose"),
    },
    illustrated=("items", "companions", "milestones", "tricks", "talents", "boons", "twists"),
    map_folders={"adventures": PACK_TRACKS},
    counted_by={"milestones": "kind", "items": "type"},
    needs_accusative=lambda section, entry: section == "heroes" or entry.get("kind") == "monster",
    check_board=check_board,
    check_pack_map=lambda pack, file: (),  # A track's sectors share no ids with other maps.
    starter_picks={"adventures": "tale"},
)
