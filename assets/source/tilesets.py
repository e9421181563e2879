"""What goes into each tileset. Maps refer to tiles by number, so add new ones after the old."""

import numpy as np

from grids import drawing
from picture import SHADOW, Picture, blank, mirror, swap
from terrain import TILE, Terrain, face, plain, raised, shore, sunken, top
from tileset import Tileset, blocking


def outdoors() -> Tileset:
    grass = Terrain("Grass", "grass", plain)
    shade = Terrain("Dark grass", "shade", plain, roughness=0.17)
    path = Terrain("Path", "path", sunken)
    stone = Terrain("Stone", "stone", raised, roughness=0.06)
    soil = Terrain("Soil", "soil", sunken, roughness=0.05)
    water = Terrain("Water", "water", shore("onb"), ("Deep water",), 0.04, blocking=True, animated=True)
    deep = Terrain("Deep water", "deep", plain, roughness=0.08, blocking=True, animated=True)
    cliff = Terrain("Cliff", "cliff", face, ("Cliff top",), 0.06, blocking=True)
    plateau = Terrain("Cliff top", "grass", top("bee"), roughness=0.07, blocking=True)
    tiles = Tileset("outdoors", [grass, shade, path, stone, soil, water, deep, cliff, plateau])
    for terrain in tiles.terrains:
        tiles.add_ground(terrain)
    tiles.add_drawings("outdoors")
    for terrain in [path, stone, water, shade, soil, cliff, plateau]:
        tiles.add_pair(grass, terrain)
    for low, high in [(path, stone), (water, deep), (cliff, plateau)]:
        tiles.add_pair(low, high)
    for terrain in [path, water, shade]:
        tiles.add_bends(grass, terrain)
    tiles.add_junctions(grass, path, stone)
    tiles.add_junctions(grass, cliff, plateau)
    tiles.add_drawings("sparkles")
    return tiles


def cave() -> Tileset:
    floor = Terrain("Floor", "cave_floor", plain)
    moss = Terrain("Moss", "moss", raised, roughness=0.14)
    pool = Terrain("Pool", "pool", shore("1KK"), roughness=0.04, blocking=True, animated=True)
    wall = Terrain("Wall", "cave_wall", face, ("Rock",), 0.06, blocking=True)
    rock = Terrain("Rock", "darkness", top("k21KK"), roughness=0.07, blocking=True)
    tiles = Tileset("cave", [floor, moss, pool, wall, rock])
    for terrain in tiles.terrains:
        tiles.add_ground(terrain)
    tiles.add_drawings("cave")
    for low, high in [(floor, moss), (floor, pool), (floor, wall), (floor, rock), (wall, rock)]:
        tiles.add_pair(low, high)
    tiles.add_junctions(floor, wall, rock)
    return tiles


def _frame(inset: int, bands: str, middle: str, outside: str) -> Picture:
    """Three tiles square: nested rectangles, for the tops of a room's walls."""
    picture = blank(3 * TILE, 3 * TILE, outside)
    for depth, letter in enumerate(bands + middle, inset):
        picture[depth:-depth, depth:-depth] = letter
    return picture


def indoors() -> Tileset:
    tiles = Tileset("indoors")
    tiles.add_drawings("indoors")
    shadow = blank(TILE, TILE)
    shadow[:4] = SHADOW
    tiles.add_block("wall_shadow", shadow, {})
    tiles.add_block("room", _frame(10, "moppnm", "k", "k"), blocking())
    tiles.add_block("pillar", _frame(1, "nppom", "k", "m")[np.r_[:16, 32:48]][:, np.r_[:16, 32:48]], blocking())
    quarter = drawing("indoors", "rug_quarter")
    half = np.hstack([quarter, mirror(quarter)])
    rug = np.vstack([half, half[::-1]])
    tiles.add_block("rug", rug, {})
    tiles.add_block("blue_rug", swap(rug, "xyzO", "ABCD"), {})
    return tiles
