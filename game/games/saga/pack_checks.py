"""What can be wrong with a pack's references from one game to the other."""

from collections.abc import Iterator

from game.games.arkham.cards.catalogue import open_box
from game.games.saga.legacy import ANYONE
from game.pack_format import Fault, Pack, did_you_mean


def unknown_ancient_ones(pack: Pack) -> Iterator[Fault]:
    """Yield a fault for each herald, a card of Heroes, whose master is no card of Arkham."""
    for name, entry in pack.sections.get("milestones", {}).items():
        if isinstance(entry, dict) and isinstance(master := entry.get("herald_of"), str):
            known = [ANYONE, *open_box().catalogue.ancient_ones, *pack.names("ancient_ones")]
            if master not in known:
                hint = did_you_mean(master, known)
                yield ("milestones", name, "herald_of"), f"{master!r} is no Ancient One{hint}"
