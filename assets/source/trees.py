"""Trees: sprigs of leaves laid over simple solids, each coloured by the light that falls there."""

import math
from random import Random

from grids import drawing, frames
from picture import Picture, blank, ellipse, outlined, paste, shadowed, swap

GREEN = "aabcdef"
AUTUMN = "mmxyzOY"
BLOSSOM = "KPQSTww"
FIR = "kaabcde"

# Centre and radius of each mass of leaves, from the back to the front.
OAK = [(24, 27, 12), (12, 28, 8), (36, 28, 8), (14, 17, 9), (34, 18, 9), (24, 13, 10), (22, 25, 8)]
SAPLING = [(16, 18, 8), (10, 18, 6), (22, 18, 6), (15, 11, 7)]


def _sprig(crown: Picture, shape: Picture, x: int, y: int, light: float, ramp: str) -> None:
    level = max(1, min(len(ramp) - 1, round(light)))
    paste(crown, swap(shape, "ed", ramp[level] + ramp[level - 1]), x - shape.shape[1] // 2, y - shape.shape[0] // 2)


def _planted(crown: Picture, ramp: str, height: int, trunk: Picture) -> Picture:
    width = crown.shape[1]
    tree = blank(width, height)
    paste(tree, trunk, (width - trunk.shape[1]) // 2, height - trunk.shape[0] - 2)
    tree = shadowed(tree, height - 6, width * 0.4, 5.5)
    paste(tree, outlined(crown, ramp[0]), 0, 0)
    return tree


def _slim_trunk() -> Picture:
    return drawing("parts", "trunk")[:, [1, 2, 4, 5, 6, 7, 8, 11, 13, 14, 15, 17, 19, 20]]


def broadleaf(ramp: str, seed: int, small: bool = False, fruit: bool = False) -> Picture:
    random = Random(seed)
    crown = blank(32, 32) if small else blank(48, 44)
    for x, y, radius in SAPLING if small else OAK:
        crown[ellipse(crown, x, y + 1, radius + 1, radius + 1)] = ramp[2]
        for row, dy in enumerate(range(radius - 1, -radius, -3)):
            for dx in range(-radius + row % 2 * 2, radius + 1, 4):
                if math.hypot(dx, dy) <= radius - 0.5:
                    across = (x + dx) / crown.shape[1] * 1.2 + (y + dy) / crown.shape[0] * 2.2
                    light = 5.1 - across - (dx * 0.6 + dy * 1.25) / radius + random.uniform(-0.3, 0.3)
                    shape = random.choice(frames("parts", "sprig"))
                    _sprig(crown, shape, x + dx + random.randint(0, 1), y + dy, light, ramp)
    if fruit:
        for x, y in [(11, 18), (20, 10), (31, 14), (37, 25), (25, 23), (14, 29), (28, 32)]:
            paste(crown, drawing("parts", "apple"), x, y)
    return _planted(crown, ramp, 42, _slim_trunk()) if small else _planted(crown, ramp, 56, drawing("parts", "trunk"))


def fir(seed: int) -> Picture:
    random = Random(seed)
    crown = blank(36, 50)
    for foot, spread in [(43, 14), (33, 11), (23, 8), (13, 5)]:
        for rise in range(0, 11, 2):
            reach = round(spread * (1 - rise / (17 if spread > 5 else 10)))
            for dx in range(-reach, reach + 1, 3 if reach > 2 else 2):
                light = 3.9 - dx / spread * 1.2 - rise * (0.26 if spread > 5 else -0.05) + random.uniform(-0.3, 0.3)
                droop = round(2.5 * (1 - (dx / spread) ** 2)) if rise < 6 else 0
                _sprig(crown, random.choice(frames("parts", "needles")), 18 + dx, foot - rise + droop + 1, light, FIR)
    return _planted(crown, FIR, 58, _slim_trunk())
