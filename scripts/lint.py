#!/usr/bin/env python3
"""Checks C++ with clang-format and clang-tidy, and Python with mypy: the files named, or else all of them.

clang-tidy reads a module's sources as one unit, which is quicker, and shows that any of them can be compiled together.
A module that passed is not checked again until a source, a header that they include, their flags or the rules change.
Those passes are kept by content under ~/.cache/bramble, so that every clone shares them.
"""
import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
UNITS = BUILD / "units"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bramble" / "lint"
FORMAT, TIDY = "clang-format-19", "clang-tidy-22"


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def project_files(*patterns: str) -> list[Path]:
    names = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *patterns)
    return [ROOT / name for name in names.split("\0") if (ROOT / name).is_file()]


@cache
def own_includes(path: Path) -> list[Path]:
    lines = path.read_text(encoding="utf-8").splitlines()
    named = [ROOT / line.split('"')[1] for line in lines if line.startswith('#include "')]
    return [header for header in named if header.is_file()]


def with_headers(sources: list[Path]) -> list[Path]:
    found = sources.copy()
    for path in found:
        found += [header for header in own_includes(path) if header not in found]
    return found


def flags_by_folder() -> dict[Path, list[str]]:
    flags: dict[Path, list[str]] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8")):
        words, folder = shlex.split(entry["command"]), Path(entry["file"]).parent
        if folder.is_relative_to(UNITS):
            folder = ROOT / folder.relative_to(UNITS)
        # The precompiled header is g++'s, and comes last.
        end = words.index("-Winvalid-pch" if "-Winvalid-pch" in words else "-o")
        flags.setdefault(folder, [word for word in words[1:end] if not word.startswith(("-Werror", "--param"))])
    return flags


def tidy(sources: list[Path], flags: list[str], rules: str) -> bool:
    digest = hashlib.sha256((rules + " ".join(flags).replace(str(ROOT), "")).encode())
    for path in with_headers(sources):
        digest.update(path.read_bytes())
    marker = PASSES / digest.hexdigest()
    if marker.exists():
        return True
    # The flags are g++'s, and its standard library uses what clang calls deprecated.
    quieter = ["-Wno-unknown-warning-option", "-Wno-deprecated-declarations"]
    # Google Benchmark's macros use __COUNTER__.
    quieter.append("-Wno-c2y-extensions")
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as unit:
        unit.writelines(f'#include "{path}" // NOLINT(bugprone-suspicious-include)\n' for path in sources)
        unit.flush()
        main = unit.name if len(sources) > 1 else str(sources[0])
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", main, "--", *flags, *quieter]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
        return False
    marker.touch()
    return True


def module_of(path: Path) -> Path | None:
    """The folder whose sources are compiled in units with this file. None in a folder of programs."""
    module = Path(*path.relative_to(ROOT).parts[:2])
    return ROOT / module if (UNITS / module).is_dir() else None


def units_of(files: list[Path]) -> dict[Path, list[Path]]:
    """The sources of each module that holds one of `files`, and any others alone; the largest first."""
    units: dict[Path, list[Path]] = {}
    wanted = {module_of(path) or path.parent for path in files}
    for source in project_files("*.cpp"):
        if (module_of(source) or source.parent) in wanted:
            units.setdefault(module_of(source) or source, []).append(source)
    return dict(sorted(units.items(), key=lambda unit: -len(unit[1])))


def is_formatted(files: list[Path]) -> bool:
    return not files or subprocess.run([FORMAT, "--dry-run", "--Werror", *files], check=False).returncode == 0


def is_typed(scripts: list[Path]) -> bool:
    command = ["mypy", "--strict", "--cache-dir", str(PASSES.with_name("mypy")), *map(str, scripts)]
    return not scripts or subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def main() -> int:
    files = project_files("*.cpp", "*.hpp", "*.py")
    if wanted := [Path(name).resolve() for name in sys.argv[1:]]:
        files = [path for path in files if any(path.is_relative_to(name) for name in wanted)]
    formatted = is_formatted([path for path in files if path.suffix != ".py"])
    typed = is_typed([path for path in files if path.suffix == ".py"])

    flags = flags_by_folder()
    # What no target of this build compiles, such as the examples, uses the engine as the player does.
    usual = flags[ROOT / "player"]
    rules = output_of(TIDY, "--version").split("Host CPU")[0] + (ROOT / ".clang-tidy").read_text(encoding="utf-8")
    units = units_of([path for path in files if path.suffix != ".py"])
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda name: tidy(units[name], flags.get(name, flags.get(name.parent, usual)), rules), units))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} units are clean")
    return 0 if all(passed) and formatted and typed else 1


if __name__ == "__main__":
    sys.exit(main())
