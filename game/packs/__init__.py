"""The packs that players make: installing, listing and starting one. See docs/modding.md."""

from game.packs.installing import install_pack
from game.packs.library import (
    Installed,
    find_pack,
    list_packs,
    open_pack,
    playable_packs,
    portrait_of,
)

__all__ = [
    "Installed",
    "find_pack",
    "install_pack",
    "list_packs",
    "open_pack",
    "playable_packs",
    "portrait_of",
]
