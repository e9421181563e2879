"""The programs and the maps that the benchmarks use."""
import base64
import json
import struct
import sys
import zlib
from pathlib import Path
from typing import Any

from measuring import run

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent.parent / "build"
PLAYER, EDITOR = BUILD / "bin/bramble-player", BUILD / "bin/bramble-editor"
WORK = BUILD / "bench-maps"


def generated_map(size: int, npcs: int = 0, *options: str) -> Path:
    folder = WORK / "".join((f"{size}-{npcs}", *options))
    if not (folder / "map.tmj").exists():
        print(f"(making a {size}x{size} map with {npcs} NPCs)", file=sys.stderr)
        run(sys.executable, HERE / "make_map.py", folder, "--size", size, "--npcs", npcs, *options)
    return folder / "map.tmj"


def gids_of(layer: dict[str, Any]) -> list[int]:
    if layer.pop("encoding", "") != "base64":
        return list(layer["data"])
    packed = base64.b64decode(layer["data"])
    plain = zlib.decompress(packed, wbits=47) if layer.pop("compression", "") else packed
    return [gid for gid, in struct.iter_unpack("<I", plain)]


def tenfold(path: Path) -> Path:
    """A finite orthogonal map laid out five times across and twice down, objects and all."""
    across, down = 5, 2
    out = WORK / "tenfold" / f"{path.parent.name}-{path.stem}.tmj"
    out.parent.mkdir(parents=True, exist_ok=True)
    run(EDITOR, "convert", path, out)
    root = json.loads(out.read_text())
    width, height = root["width"], root["height"]
    root.update(width=width * across, height=height * down)
    layers, ids = list(root["layers"]), iter(range(1, 1 << 30))
    for layer in layers:
        layers += layer.get("layers", [])
        if "data" in layer:
            gids = gids_of(layer)
            rows = (gids[y * width:(y + 1) * width] * across for y in list(range(height)) * down)
            layer.update(width=root["width"], height=root["height"], data=[gid for row in rows for gid in row])
        if "objects" in layer:
            layer["objects"] = [{**one, "id": next(ids), "x": one["x"] + x * width * root["tilewidth"], "y": one["y"] + y * height * root["tileheight"]}
                                for y in range(down) for x in range(across) for one in layer["objects"]]
    out.write_text(json.dumps({**root, "nextobjectid": next(ids)}))
    return out
