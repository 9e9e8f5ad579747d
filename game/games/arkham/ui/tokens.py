"""The faces of the pieces, each with the figures that matter at a glance."""

from functools import lru_cache

from game.games.arkham.cards.places import GateMarker
from game.games.arkham.cards.terms import GateTrait, Symbol
from game.games.arkham.state import ArkhamState, Sheet
from game.games.arkham.ui import art
from game.text.grammar import signed
from game.ui.drawing import theme
from game.ui.drawing.pictures import Disc, Layer, Picture, Plate, stack
from game.ui.table.marks import WHOLE, Composed, Shares, Tag, standing_out

SYMBOL: Shares = (0.6, 0, 0.4, 0.4)
TOUGHNESS: Shares = (0, 0.58, 0.42, 0.42)
MODIFIER: Shares = (0.56, 0.68, 0.44, 0.32)
MARK: Shares = (0.56, 0, 0.44, 0.44)
TRAITS: tuple[Shares, ...] = ((0, 0, 0.36, 0.36), (0.64, 0, 0.36, 0.36), (0, 0.64, 0.36, 0.36))
_KEPT = 128
_BLOOD, _RIM = (176, 22, 26), (255, 96, 72)


@lru_cache(_KEPT)
def monster_token(picture: Picture, symbol: Symbol, toughness: int) -> Picture:
    figure = Tag(str(toughness), theme.WHITE, _BLOOD, theme.CREAM)
    return Composed(
        (
            (Plate(_RIM, theme.NIGHT, 5), WHOLE),
            (picture, (0.08, 0.08, 0.84, 0.84)),
            (_on_a_disc(symbol), SYMBOL),
            (figure, TOUGHNESS),
        )
    )


@lru_cache(_KEPT)
def gate_face(gate: GateMarker, tint: theme.Colour) -> Picture:
    """Return what lies over a gate's swirl. A Split gate has both its symbols."""
    places = zip(gate.symbols, symbol_places(gate), strict=True)
    traits = zip(gate.traits, trait_places(gate), strict=True)
    modifier = signed(gate.modifier) if gate.modifier else "0"
    return Composed(
        (
            (Disc(theme.NIGHT, 0.76), WHOLE),
            (Disc(tint, 0.82), (0.02, 0.02, 0.96, 0.96)),
            (Disc(theme.WHITE, 0.96), (0.07, 0.07, 0.86, 0.86)),
            *((art.symbol(symbol), place) for symbol, place in places),
            *((_trait_badge(trait), place) for trait, place in traits),
            (Tag(modifier, theme.SEPIA, theme.CREAM, theme.SEPIA), MODIFIER),
        )
    )


def symbol_places(gate: GateMarker) -> tuple[Shares, ...]:
    if gate.split:
        return (0.14, 0.32, 0.36, 0.36), (0.5, 0.32, 0.36, 0.36)
    return ((0.27, 0.27, 0.46, 0.46),)


def trait_places(gate: GateMarker) -> tuple[Shares, ...]:
    """Return the places of the traits' badges: the free corners, or if those are too few a row."""
    count = len(gate.traits)
    if count <= len(TRAITS):
        return TRAITS[:count]
    return tuple((place / count, 0, 1 / count, 1 / count) for place in range(count))


def marks_of(state: ArkhamState, sheet: Sheet) -> list[str]:
    """Return the marks that bear on his next move. The final battle has no moves."""
    return [mark for mark in ("explored", "delayed") if getattr(sheet, mark) and not state.waking]


def pawn(state: ArkhamState, sheet: Sheet) -> Picture:
    token = standing_out(art.token(sheet.who, sheet.seat))
    if not marks_of(state, sheet):
        return token
    mark = art.icon("explored") if sheet.explored else art.badge("delayed")
    return Composed(((token, WHOLE), (mark, MARK)))


@lru_cache(_KEPT)
def clue_heap(count: int) -> Picture:
    if count == 1:
        return art.icon("clues")
    figure = Tag(str(count), theme.SEPIA, theme.CREAM, theme.SEPIA)
    return Composed(((art.icon("clues"), (0, 0, 0.86, 0.86)), (figure, (0.4, 0.4, 0.6, 0.6))))


def _trait_badge(trait: GateTrait) -> Picture:
    sign = Layer(art.icon(f"{trait}_gate"), 0.8)
    return stack(Layer(Disc(theme.CREAM)), Layer(Disc(theme.INK), 0.88), sign)


def _on_a_disc(symbol: Symbol) -> Picture:
    return stack(Layer(Disc(theme.NIGHT)), Layer(art.symbol(symbol), 0.84))
