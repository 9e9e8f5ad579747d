"""Draws one tile of a map as Tiled does."""

import pygame
from pygame import Rect, Surface

from game.boards import Tile


def draw_tile(surface: Surface, sheet: Surface, tile: Tile) -> None:
    """Cut the tile from its image, which has an alpha channel, and draw it in its place."""
    piece = sheet.subsurface(tile.source)
    if tile.transparent:
        keyed = pygame.mask.from_threshold(piece, tile.transparent, (1, 1, 1, 255))
        piece = keyed.to_surface(piece.copy(), setcolor=(0, 0, 0, 0), unsetcolor=None)
    if tile.flip_diagonal:
        piece = pygame.transform.flip(pygame.transform.rotate(piece, -90), True, False)
    if tile.flip_x or tile.flip_y:
        piece = pygame.transform.flip(piece, tile.flip_x, tile.flip_y)
    if tile.size or tile.rotation or tile.opacity < 1:
        _draw_transformed(surface, piece, tile)
    else:
        surface.blit(piece, tile.at)


def _draw_transformed(surface: Surface, piece: Surface, tile: Tile) -> None:
    # Without premultiplying, the colour of clear pixels would bleed into the edges.
    piece = piece.copy().premul_alpha()
    if tile.opacity < 1:
        piece.fill([round(255 * tile.opacity)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    if tile.size:
        piece = pygame.transform.smoothscale(piece, tile.size)
    box = Rect(tile.at, piece.size)
    if tile.rotation % 90:
        # The filter needs a clear rim, or it leaves the edges jagged.
        rimmed = Surface(box.inflate(2, 2).size, pygame.SRCALPHA)
        rimmed.blit(piece, (1, 1), special_flags=pygame.BLEND_RGBA_ADD)
        piece = pygame.transform.rotozoom(rimmed, -tile.rotation, 1)
    elif tile.rotation:
        piece = pygame.transform.rotate(piece, -tile.rotation)
    surface.blit(piece, piece.get_rect(center=box.center), None, pygame.BLEND_PREMULTIPLIED)
