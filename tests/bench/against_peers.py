#!/usr/bin/env python3
"""Measures the real programs beside LÖVE and Tiled, in turns, and prints medians and ratios.

The exit status is 1 if a row misses its goal.
"""
import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from features import editor_times, given_maps, print_features, print_library_times, usual_maps
from maps import EDITOR, HERE, PLAYER, generated_map
from measuring import Side, in_turns, own_desktop, run, whole


@dataclass
class Row:
    work: str
    ours: float
    rival: str
    theirs: float
    # At least this many times better than the rival or, if negative, at most this many times worse.
    goal: float
    unit: str = "ms"

    def holds(self) -> bool:
        return self.theirs / self.ours >= self.goal if self.goal > 0 else self.ours / self.theirs <= -self.goal

    def __str__(self) -> str:
        ratio = (f"{self.theirs / self.ours:.1f}x better | at least {self.goal:g}x" if self.goal > 0
                 else f"{self.ours / self.theirs:.2f} times | at most {-self.goal:g}")
        return (f"| {self.work} | {self.ours:.4g} {self.unit} | {self.rival}: {self.theirs:.4g} {self.unit} | {ratio} | "
                f"{'yes' if self.holds() else 'MISSED'} |")


def player(path: Path, *options: str | int) -> Side:
    return lambda: dict(json.loads(run(PLAYER, path, "--bench", 600, *options).output))


def frames(path: Path, zoom: int) -> Side:
    return player(path, "--size", "1920x1080", "--zoom", zoom)


def love(program: str, *arguments: str | int | Path) -> Side:
    return lambda: {"ms": float(run("love", HERE / "peers" / program, *arguments).output.split()[-1])}


def frame_rows(rounds: int) -> Iterator[Row]:
    for zoom, npcs, in_view, goal in ((4, 6000, 50, 2), (1, 1600, 200, 4)):
        path = generated_map(256, npcs)
        peer = (path.parent, 1920, 1080, zoom, in_view, 100)
        ours, direct, canvas = in_turns(rounds, frames(path, zoom), love("love-frame", *peer), love("love-frame", *peer, "canvas"))
        yield Row(f"Frame, 1920x1080, zoom {zoom}, {npcs:,} NPCs", ours["frame_ms"], "LÖVE", min(direct["ms"], canvas["ms"]), goal)


def tick_rows(rounds: int) -> Iterator[Row]:
    crowd, horde = generated_map(256, 10_000), generated_map(1024, 100_000)
    few, many, box2d = in_turns(rounds, player(crowd, "--headless"), player(horde, "--headless"), love("love-crowd", 256, 10_000, 200))
    yield Row("Tick, 10,000 wandering NPCs on 256²", few["tick_ms"], "LÖVE's Box2D", box2d["ms"], 10)
    yield Row("Tick, 100,000 on 1024²", many["tick_ms"], "our 10,000", few["tick_ms"], -15)


def convert_rows(rounds: int) -> Iterator[Row]:
    source = generated_map(1024)
    for form, path, goal in (("json", source, 5), ("tmx", source.with_suffix(".tmx"), 3)):
        if not path.exists():
            run("tiled", "--export-map", form, source, path)
        out = path.with_stem("out")
        ours, tiled = in_turns(rounds, whole(EDITOR, "convert", path, out), whole("tiled", "--export-map", form, path, out))
        yield Row(f"`convert`, 1024² x 4, {form.upper()} to {form.upper()}", ours["ms"], "Tiled", tiled["ms"], goal)
        if form == "json":
            yield Row("Its peak memory", ours["mb"], "Tiled", tiled["mb"], 4, "MB")


def render_rows(rounds: int) -> Iterator[Row]:
    path = generated_map(256)
    our_png, their_png = path.with_name("ours.png"), path.with_name("theirs.png")
    ours, theirs = in_turns(rounds, whole(EDITOR, "render", path, our_png), whole("tmxrasterizer", "--no-smoothing", path, their_png))
    yield Row("`render`, 256² to a 4096 px PNG", ours["ms"], "tmxrasterizer", theirs["ms"], 3)
    yield Row("Its file", our_png.stat().st_size / 1e6, "tmxrasterizer", their_png.stat().st_size / 1e6, -1.1, "MB")


def large_map_rows(rounds: int) -> Iterator[Row]:
    # These goals are closer than the machine's drift from one run to the next, so they take more turns.
    large, small = in_turns(9 * rounds, frames(generated_map(4096), 4), frames(generated_map(256), 4))
    yield Row("Frame on a 4096² map, zoom 4", large["frame_ms"], "ours on 256²", small["frame_ms"], -1.1)
    yield Row("Its 99th percentile", large["frame_p99_ms"], "its median", large["frame_ms"], -2)


def editor_rows(_: int) -> Iterator[Row]:
    times = editor_times(generated_map(4096))
    fitted, close = (times[f"A frame of panning {view}"][0] for view in ("with all in view", "at 100%"))
    yield Row("Editor frame, all of 4096² in view, panning", fitted, "ours at 100%", close, -2)


def start_rows(rounds: int) -> Iterator[Row]:
    ours, theirs = in_turns(3 * rounds, whole(PLAYER, "--bench", 1), whole("love", HERE / "peers/love-empty"))
    yield Row("Start, first frame and exit, the demo", ours["ms"], "an empty LÖVE game", theirs["ms"], 1)


GROUPS = {"frame": frame_rows, "tick": tick_rows, "convert": convert_rows, "render": render_rows,
          "large": large_map_rows, "editor": editor_rows, "start": start_rows}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"only these: {', '.join(GROUPS)}, features, library")
    parser.add_argument("--rounds", type=int, default=5, help="turns for each side")
    parser.add_argument("--map", type=Path, action="append", default=[], help="time the features on this map, and on ten of it joined")
    args = parser.parse_args()
    if args.map:
        args.groups.append("features")
    if unknown := set(args.groups) - {*GROUPS, "features", "library"}:
        parser.error(f"there is no group called {unknown.pop()}")

    missed = 0
    with own_desktop():
        print("| Work | Bramble | Against | Ratio | Goal | Holds |\n| --- | --- | --- | --- | --- | --- |")
        for name, rows in GROUPS.items():
            for row in rows(args.rounds) if name in args.groups or not args.groups else ():
                print(row, flush=True)
                missed += not row.holds()
        if "features" in args.groups or not args.groups:
            print_features(given_maps(args.map) or usual_maps(), args.rounds)
        if "library" in args.groups or not args.groups:
            print_library_times()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
