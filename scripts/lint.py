#!/usr/bin/env python3
"""Checks C++ with clang-format and clang-tidy, and Python with mypy: the files named, or else all of them.

A file that passed clang-tidy is not checked again until it, a header it includes, its flags or the rules change.
Those passes are kept by content under ~/.cache/bramble, so that every clone shares them.
"""
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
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


def with_headers(source: Path) -> list[Path]:
    found = [source]
    for path in found:
        found += [header for header in own_includes(path) if header not in found]
    return found


def pass_marker(source: Path, flags: str, rules: str) -> Path:
    digest = hashlib.sha256((rules + flags.replace(str(ROOT), "")).encode())
    for path in with_headers(source):
        digest.update(path.read_bytes())
    return PASSES / digest.hexdigest()


def tidy(source: Path, marker: Path) -> bool:
    if marker.exists():
        return True
    # The flags are g++'s, and its standard library uses what clang calls deprecated.
    quieter = ["--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-Wno-deprecated-declarations"]
    # Google Benchmark's macros use __COUNTER__.
    quieter.append("--extra-arg=-Wno-c2y-extensions")
    command = [TIDY, "--quiet", "-p", str(BUILD), *quieter, str(source)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
        return False
    marker.touch()
    return True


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

    commands = json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
    flags = {Path(entry["file"]): entry["command"].replace(" -Werror", "") for entry in commands}
    rules = output_of(TIDY, "--version").split("Host CPU")[0] + (ROOT / ".clang-tidy").read_text(encoding="utf-8")
    sources = [path for path in files if path.suffix == ".cpp"]
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda path: tidy(path, pass_marker(path, flags.get(path, ""), rules)), sources))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} files are clean")
    return 0 if all(passed) and formatted and typed else 1


if __name__ == "__main__":
    sys.exit(main())
