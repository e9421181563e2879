"""Pools of light, for an object layer above a dark map."""

from pathlib import Path

import numpy as np

from picture import Picture, blank, ellipse
from tileset import Facts, collected, write_collection


def _pool(size: int, rings: str) -> Picture:
    """Rings from the faintest inward, each dithered into the last."""
    picture = blank(size, size)
    checks = np.indices(picture.shape).sum(axis=0) % 2 == 0
    for number, letter in enumerate(rings):
        radius = size / 2 * (1 - number / (len(rings) + 0.4))
        picture[ellipse(picture, size / 2, size / 2, radius, radius) & checks] = letter
        picture[ellipse(picture, size / 2, size / 2, radius - 2, radius - 2)] = letter
    return picture


def write_lights(folder: Path) -> None:
    pools = {"lamp": _pool(48, "+*%"), "blaze": _pool(112, "+*%"), "crystal": _pool(56, "~^"), "fire": _pool(64, "+*")}
    tiles: list[Facts] = []
    for name, picture in pools.items():
        tiles.append(collected(len(tiles), picture, folder, f"lights/{name}.png"))
    write_collection("lights", tiles, list(pools.values()), folder)
