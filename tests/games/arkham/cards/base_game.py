"""The part of the box that is played with when no option is on."""

from types import SimpleNamespace

from game.games.arkham.cards.catalogue import open_box


def spaces_of(board):
    return [space for space in open_box().spaces if space.board == board]


def base_game():
    whole = open_box().catalogue
    places = {space.id for space in spaces_of("arkham")}
    worlds = _only(whole.worlds, lambda world: not world.needs)
    return SimpleNamespace(
        cards=_only(whole.cards, lambda card: not card.needs),
        places={name: whole.places[name] for name in places},
        worlds=worlds,
        gates=_only(whole.gates, lambda gate: not gate.needs and gate.world in worlds),
        mythos=_only(whole.mythos, lambda card: not card.needs),
        encounters=_only(whole.encounters, lambda card: card.location in places),
        world_encounters=_only(
            whole.world_encounters, lambda card: card.colour or card.world in worlds
        ),
    )


def _only(entries, wanted):
    return {name: entry for name, entry in entries.items() if wanted(entry)}
