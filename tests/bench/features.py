"""Times every feature on maps of several kinds, through the programs that users run."""
import json
import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from maps import BUILD, EDITOR, HERE, PLAYER, WORK, generated_map, tenfold
from measuring import Figures, in_turns, run, whole

# Beyond this many bytes of map, Tiled takes minutes and gigabytes.
MOST_FOR_TILED = 50_000_000


@cache
def editor_times(path: Path) -> dict[str, list[float]]:
    """For each action its milliseconds, and the most of them that passed without a report of progress."""
    return dict(json.loads(run(BUILD / "tests/editor_times", path).output))


def editor_column(path: Path) -> Figures:
    times = editor_times(path)
    return {**{action: total for action, (total, _) in times.items()},
            "The longest wait for a report of progress, in any of these": max(silence for _, silence in times.values())}


def player_column(path: Path) -> Figures:
    played = json.loads(run(PLAYER, path, "--bench", 600, "--size", "1920x1080").output)
    os.environ["BRAMBLE_BENCH_MAP"] = str(path)
    waits = json.loads(run(BUILD / "tests/playing_bench", "--benchmark_filter=-frame", "--benchmark_format=json").output)
    del os.environ["BRAMBLE_BENCH_MAP"]
    warp, save, load = (result["real_time"] for result in waits["benchmarks"])
    return {"Load": played["load_ms"], "A frame": played["frame_ms"], "Its 99th percentile": played["frame_p99_ms"],
            "A warp to it": warp, "Saving there": save, "Loading that save": load,
            "`check`": run(EDITOR, "check", path, may_fail=True).milliseconds}


def tiled_column(path: Path, rounds: int) -> Figures:
    if path.stat().st_size > MOST_FOR_TILED:
        return {}
    ratios = {}
    for form, ending in (("json", ".tmj"), ("tmx", ".tmx")):
        source, out = WORK / f"source{ending}", WORK / f"out{ending}"
        run(EDITOR, "convert", path, source)
        ours, tiled = in_turns(rounds, whole(EDITOR, "convert", source, out), whole("tiled", "--export-map", form, source, out))
        ratios[f"`convert`, {form.upper()} to {form.upper()}"] = tiled["ms"] / ours["ms"]
    return ratios


def print_table(title: str, names: Iterable[str], columns: list[Figures]) -> None:
    def cell(figure: float | None) -> str:
        return "" if figure is None else f"{figure:,.0f}" if figure >= 9.95 else f"{figure:.1f}"

    print(f"\n| {title} | {' | '.join(names)} |\n{'| --- ' * (len(columns) + 1)}|")
    for row in columns[0]:
        print(f"| {row} | {' | '.join(cell(column.get(row)) for column in columns)} |", flush=True)


def usual_maps() -> dict[str, Path]:
    return {"The demo's village": HERE.parent.parent / "assets/demo/maps/village.tmj",
            "4,256 px tileset": generated_map(256, 0, "--sheet=4256"), "1024²": generated_map(1024),
            "1024², infinite": generated_map(1024, 0, "--infinite"),
            "1024², 100,000 NPCs": generated_map(1024, 100_000), "4096²": generated_map(4096)}


def given_maps(paths: list[Path]) -> dict[str, Path]:
    maps = {}
    for path in paths:
        name = f"{path.parent.name}/{path.stem}"
        maps.update({name: path.resolve(), f"{name} x 10": tenfold(path)})
    return maps


def print_features(maps: Mapping[str, Path], rounds: int) -> None:
    print_table("Editor, in ms", maps, [editor_column(path) for path in maps.values()])
    print_table("Player, in ms", maps, [player_column(path) for path in maps.values()])
    print_table("Times as fast as Tiled", maps, [tiled_column(path, rounds) for path in maps.values()])


def print_library_times() -> None:
    for program in ("editing_bench", "check_bench"):
        print("\n" + run(BUILD / "tests" / program).output, flush=True)
