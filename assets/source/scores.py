"""Reads the scores in scores/. A line that is indented continues the one before.

    tempo N       beats a minute
    bar N         beats in a bar; every stretch between | marks must have that many
    echo N        how much of the room is heard (0.3)
    peak N        the loudest moment, out of 1 (0.6)
    chords ...    one a bar, such as Bb or F#m
    play INSTRUMENT VOLUME PAN NOTES...
    accompany INSTRUMENT VOLUME PAN OCTAVE NOTES...     one bar, repeated on every chord

A note is `C#5` or, in an accompaniment, a step of the chord (1, 3, 5, 8, 10, 12). `-` is a rest, `+` joins notes that
sound together, and `:3` holds for three beats.
"""

from dataclasses import dataclass, field

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORD_STEPS = {"1": 0, "3": 4, "5": 7, "8": 12, "10": 16, "12": 19}


@dataclass
class Note:
    instrument: str
    volume: float
    pan: float
    beat: int
    beats: int
    key: int  # As in MIDI


@dataclass
class Score:
    settings: dict[str, float] = field(default_factory=lambda: {"echo": 0.3, "peak": 0.6})
    chords: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def _semitone(name: str) -> int:
    return SEMITONES[name[0]] + name.count("#") - name.count("b")


def _key(name: str) -> int:
    return _semitone(name) + 12 * (int(name[-1]) + 1)


def _chord_key(chord: str, octave: int, step: str) -> int:
    minor_third = chord.endswith("m") and step in ("3", "10")
    return _semitone(chord) + 12 * (octave + 1) + CHORD_STEPS[step] - minor_third


def _timed(words: list[str], bar: int) -> list[tuple[int, int, str]]:
    """The beat, length and name of each note."""
    notes, beat = [], 0
    for word in words:
        if word == "|":
            if beat % bar:
                raise SystemExit(f"Bar {beat // bar + 1} of '{' '.join(words[:6])}...' is not {bar} beats long")
            continue
        names, _, length = word.partition(":")
        notes += [(beat, int(length or 1), name) for name in names.split("+") if name != "-"]
        beat += int(length or 1)
    return notes


def _part(score: Score, command: str, words: list[str]) -> list[Note]:
    voice = words[0], float(words[1]), float(words[2])
    bar = int(score.settings.get("bar", 1))
    if command == "play":
        return [Note(*voice, beat, beats, _key(name)) for beat, beats, name in _timed(words[3:], bar)]
    return [
        Note(*voice, number * bar + beat, beats, _chord_key(chord, int(words[3]), step))
        for number, chord in enumerate(score.chords)
        for beat, beats, step in _timed(words[4:], bar)
    ]


def read_score(text: str) -> Score:
    score = Score()
    for line in text.replace("\n ", " ").splitlines():
        if not line or line.startswith("#"):
            continue
        command, *words = line.split()
        if command == "chords":
            score.chords = words
        elif command in ("play", "accompany"):
            score.notes += _part(score, command, words)
        else:
            score.settings[command] = float(words[0])
    return score
