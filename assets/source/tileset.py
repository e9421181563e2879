"""Collects tiles with what Tiled knows about them, and writes them as a tileset."""

from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import numpy as np

from grids import drawings, frames
from json_files import write_json
from picture import COLOURS, Picture, blank, save, sheet
from terrain import TILE, Corners, Terrain, draw, ground

COLUMNS = 16
Box = tuple[int, int, int, int]
Facts = dict[str, object]

# The sixteen mixes of two terrains, in an order that joins up as a picture four tiles square.
# The bits are the top right, bottom right, bottom left and top left corners.
PAIR_LAYOUT = [4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8]
STRAIGHT_EDGES = [3, 6, 9, 12]


def shapes(boxes: list[Box]) -> Facts:
    keys = ["id", "x", "y", "width", "height", "visible"]
    objects = [dict(zip(keys, [number, *box, True])) for number, box in enumerate(boxes, 1)]
    return {"objectgroup": {"type": "objectgroup", "draworder": "index", "opacity": 1, "objects": objects}}


def scenery(name: str) -> Facts:
    return {"type": "scenery", "properties": [{"name": "name", "type": "string", "value": name.replace("_", " ")}]}


def animation(numbers: list[int], ms: int) -> Facts:
    return {"animation": [{"tileid": number, "duration": ms} for number in numbers]}


def _header(name: str, width: int, height: int, count: int, columns: int) -> Facts:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return {"type": "tileset", "version": "1.8", "name": name, **sizes, "margin": 0, "spacing": 0}


def collected(number: int, picture: Picture, folder: Path, image: str) -> Facts:
    """Saves one picture of an image collection, and returns its entry."""
    save(picture, folder / image)
    return {"id": number, "image": image, "imagewidth": picture.shape[1], "imageheight": picture.shape[0]}


def write_collection(name: str, tiles: list[Facts], pictures: list[Picture], folder: Path) -> None:
    height, width = (max(picture.shape[axis] for picture in pictures) for axis in (0, 1))
    write_json(_header(name, width, height, len(tiles), 0) | {"tiles": tiles}, folder / f"{name}.tsj")


def blocking() -> Facts:
    return {"properties": [{"name": "blocking", "type": "bool", "value": True}]}


def _collision(corners: Corners) -> Facts:
    if all(corner.blocking for corner in corners):
        return blocking()
    half = TILE // 2
    boxes = []
    for row, (left, right) in enumerate([corners[:2], corners[2:]]):
        if left.blocking or right.blocking:
            boxes.append((0 if left.blocking else half, row * half, half * (left.blocking + right.blocking), half))
    return shapes(boxes) if boxes else {}


def _mix(bits: int, low: Terrain, high: Terrain) -> Corners:
    return tuple(high if bits & bit else low for bit in (8, 1, 4, 2))


@dataclass
class Tileset:
    name: str
    terrains: list[Terrain] = field(default_factory=list)
    pictures: dict[int, Picture] = field(default_factory=dict)
    facts: dict[int, Facts] = field(default_factory=dict)
    corners: dict[int, Corners] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    later_frames: list[tuple[int, list[Picture], int]] = field(default_factory=list)

    def _place(self, width: int, height: int) -> list[int]:
        """The first free block of cells of that size."""
        start = 0
        while True:
            cells = [start + y * COLUMNS + x for y in range(height) for x in range(width)]
            if start % COLUMNS + width <= COLUMNS and not any(cell in self.pictures for cell in cells):
                return cells
            start += 1

    def add(self, moments: list[Picture], facts: Facts, ms: int = 0, number: int | None = None) -> int:
        number = self._place(1, 1)[0] if number is None else number
        self.pictures[number], self.facts[number] = moments[0], facts
        if len(moments) > 1:
            self.later_frames.append((number, moments[1:], ms))
        return number

    def add_block(self, name: str, picture: Picture, facts: Facts) -> None:
        width, height = picture.shape[1] // TILE, picture.shape[0] // TILE
        pieces = [piece for row in np.vsplit(picture, height) for piece in np.hsplit(row, width)]
        cells = self._place(width, height)
        self.numbers[name] = cells[0]
        for cell, piece in zip(cells, pieces):
            self.add([piece], facts, number=cell)

    def add_drawings(self, file: str) -> None:
        for name, tile in drawings(file).items():
            if "part" not in tile.keys:
                facts = scenery(name) if "scenery" in tile.keys else blocking() if "blocking" in tile.keys else {}
                self.numbers[name] = self.add(tile.frames, facts, int(tile.keys.get("ms", 0)))

    def _add_terrain(self, corners: Corners, moments: list[Picture], chance: float, number: int | None = None) -> None:
        facts = _collision(corners) | ({"probability": chance} if chance != 1 else {})
        self.corners[self.add(moments, facts, 320, number)] = corners

    def _add_mix(self, corners: Corners, bend: float = 0, number: int | None = None) -> None:
        count = 4 if any(corner.animated for corner in corners) else 1
        self._add_terrain(corners, [draw(self.terrains, corners, n, bend) for n in range(count)], 1, number)

    def add_ground(self, terrain: Terrain) -> None:
        pictures = [ground(terrain, number) for number in range(len(frames("textures", terrain.texture)))]
        if not terrain.animated:
            for number, picture in enumerate(pictures):
                self._add_terrain((terrain,) * 4, [picture], 0.4 if number else 1)
            return
        self._add_terrain((terrain,) * 4, [blank(TILE, TILE, pictures[0][0, 0])], 3)
        self._add_terrain((terrain,) * 4, [picture[:, ::-1] for picture in pictures[1:] + pictures[:1]], 1)

    def add_pair(self, low: Terrain, high: Terrain) -> None:
        for cell, bits in zip(self._place(4, 4), PAIR_LAYOUT):
            self._add_mix(_mix(bits, low, high), number=cell)

    def add_bends(self, low: Terrain, high: Terrain) -> None:
        for bits, bend in product(STRAIGHT_EDGES, (-0.14, 0.14)):
            self._add_mix(_mix(bits, low, high), bend)

    def add_junctions(self, *three: Terrain) -> None:
        for corners in product(three, repeat=4):
            if len(set(corners)) == 3:
                self._add_mix(corners)

    def _wang_set(self) -> Facts:
        colours = []
        for terrain in self.terrains:
            whole = min(number for number, corners in self.corners.items() if set(corners) == {terrain})
            colour = "#" + COLOURS[self.pictures[whole][0, 0]][:3].hex()
            colours.append({"name": terrain.name, "color": colour, "probability": 1, "tile": whole})
        tiles = []
        for number, corners in sorted(self.corners.items()):
            a, b, c, d = (self.terrains.index(corner) + 1 for corner in corners)
            tiles.append({"tileid": number, "wangid": [0, b, 0, d, 0, c, 0, a]})
        return {"name": "Ground", "type": "corner", "tile": 0, "colors": colours, "wangtiles": tiles}

    def write(self, folder: Path) -> None:
        # Animations' later frames go last, out of the way of the tiles that people paint with.
        for number, moments, ms in self.later_frames:
            later = [self.add([moment], {}, number=max(self.pictures) + 1) for moment in moments]
            self.facts[number] |= animation([number, *later], ms)
        image = sheet([self.pictures.get(n, blank(TILE, TILE)) for n in range(max(self.pictures) + 1)], COLUMNS)
        save(image, folder / f"{self.name}.png")
        description = _header(self.name, TILE, TILE, image.size // TILE**2, COLUMNS)
        description |= {"image": f"{self.name}.png", "imagewidth": image.shape[1], "imageheight": image.shape[0]}
        description["tiles"] = [dict(id=number, **facts) for number, facts in sorted(self.facts.items()) if facts]
        if self.terrains:
            description["wangsets"] = [self._wang_set()]
        write_json(description, folder / f"{self.name}.tsj")
