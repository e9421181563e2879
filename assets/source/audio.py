"""Plays scores into Ogg Vorbis files."""

from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import]

from instruments import INSTRUMENTS, RATE, Wave
from picture import SOURCE
from scores import Score, read_score


def _room(length: int, channel: int) -> Wave:
    """The echo of one click: dull noise that dies away."""
    time = np.arange(length) / RATE
    noise = np.convolve(np.random.default_rng(channel).standard_normal(length), np.hanning(9), "same")
    echo: Wave = noise * np.exp(-3.6 * time) * (time > 0.02)
    return echo / float(np.linalg.norm(echo))


def _mix(score: Score, seconds: float) -> Wave:
    """Whatever rings past the end, echo included, wraps round to the start, so the result loops without a join."""
    beat = 60 / score.settings["tempo"]
    length = round(seconds * RATE)
    mix = np.zeros((length, 2))
    for note in score.notes:
        wave = INSTRUMENTS[note.instrument](440 * 2 ** ((note.key - 69) / 12), note.beats * beat)
        accent = 0.85 if note.beat % score.settings.get("bar", 1) else 1
        where = (round(note.beat * beat * RATE) + np.arange(len(wave))) % length
        mix[where] += np.outer(wave * note.volume * accent, np.sqrt([1 - note.pan, 1 + note.pan]))
    for channel in range(2):
        echo = np.fft.irfft(np.fft.rfft(mix[:, channel]) * np.fft.rfft(_room(length, channel)), length)
        mix[:, channel] += echo * score.settings["echo"]
    return mix * score.settings["peak"] / float(np.abs(mix).max())


def _write(wave: Wave, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, wave.ndim) as file:
        # The Vorbis encoder puts a whole write on the stack, so it gets a second at a time.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])


def write_music(folder: Path, name: str) -> None:
    score = read_score((SOURCE / "scores" / f"{name}.txt").read_text())
    seconds = len(score.chords) * score.settings["bar"] * 60 / score.settings["tempo"]
    _write(_mix(score, seconds), folder / f"{name}.ogg")


def write_effects(folder: Path) -> None:
    for block in (SOURCE / "scores" / "effects.txt").read_text().split("\n= ")[1:]:
        name, text = block.split("\n", 1)
        score = read_score(text)
        score.settings["echo"] /= 3
        wave = _mix(score, 6)[:, 0]
        _write(wave[: np.flatnonzero(np.abs(wave) > 0.001)[-1]], folder / f"{name}.ogg")
