"""The demo's full-screen pictures: one view of the lake, by night for the title and at dawn for the ending."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from buildings import beacon
from builtin import berry
from grids import drawing, frames
from picture import Picture, blank, darken, ellipse, outlined, paste, save, shifted, solid, swap, tiled
from sprites import person_cells
from trees import GREEN, broadleaf, fir

# The view is taller than the screen: the ending shows its lower part, which keeps the shore clear of the text.
WIDTH, HEIGHT, SCREEN_HEIGHT, HORIZON = 320, 214, 180, 112
ROWS, COLUMNS = np.indices((HEIGHT, WIDTH))
DITHER = np.tile(np.array([[0, 2], [3, 1]]) / 4, (HEIGHT // 2, WIDTH // 2))
CLOUD = [(-2.4, 0.4), (-1.1, 0.9), (0.2, 1.3), (1.5, 0.7), (2.8, 0.3)]  # Each puff's place and height


@dataclass
class Hour:
    sky: str  # From the top down
    hills: str  # The far range, its lit side, and the near one
    lake: str  # From the horizon down
    leaves: str  # What the greens become, from dark to light


NIGHT = Hour("kKAAPQ", "KPk", "PAAAK", "kkaauu")
DAWN = Hour("BCDTrY", "QSP", "TDCWB", "abcdef")


def _bands(picture: Picture, letters: str, first: int, last: int) -> None:
    """Level bands of colour, each dithered into the next."""
    place = (ROWS - first) / (last - first) * len(letters)
    band = np.clip(np.floor(place + (DITHER - 0.4) * 0.5), 0, len(letters) - 1).astype(int)
    picture[first:last] = np.array(list(letters))[band][first:last]


def _hills(picture: Picture, hour: Hour) -> None:
    far = ROWS > 72 + np.abs((COLUMNS + 20) % 130 - 65) * 0.37 + np.abs(COLUMNS % 47 - 23) * 0.38 + np.sin(COLUMNS / 3)
    picture[far & (ROWS < HORIZON)] = hour.hills[0]
    picture[far & ~shifted(far, 7, 0) & (ROWS < HORIZON)] = hour.hills[1]
    near = ROWS > 103 + 4 * np.sin(COLUMNS / 31 + 2) - 2 * np.abs((COLUMNS * 1.0) % 4 - 2) * np.sin(COLUMNS / 7) ** 2
    picture[near & (ROWS < HORIZON)] = hour.hills[2]


def _clouds(picture: Picture) -> None:
    for x, y, size in [(48, 58, 9), (196, 62, 7), (300, 50, 6), (130, 46, 5)]:
        puffs = [ellipse(picture, x + dx * size, y, size * 1.2, size * tall) for dx, tall in CLOUD]
        cloud = np.any(puffs, axis=0) & (ROWS <= y)
        picture[cloud] = "w"
        picture[cloud & ~shifted(cloud, -2, -2)] = "T"


def _ripples(picture: Picture, x: int, spread: float, letters: str, random: Random) -> None:
    for y in range(HORIZON + 2, HEIGHT, 2):
        reach = spread * (1 + (y - HORIZON) / 30)
        left = max(0, round(x + random.uniform(-reach, reach)) - 4)
        picture[y, left : left + random.randint(3, 11)] = random.choice(letters)


def _shore(hour: Hour, lit: bool) -> Picture:
    land = blank(WIDTH, HEIGHT)
    ground = ellipse(land, 290, 152, 68, 17) | ellipse(land, 10, 176, 92, 24)
    rock = shifted(ground, 0, 9) & ~ground
    land[rock] = tiled(drawing("textures", "cliff"), WIDTH, HEIGHT)[rock]
    land[ground] = tiled(frames("textures", "grass")[1], WIDTH, HEIGHT)[ground]
    land[ground & ~shifted(ground, 0, 2)] = "e"
    if lit:
        darken(land, rock)
    for piece, x, y in [(fir(1), 296, 84), (broadleaf(GREEN, 2), 284, 100), (fir(2), 14, 102), (fir(3), -12, 96)]:
        paste(land, piece, x, y)
    for piece, x, y in [(broadleaf(GREEN, 7), -14, 124), (drawing("outdoors", "Bush"), 30, 164)]:
        paste(land, piece, x, y)
    land = swap(land, "abcdef", hour.leaves)
    paste(land, beacon(0 if lit else None), 240, 62)
    paste(land, person_cells("hero")[6], 52, 144)
    paste(land, frames("animals", "dog")[4], 68, 156)
    return land


def _view(hour: Hour) -> Picture:
    random = Random(4)
    picture = blank(WIDTH, HEIGHT)
    _bands(picture, hour.sky, 0, HORIZON - 8)
    _bands(picture, hour.lake, HORIZON - 8, HEIGHT)
    if hour is NIGHT:
        for _ in range(110):
            picture[random.randrange(80), random.randrange(WIDTH)] = random.choice("112DEw")
        picture[ellipse(picture, 30, 26, 11, 11) & ~ellipse(picture, 35, 23, 10, 10)] = "r"
        for radius, letter in [(33, "P"), (24, "Q"), (17, "z")]:
            picture[np.hypot(COLUMNS - 264, ROWS - 79) + DITHER * 6 < radius + 3] = letter
    else:
        picture[ellipse(picture, 120, 88, 14, 14)] = "w"
        _clouds(picture)
    _hills(picture, hour)
    _ripples(picture, 160, 150, hour.lake[0] + "B", random)
    _ripples(picture, *((236, 7, "OYz") if hour is NIGHT else (120, 6, "wrY")), random)
    paste(picture, _shore(hour, hour is NIGHT), 0, 0)
    return picture


def _doubled(word: Picture) -> Picture:
    """Twice the size, with its corners rounded rather than stepped."""
    ink = np.pad(solid(word), 1)
    big = np.zeros((len(ink) * 2, ink.shape[1] * 2), dtype=bool)
    for dy, dx in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        beside, over = shifted(ink, 1 - 2 * dx, 0), shifted(ink, 0, 1 - 2 * dy)
        corner = (beside == over) & (beside != shifted(ink, 2 * dx - 1, 0)) & (over != shifted(ink, 0, 2 * dy - 1))
        big[dy::2, dx::2] = np.where(corner, beside, ink)
    return np.where(big, "w", ".")


def _words(text: str) -> Picture:
    line, x = blank(WIDTH, 12), 0
    for letter in text:
        glyph = blank(3, 1) if letter == " " else drawing("lettering", letter)
        paste(line, glyph, x, 0)
        x += glyph.shape[1] + 1
    return line[:, : x - 1]


def _gilded(words: Picture) -> Picture:
    gold = np.pad(words, 3, constant_values=".")
    ink = solid(gold)
    gold[shifted(ink, 0, 2) | shifted(ink, 0, 1)] = "x"
    gold[ink] = np.where(np.indices(gold.shape)[0] < len(gold) * 0.54, "Y", "O")[ink]
    gold[ink & ~shifted(ink, 0, 1)] = "w"
    return outlined(gold)


def write_scenes(folder: Path) -> None:
    title = _view(NIGHT)
    for words, y in [(_gilded(_words("The")), 12), (_gilded(_doubled(_words("Borrowed Light"))), 24)]:
        paste(title, words, (WIDTH - words.shape[1]) // 2, y)
    for number, (x, y) in enumerate([(226, 64), (292, 52), (84, 132), (62, 74)]):
        paste(title, swap(frames("things", "mothling")[number % 2][:10], "*", "."), x, y)
    save(title[:SCREEN_HEIGHT], folder / "title.png")

    ending = _view(DAWN)
    paste(ending, swap(drawing("props", "Boat"), "_", "B"), 184, 146)
    save(ending[-SCREEN_HEIGHT:], folder / "ending.png")

    intro = blank(WIDTH, SCREEN_HEIGHT, "k")
    intro[ellipse(intro, 160, 78, 28, 28)] = "K"
    paste(intro, berry(), 145, 62)
    save(intro, folder / "intro.png")
