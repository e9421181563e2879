"""What the menus and the message box show: icons, portraits and the box itself."""

from pathlib import Path

import numpy as np

from grids import drawing, drawings
from picture import DARKER, blank, darken, ellipse, mirror, paste, save, shifted, solid


def write_icons(folder: Path) -> None:
    for name in drawings("icons"):
        save(drawing("icons", name), folder / f"{name}.png")


def write_portraits(folder: Path) -> None:
    for name, portrait in drawings("portraits").items():
        face = drawing("portraits", name)
        # The halves are mirror images, so the side away from the light is shaded here.
        darken(face, solid(face) & ~shifted(solid(face), -3, 0))
        picture = blank(32, 32, DARKER[portrait.keys["on"]])
        picture[ellipse(picture, 16, 17, 16, 16)] = portrait.keys["on"]
        paste(picture, face, 0, 0)
        save(picture, folder / f"{name}.png")


def write_skin(path: Path) -> None:
    quarter = drawing("skin", "box")
    half = np.hstack([quarter, mirror(quarter)])
    save(np.vstack([half, half[::-1]]), path)
