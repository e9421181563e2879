"""Runs programs for the benchmarks, and takes their times and memory."""
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

Figures = dict[str, float]
Side = Callable[[], Figures]


@dataclass
class Run:
    milliseconds: float
    megabytes: float
    output: str


def run(*command: str | int | Path, may_fail: bool = False) -> Run:
    """Gives the wall time, the peak memory and the standard output. Exits if the program fails unexpectedly."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as messages:
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=output, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        messages.seek(0)
        if process.returncode not in (0, int(may_fail)):
            raise SystemExit(f"{command[0]} failed with status {process.returncode}:\n{messages.read()}")
        return Run(seconds * 1000, usage.ru_maxrss / 1024, output.read())


def whole(*command: str | int | Path) -> Side:
    def side() -> Figures:
        done = run(*command)
        return {"ms": done.milliseconds, "mb": done.megabytes}

    return side


def in_turns(rounds: int, *sides: Side) -> list[Figures]:
    """Each side's median figures. Taking turns spreads the machine's drift over all of them."""
    results = [[side() for side in sides] for _ in range(rounds)]
    return [{key: statistics.median(figures[key] for figures in own) for key in own[0]} for own in zip(*results)]


@contextmanager
def own_desktop() -> Iterator[None]:
    """A display, a home and a silent sound device that are the same for everyone."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1080x24"]
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.environ.update(DISPLAY=":" + server.stdout.readline().strip(), QT_QPA_PLATFORM="offscreen", ALSOFT_DRIVERS="null")
        os.environ.update({f"XDG_{name}": home for name in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR")})
        try:
            yield
        finally:
            server.terminate()
