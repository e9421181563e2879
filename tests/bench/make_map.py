#!/usr/bin/env python3
"""Write a synthetic overworld in Tiled's JSON, with its tileset, for benchmarks.

Four tile layers of 16 px tiles, filled as hand-made maps are: ground (all cells, opaque),
paths (patches, mostly opaque), props (sparse, see-through, blocking) and canopy (sparse, above actors).
"""
import argparse
import json
import random
import struct
import zlib
from pathlib import Path

TILE, COLUMNS = 16, 16
OPAQUE, CUTOUT, PROPS = range(1, 129), range(129, 193), range(193, 257)


def write_png(path: Path, lines: list[bytes]) -> None:
    size, rows = len(lines), b"".join(b"\0" + line for line in lines)

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = struct.pack(">IIBBBBB", size, size, 8, 6, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def write_tileset(path: Path, columns: int, rng: random.Random) -> None:
    """A sheet of more than the usual columns repeats the usual tiles, in their order."""
    colours = [[rng.randrange(40, 216) for _ in range(3)] for _ in range(COLUMNS**2)]

    def pixel(x: int, y: int) -> bytes:
        index = y // TILE * COLUMNS + x // TILE
        u, v = x % TILE, y % TILE
        if index + 1 not in OPAQUE and (u - 7) ** 2 + (v - 8) ** 2 > 40:
            return bytes(4)
        shade = rng.choice((-12, 0, 0, 12))
        return bytes([c + shade for c in colours[index]] + [255])

    usual = [b"".join(pixel(x, y) for x in range(TILE * COLUMNS)) for y in range(TILE * COLUMNS)]

    def line(tile: int, y: int) -> bytes:
        row, column = divmod(tile % COLUMNS**2, COLUMNS)
        return usual[row * TILE + y][column * TILE * 4:(column + 1) * TILE * 4]

    write_png(path, [b"".join(line(y // TILE * columns + x, y % TILE) for x in range(columns)) for y in range(TILE * columns)])


def tile_layers(size: int, rng: random.Random) -> dict[str, list[int]]:
    cells = range(size * size)
    patches = [rng.random() < 0.35 for _ in range((size // 8 + 1) ** 2)]

    def path(i: int) -> int:
        if not patches[i // size // 8 * (size // 8 + 1) + i % size // 8]:
            return 0
        return rng.choice(OPAQUE if rng.random() < 0.7 else CUTOUT)

    return {
        "ground": rng.choices(OPAQUE, k=len(cells)),
        "paths": [path(i) for i in cells],
        "props": [rng.choice(PROPS) if rng.random() < 0.10 else 0 for _ in cells],
        "canopy": [rng.choice(CUTOUT) if rng.random() < 0.08 else 0 for _ in cells],
    }


def chunks(size: int, cells: list[int]) -> list[dict[str, object]]:
    side = 16
    return [{"x": x, "y": y, "width": side, "height": side,
             "data": [gid for row in range(y, y + side) for gid in cells[row * size + x:row * size + x + side]]}
            for y in range(0, size, side) for x in range(0, size, side)]


def objects(size: int, npcs: int, props: list[int], rng: random.Random) -> list[dict[str, object]]:
    def free(cell: int) -> bool:
        return props[cell] == 0

    def at(cell: int, **fields: object) -> dict[str, object]:
        return {"x": cell % size * TILE + 8, "y": cell // size * TILE + 12, "width": 0, "height": 0,
                "rotation": 0, "visible": True, "point": True, **fields}

    start = next(c for c in range(size * (size // 2) + size // 2, size * size) if free(c))
    homes = rng.sample([c for c in range(size * size) if free(c) and c != start], npcs) if npcs else []
    wander = [{"name": "motion", "type": "string", "value": "wander"}]
    placed = [at(start, name="start", type="spawn")] + [at(c, name="", type="npc", properties=wander) for c in homes]
    return [{"id": i, **o} for i, o in enumerate(placed, 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="receives map.tmj and tiles.png")
    parser.add_argument("--size", type=int, default=256, help="cells a side")
    parser.add_argument("--npcs", type=int, default=0, help="wandering NPCs")
    parser.add_argument("--sheet", type=int, default=TILE * COLUMNS, help="pixels a side of the tileset")
    parser.add_argument("--infinite", action="store_true", help="store the cells in chunks")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    args.folder.mkdir(parents=True, exist_ok=True)
    columns = args.sheet // TILE
    write_tileset(args.folder / "tiles.png", columns, rng)
    data = tile_layers(args.size, rng)
    if columns > COLUMNS:
        data["ground"] = [gid + COLUMNS**2 * rng.randrange(columns**2 // COLUMNS**2) for gid in data["ground"]]
    placed = objects(args.size, args.npcs, data["props"], rng)

    common = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    layers = [{"name": name, "type": "tilelayer", "width": args.size, "height": args.size, "data": cells, **common}
              for name, cells in data.items()]
    if args.infinite:
        for layer, cells in zip(layers, data.values()):
            del layer["data"]
            layer.update(startx=0, starty=0, chunks=chunks(args.size, cells))
    layers.insert(3, {"name": "actors", "type": "objectgroup", "draworder": "topdown", "objects": placed, **common})
    blocking = [{"name": "blocking", "type": "bool", "value": True}]
    tileset = {"firstgid": 1, "name": "tiles", "image": "tiles.png", "imagewidth": TILE * columns,
               "imageheight": TILE * columns, "tilewidth": TILE, "tileheight": TILE, "columns": columns,
               "tilecount": columns**2, "margin": 0, "spacing": 0,
               "tiles": [{"id": gid - 1, "properties": blocking} for gid in PROPS]}
    document = {"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
                "infinite": args.infinite, "width": args.size, "height": args.size, "tilewidth": TILE, "tileheight": TILE,
                "nextlayerid": len(layers) + 1, "nextobjectid": len(placed) + 1, "tilesets": [tileset],
                "layers": [{"id": i, **layer} for i, layer in enumerate(layers, 1)]}
    (args.folder / "map.tmj").write_text(json.dumps(document, separators=(",", ":")))


if __name__ == "__main__":
    main()
