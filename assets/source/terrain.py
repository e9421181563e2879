"""Draws a tile from the terrains at its four corners, so that any two tiles that share corners join without a seam."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from grids import frames
from picture import Mask, Picture, blank, darken, grown, shifted, tiled

TILE = 16
MARGIN = 8
SPAN = TILE + 2 * MARGIN
# Edges bulge round these points of every tile, which makes tufts.
TUFTS = [(1, 2), (6, 1), (11, 3), (3, 7), (8, 6), (14, 8), (0, 12), (5, 12), (10, 11), (13, 14)]

Painter = Callable[[Picture, Mask, Picture, int], None]


@dataclass(frozen=True)
class Terrain:
    name: str
    texture: str
    edge: Painter
    under: tuple[str, ...] = ()  # The terrains that this one lies beneath
    roughness: float = 0.1
    blocking: bool = False
    animated: bool = False


Corners = tuple[Terrain, ...]  # Top left, top right, bottom left, bottom right


def _rim(mask: Mask) -> Mask:
    return mask & grown(~mask)


def _below_edge(mask: Mask, depth: int) -> Mask:
    inside = mask.copy()
    for step in range(1, depth + 1):
        inside &= shifted(mask, 0, step)
    return mask & ~inside


def plain(tile: Picture, mask: Mask, fill: Picture, _moment: int) -> None:
    tile[mask] = fill[mask]


def sunken(tile: Picture, mask: Mask, fill: Picture, moment: int) -> None:
    plain(tile, mask, fill, moment)
    darken(tile, _rim(mask) | _below_edge(mask, 2))
    darken(tile, ~mask & shifted(mask, 0, -1))
    tile[~mask & shifted(mask, 0, 1) & (tile == "d")] = "e"


def raised(tile: Picture, mask: Mask, fill: Picture, moment: int) -> None:
    plain(tile, mask, fill, moment)
    darken(tile, ~mask & grown(mask))
    darken(tile, mask & ~shifted(mask, 0, -1))


def shore(bank: str) -> Painter:
    """`bank` is the colours of the bank's top and foot, and of its outline."""

    def paint(tile: Picture, mask: Mask, fill: Picture, moment: int) -> None:
        plain(tile, mask, fill, moment)
        surface = mask & ~_below_edge(mask, 4) & ~_rim(mask)
        shallows = surface & grown(grown(~surface))
        tile[surface & grown(shallows) if moment == 2 else shallows if moment else _rim(surface)] = "D"
        tile[_rim(surface) & (np.indices(mask.shape).sum(axis=0) // 4 % 4 != moment)] = "E"
        tile[_below_edge(mask, 4)] = bank[1]
        tile[_below_edge(mask, 3) & (np.indices(mask.shape)[1] % 4 != 0)] = bank[0]
        tile[_rim(mask)] = bank[2]

    return paint


def face(tile: Picture, mask: Mask, fill: Picture, moment: int) -> None:
    plain(tile, mask, fill, moment)
    darken(tile, ~mask & (shifted(mask, 0, 3) | shifted(mask, 2, 1)))
    darken(tile, mask & ~shifted(mask, 0, -3))
    darken(tile, _rim(mask))
    darken(tile, _rim(mask))


def top(rim: str) -> Painter:
    """`rim` is the colours of the outline and of the two bands inside it."""

    def paint(tile: Picture, mask: Mask, fill: Picture, moment: int) -> None:
        darken(tile, ~mask & shifted(mask, 0, 2))
        for letter in rim:
            tile[mask] = letter
            mask = mask & ~_rim(mask)
        plain(tile, mask, fill, moment)

    return paint


def _mask(inside: list[bool], roughness: float, bend: float) -> Mask:
    y, x = np.indices((SPAN, SPAN)) - MARGIN
    u, v = (np.clip((axis + 0.5) / TILE, 0, 1) for axis in (x, y))
    bulge = np.sin(np.pi * u) * np.sin(np.pi * v)
    u, v = ((t + t * t * (3 - 2 * t)) / 2 for t in (u, v))
    field = (inside[0] * (1 - u) + inside[1] * u) * (1 - v) + (inside[2] * (1 - u) + inside[3] * u) * v
    tufts = np.min([np.hypot((x - a + 8) % TILE - 8, (y - b + 8) % TILE - 8) for a, b in TUFTS], axis=0)
    rounding = {1: 0.06, 3: -0.06}.get(sum(inside), 0)
    mask: Mask = field + (tufts - 2) * roughness + (bend + rounding) * bulge > 0.5
    return mask


def ground(terrain: Terrain, number: int) -> Picture:
    """A whole tile of `terrain`: a variant, or a moment if it is animated."""
    return tiled(frames("textures", terrain.texture)[number], TILE, TILE)


def draw(layers: list[Terrain], corners: Corners, moment: int = 0, bend: float = 0) -> Picture:
    """`layers` is every terrain, lowest first. `bend` pushes the middle of an edge out or in, for variety."""
    tile = blank(SPAN, SPAN)
    for terrain in layers:
        inside = [terrain is layers[0] or corner is terrain or corner.name in terrain.under for corner in corners]
        if any(inside):
            fill = np.pad(ground(terrain, moment if terrain.animated else 0), MARGIN, mode="wrap")
            terrain.edge(tile, _mask(inside, terrain.roughness, bend), fill, moment)
    return tile[MARGIN:-MARGIN, MARGIN:-MARGIN]
