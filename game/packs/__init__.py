"""The packs that players make: installing, listing and starting one. See docs/modding.md."""

from game.packs.installing import displaced_by, install_pack, last_replaced
from game.packs.library import (
    Installed,
    find_pack,
    list_packs,
    open_pack,
    playable_packs,
    portrait_of,
    unplayable_packs,
)

__all__ = [
    "Installed",
    "displaced_by",
    "find_pack",
    "install_pack",
    "last_replaced",
    "list_packs",
    "open_pack",
    "playable_packs",
    "portrait_of",
    "unplayable_packs",
]
