"""Houses and the beacon tower, put together from textures and parts."""

import numpy as np

from grids import drawing, frames
from picture import SHADOW, Mask, Picture, blank, darken, grown, outlined, paste, shifted, solid, swap, tiled

WALL_HEIGHT = 32
EAVES = 4


def _cover(picture: Picture, where: Mask, texture: Picture) -> None:
    picture[where] = tiled(texture, picture.shape[1], picture.shape[0])[where]


def _with_shadow(building: Picture) -> Picture:
    """Its shadow falls to the right, on the ground behind the front wall."""
    building = outlined(building, "m")
    rows = np.indices(building.shape)[0]
    building[shifted(solid(building), 6, 0) & ~solid(building) & (rows > len(building) - 44)] = SHADOW
    return building


def _walls(house: Picture, texture: str, posts: list[int]) -> None:
    y, x = np.indices(house.shape)
    floor = len(house) - 1
    wall = (y >= floor - WALL_HEIGHT) & (y < floor) & (x >= 8) & (x < house.shape[1] - 8)
    _cover(house, wall, drawing("textures", texture))
    for post in posts:
        house[floor - WALL_HEIGHT : floor, post : post + 3] = list("onm")
    _cover(house, wall & (y >= floor - 6), drawing("textures", "masonry"))
    house[wall & (y == floor - 7)] = "n"
    darken(house, wall & (y >= floor - 2))


def _roof(house: Picture, texture: Picture) -> None:
    y, x = np.indices(house.shape)
    ridge, eaves = 8, len(house) - WALL_HEIGHT + 1
    inset = EAVES - 1 + (eaves - y) // 5
    roof = (y >= ridge) & (y <= eaves) & (x >= inset) & (x < house.shape[1] - inset)
    darken(house, shifted(roof, 0, 4) & ~roof & solid(house))
    _cover(house, roof, texture)
    darken(house, roof & (y > eaves - 2))
    darken(house, roof & ~shifted(roof, -3, 0))
    darken(house, roof & (y == ridge + 3))
    house[roof & (y < ridge + 3)] = texture[0, 0]
    house[roof & ((y == ridge) | ~shifted(roof, 1, 0))] = texture[1, 1]
    darken(house, roof & (y < ridge + 3) & (x % 8 == 0))
    house[shifted(roof, 0, 1) & ~roof] = "m"


def _gable(house: Picture, centre: int, texture: Picture, wall_texture: str) -> None:
    y, x = np.indices(house.shape)
    across = np.abs(x + 0.5 - centre)
    eaves = len(house) - WALL_HEIGHT + 3
    slope = eaves - 19 + across
    roof = (across < 20) & (y < slope) & (y >= slope - 13 + across // 5)
    wall = (across < 17) & (y >= slope) & (y < eaves + 4)
    darken(house, shifted(roof, 3, 1) & ~roof & ~wall & (y < eaves - 2))
    _cover(house, roof, texture.T)
    darken(house, roof & (x >= centre))
    house[grown(roof) & ~roof] = "m"
    _cover(house, wall, drawing("textures", wall_texture))
    darken(house, wall & (y < slope + 5))
    for depth, letter in enumerate("qpnm"):
        house[(across < 20) & (y >= slope + depth - 2) & (y < slope + depth - 1)] = letter
    house[wall & (y == eaves + 2)] = "o"
    house[wall & (y == eaves + 3)] = "n"
    paste(house, drawing("parts", "attic_window"), centre - 4, eaves - 9)


def house(tiles: int, roof: Picture, wall: str, door: int, windows: list[int], sign: int = 0) -> Picture:
    """`tiles` wide, with half a tile to spare at each side. `door`, `windows` and `sign` are centres in pixels."""
    width = (tiles + 1) * 16
    result = blank(width, 80 if tiles > 4 else 72)
    _walls(result, wall, [] if wall == "masonry" else [8, width - 11, door - 16, door + 13])
    _roof(result, roof)
    _gable(result, door, roof, wall)
    floor = len(result) - 1
    paste(result, drawing("parts", "chimney"), width - 30 if door <= width // 2 else 18, 1)
    paste(result, drawing("parts", "door"), door - 9, floor - 21)
    for centre in windows:
        paste(result, drawing("parts", "window"), centre - 8, floor - 24)
    if sign:
        paste(result, drawing("parts", "inn_sign"), sign - 7, floor - 25)
    return _with_shadow(result)


def beacon(moment: int | None) -> Picture:
    """The tower, dark or at one moment of its flame."""
    tower = blank(48, 92)
    y, x = np.indices(tower.shape)
    across = (x + 0.5 - 24) / (12 + (y - 28) / 13)
    curve = y + np.round(across**2 * 3).astype(int)
    shaft = (np.abs(across) < 1) & (y >= 28) & (curve < 91)
    stones = tiled(swap(drawing("textures", "masonry"), "432", "ww4"), 48, 200)[np.clip(curve, 0, 199), x]
    banded = np.where((curve // 12 % 2 == 1) & (curve < 80), swap(stones, "w4", "zy"), stones)
    tower[shaft] = np.where(curve >= 80, swap(stones, "w4", "32"), banded)[shaft]
    for shade in [across > 0.35, across > 0.78, across < -0.9, y < 32]:
        darken(tower, shaft & shade)
    paste(tower, drawing("parts", "attic_window"), 20, 48)
    paste(tower, drawing("parts", "door"), 15, 70)
    tower = _with_shadow(tower)
    lamp = drawing("parts", "lamp_room")
    paste(tower, lamp if moment is None else swap(lamp, "ABC", "OYw"), 6, 0)
    if moment is not None:
        paste(tower, frames("parts", "flame")[moment], 18, 12)
    return tower
