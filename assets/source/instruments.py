"""Small synthesised instruments. Each takes a pitch in hertz and a length in seconds, and may ring on past it."""

from collections.abc import Callable

import numpy as np
import numpy.typing as npt

RATE = 32000
Wave = npt.NDArray[np.float64]


def _time(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _envelope(time: Wave, attack: float, release: float) -> Wave:
    shape: Wave = np.sin(np.pi / 2 * np.clip(np.minimum(time / attack, (time[-1] - time) / release), 0, 1)) ** 2
    return shape


def _partials(phase: Wave, time: Wave, partials: list[tuple[float, float, float]]) -> Wave:
    """Each partial is a multiple of the pitch, a strength and a rate of decay. `phase` counts cycles."""
    wave = np.zeros_like(time)
    for multiple, strength, decay in partials:
        if multiple * phase[1] < 0.45:
            wave += strength * np.sin(2 * np.pi * multiple * phase) * np.exp(-decay * time)
    return wave


def _struck(pitch: float, seconds: float, partials: list[tuple[float, float, float]]) -> Wave:
    time = _time(seconds)
    return _partials(pitch * time, time, partials) * _envelope(time, 0.004, seconds / 3)


def _noise(time: Wave, centre: float) -> Wave:
    """Noise within about an octave of `centre`."""
    spectrum = np.fft.rfft(np.random.default_rng(1).standard_normal(len(time)))
    octaves = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / centre)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), len(time))
    return np.asarray(noise / noise.std() / 2, dtype=np.float64)


def bell(pitch: float, seconds: float) -> Wave:
    return _struck(pitch, seconds + 1.2, [(1, 1, 2.2), (2, 0.22, 3.5), (3, 0.06, 6), (5.4, 0.06, 14)])


def harp(pitch: float, seconds: float) -> Wave:
    return _struck(pitch, seconds + 0.7, [(n, 0.85 / n**1.6, 2 + 1.6 * n) for n in range(1, 8)])


def marimba(pitch: float, seconds: float) -> Wave:
    return _struck(pitch, min(0.7, seconds * 3), [(1, 1, 7), (4, 0.2, 26), (9.8, 0.04, 60)])


def bass(pitch: float, seconds: float) -> Wave:
    return _struck(pitch, seconds + 0.1, [(1, 0.8, 1), (2, 0.4, 1.8), (3, 0.14, 3), (4, 0.05, 5)])


def flute(pitch: float, seconds: float) -> Wave:
    time = _time(seconds * 1.05)
    vibrato = 0.004 * np.sin(2 * np.pi * 5.2 * time) * np.clip(time * 3 - 0.5, 0, 1)
    tone = _partials(np.cumsum(1 + vibrato) * pitch / RATE, time, [(1, 0.8, 0.4), (2, 0.16, 0.7), (3, 0.07, 1)])
    return (tone + 0.025 * _noise(time, pitch * 2)) * _envelope(time, min(0.04, seconds / 4), min(0.1, seconds / 2))


def strings(pitch: float, seconds: float) -> Wave:
    time = _time(seconds + 0.4)
    partials = [(float(n), 0.45 / n**1.4, 0.0) for n in range(1, 7)]
    players = [_partials(pitch * detune * time, time, partials) for detune in (0.997, 1, 1.0037)]
    return (players[0] + players[1] + players[2]) * _envelope(time, 0.45, 0.6)


def _glide(pitch: float, seconds: float, octaves: float, partials: list[tuple[float, float, float]]) -> Wave:
    time = _time(seconds)
    phase = np.cumsum(2 ** (octaves * time / seconds)) * pitch / RATE
    return _partials(phase, time, partials) * _envelope(time, 0.003, seconds / 2)


def drip(pitch: float, _seconds: float) -> Wave:
    return _glide(pitch * 0.8, 0.09, 0.8, [(1, 1, 25)])


def yap(pitch: float, seconds: float) -> Wave:
    return _glide(pitch * 1.3, seconds * 1.2, -0.9, [(1, 0.6, 8), (2, 0.8, 12), (3, 0.5, 18), (5, 0.15, 25)])


def thud(pitch: float, seconds: float) -> Wave:
    time = _time(seconds + 0.08)
    knock: Wave = 0.4 * _noise(time, pitch * 4) * np.exp(-45 * time) * _envelope(time, 0.002, 0.02)
    knock += _glide(pitch * 1.3, seconds + 0.08, -0.7, [(1, 1, 14), (2.3, 0.4, 30)])
    return knock


def shaker(_pitch: float, _seconds: float) -> Wave:
    time = _time(0.09)
    return _noise(time, 5500) * _envelope(time, 0.012, 0.07)


def breath(pitch: float, seconds: float) -> Wave:
    time = _time(seconds)
    return _noise(time, pitch * 3) * _envelope(time, seconds * 0.25, seconds * 0.75)


INSTRUMENTS: dict[str, Callable[[float, float], Wave]] = {
    play.__name__: play for play in (bell, harp, marimba, bass, flute, strings, drip, yap, thud, shaker, breath)
}
