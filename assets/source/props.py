"""The tileset of scenery that is larger than a tile, one picture each."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from buildings import beacon, house
from grids import drawing, drawings, frames
from picture import Picture, blank, ellipse, paste, solid, swap, tiled
from tileset import Box, Facts, animation, collected, scenery, shapes, write_collection
from trees import AUTUMN, BLOSSOM, GREEN, broadleaf, fir


@dataclass
class Prop:
    name: str
    frames: list[Picture]
    base: int  # How many of its bottom rows block
    ms: int = 0

    def footprint(self) -> Box:
        picture = self.frames[0]
        columns = np.flatnonzero(solid(picture)[-min(self.base, 16) :].any(axis=0))
        return int(columns[0]), len(picture) - self.base, int(columns[-1] - columns[0]) + 1, self.base - 1


def _fireplace() -> list[Picture]:
    moments = []
    for flame in frames("parts", "flame"):
        moments.append(drawing("furniture", "hearth"))
        paste(moments[-1], swap(flame, "wYOz", "YOzy"), 12, 22)
    return moments


def _waterfall(moment: int) -> Picture:
    falls = blank(48, 64)
    falls[:58, 9:39] = np.roll(tiled(drawing("textures", "falls"), 30, 60), moment * 3, axis=0)[:58]
    falls[:8, 9:39] = [[letter] for letter in "CCCCDCEw"]
    falls[:58, [9, 38]] = "B"
    for number, x in enumerate(range(9, 42, 5)):
        radius = 3 + (number * 3 + moment) % 4 * 0.6
        falls[ellipse(falls, x, 58, radius + 0.5, radius)] = "E"
        falls[ellipse(falls, x - 0.5, 57, radius - 0.5, radius - 1)] = "w"
    return falls


def _drawn(file: str) -> list[Prop]:
    whole = {name: prop for name, prop in drawings(file).items() if "part" not in prop.keys}
    return [Prop(name, x.frames, int(x.keys["base"]), int(x.keys.get("ms", 0))) for name, x in whole.items()]


def props() -> list[Prop]:
    shingles, thatch = drawing("textures", "shingles"), drawing("textures", "thatch")
    return [
        Prop("Oak", [broadleaf(GREEN, 1)], 11),
        Prop("Apple_tree", [broadleaf(GREEN, 2, fruit=True)], 11),
        Prop("Maple", [broadleaf(AUTUMN, 3)], 11),
        Prop("Cherry_tree", [broadleaf(BLOSSOM, 4)], 11),
        Prop("Young_tree", [broadleaf(GREEN, 5, small=True)], 10),
        Prop("Fir", [fir(6)], 9),
        Prop("Cottage", [house(5, shingles, "plaster", 48, [21, 75])], 52),
        Prop("Inn", [house(7, swap(shingles, "xyzO", "ABCD"), "plaster", 64, [21, 40, 107], sign=89)], 52),
        Prop("Thatched_house", [house(4, thatch, "masonry", 32, [59])], 46),
        Prop("Log_cabin", [house(4, swap(shingles, "xyzO", "auvE"), "logs", 48, [21])], 46),
        Prop("Beacon", [beacon(None)], 22),
        Prop("Lit_beacon", [beacon(moment) for moment in range(3)], 22, 140),
        Prop("Cave_mouth", [drawing("parts", "cave_mouth")], 24),
        *_drawn("props"),
        Prop("Fireplace", _fireplace(), 12, 160),
        *_drawn("furniture"),
        Prop("Waterfall", [_waterfall(moment) for moment in range(4)], 40, 110),
    ]


def write_props(folder: Path) -> None:
    tiles: list[Facts] = []
    everything = props()
    for prop in everything:
        first = len(tiles)
        for moment, picture in enumerate(prop.frames):
            image = f"props/{prop.name.lower()}{f'_{moment + 1}' if moment else ''}.png"
            tiles.append(collected(len(tiles), picture, folder, image))
        tiles[first] |= scenery(prop.name) | shapes([prop.footprint()])
        if prop.ms:
            tiles[first] |= animation(list(range(first, len(tiles))), prop.ms)
    write_collection("props", tiles, [prop.frames[0] for prop in everything], folder)
