"""Reads the drawings in pixels/.

`= NAME KEY=VALUE...` starts a drawing. Its rows follow, one palette letter a pixel, with its frames side by side and a
space between them. These keys are applied here, in this order; the generators read the others.

    like=NAME       start from an earlier drawing of the same file
    swap=abc:def    repaint a as d, b as e and c as f
    half=1          the rows are the left half; the right is their mirror image
    outline=k       draw round the shape in that colour
    shadow=Y,W,H    stand it on a shadow centred on row Y, with those radii
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from picture import SOURCE, Picture, mirror, outlined, shadowed, swap


@dataclass
class Drawing:
    frames: list[Picture]
    keys: dict[str, str]

    def numbers(self, key: str) -> list[int]:
        return [int(number) for number in self.keys[key].split(",")] if key in self.keys else []


def _finish(frame: Picture, keys: dict[str, str]) -> Picture:
    if "swap" in keys:
        frame = swap(frame, *keys["swap"].split(":"))
    if "half" in keys:
        frame = np.hstack([frame, mirror(frame)])
    if "outline" in keys:
        frame = outlined(frame, keys["outline"])
    if "shadow" in keys:
        frame = shadowed(frame, *map(float, keys["shadow"].split(",")))
    return frame


def _frames(rows: list[list[str]], place: str) -> list[Picture]:
    for number, row in enumerate(rows, 1):
        if [len(part) for part in row] != [len(part) for part in rows[0]]:
            raise SystemExit(f"{place}: row {number} is not as wide as the first")
    return [np.array([list(line) for line in frame]) for frame in zip(*rows)]


@cache
def drawings(file: str) -> dict[str, Drawing]:
    result: dict[str, Drawing] = {}
    for block in ("\n" + (SOURCE / "pixels" / f"{file}.txt").read_text()).split("\n= ")[1:]:
        header, *lines = block.splitlines()
        name, *pairs = header.split()
        keys = dict(pair.split("=") for pair in pairs)
        rows = [line.split() for line in lines if line and not line.startswith("#")]
        frames = result[keys["like"]].frames if "like" in keys else _frames(rows, f"{file}.txt, {name}")
        result[name] = Drawing([_finish(frame, keys) for frame in frames], keys)
    return result


def frames(file: str, name: str) -> list[Picture]:
    return [frame.copy() for frame in drawings(file)[name].frames]


def drawing(file: str, name: str) -> Picture:
    return frames(file, name)[0]
