"""The cards of Arkham Gates, for the code that checks, lists and starts packs."""

from game.games.arkham.cards.added_towns import PACK_TOWNS
from game.games.arkham.cards.added_worlds import PACK_WORLDS
from game.games.arkham.cards.catalogue import BUILT_IN, open_box
from game.games.arkham.cards.sections import Cards
from game.games.arkham.map_checks import check_board, check_pack_map
from game.games.card_set import CardSet, Portraits

CARD_SET = CardSet(
    folder=BUILT_IN,
    model=Cards,
    open_box=open_box,
    portraits={
        "investigators": Portraits("investigators", "cards/scene_ally", "mdi:incognito"),
        "ancient_ones": Portraits("ancient_ones", "cards/scene_monster", "tentacle"),
    },
    illustrated=(
        "cards",
        "monsters",
        "mythos",
        "encounters",
        "world_encounters",
        "follow_ups",
        "stories",
        "gifts",
        "griefs",
        "scars",
        "patrons",
        "harbingers",
    ),
    map_folders={"worlds": PACK_WORLDS, "towns": PACK_TOWNS},
    counted_by={"cards": "deck", "mythos": "kind"},
    needs_accusative=lambda section, entry: section == "monsters",
    check_board=check_board,
    check_pack_map=check_pack_map,
    starter_picks={},
)
