"""Pictures as grids of palette letters, and the few things that are done to them."""

from pathlib import Path

import numpy as np
import numpy.typing as npt
from PIL import Image

Picture = npt.NDArray[np.str_]
Mask = npt.NDArray[np.bool_]

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
CLEAR = "."
SHADOW = "_"
GLOW = "*"

_PALETTE = [
    line.split()
    for line in (SOURCE / "palette.txt").read_text().splitlines()
    if line and not line.startswith("#")
]
COLOURS = {CLEAR: bytes(4)} | {
    letter: bytes.fromhex(colour[1:].ljust(8, "f")) for letter, colour, _ in _PALETTE
}
DARKER = {letter: darker for letter, _, darker in _PALETTE}


def blank(width: int, height: int, letter: str = CLEAR) -> Picture:
    return np.full((height, width), letter, dtype="<U1")


def solid(picture: Picture) -> Mask:
    return ~np.isin(picture, [CLEAR, SHADOW, GLOW])


def recolour(picture: Picture, changes: dict[str, str]) -> Picture:
    result = picture.copy()
    for old, new in changes.items():
        result[picture == old] = new
    return result


def swap(picture: Picture, old: str, new: str) -> Picture:
    return recolour(picture, dict(zip(old, new, strict=True)))


def darken(picture: Picture, where: Mask) -> None:
    picture[where] = recolour(picture, DARKER)[where]


def mirror(picture: Picture) -> Picture:
    return picture[:, ::-1].copy()


def paste(target: Picture, piece: Picture, x: int, y: int) -> None:
    """Draws `piece` with its corner at x, y. Its shadow darkens what it falls on."""
    left, top = max(x, 0), max(y, 0)
    right = min(x + piece.shape[1], target.shape[1])
    bottom = min(y + piece.shape[0], target.shape[0])
    if left >= right or top >= bottom:
        return
    area = target[top:bottom, left:right]
    piece = piece[top - y : bottom - y, left - x : right - x]
    covered = solid(piece) | ((piece != CLEAR) & ~solid(area))
    darken(area, (piece == SHADOW) & solid(area))
    area[covered] = piece[covered]


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    """`mask` moved right and down, with its edge repeated into the gap."""
    height, width = mask.shape
    rows = np.clip(np.arange(height) - dy, 0, height - 1)
    columns = np.clip(np.arange(width) - dx, 0, width - 1)
    return mask[rows][:, columns]


def grown(mask: Mask) -> Mask:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def outlined(picture: Picture, letter: str = "k") -> Picture:
    result = picture.copy()
    result[grown(solid(picture)) & ~solid(picture)] = letter
    return result


def ellipse(picture: Picture, x: float, y: float, radius_x: float, radius_y: float) -> Mask:
    rows, columns = np.indices(picture.shape) + 0.5
    inside: Mask = ((columns - x) / radius_x) ** 2 + ((rows - y) / radius_y) ** 2 <= 1
    return inside


def shadowed(picture: Picture, y: float, radius_x: float, radius_y: float) -> Picture:
    """`picture` standing on a soft shadow that is centred on row `y`."""
    result = picture.copy()
    result[ellipse(picture, picture.shape[1] / 2, y, radius_x, radius_y) & ~solid(picture)] = SHADOW
    return result


def tiled(piece: Picture, width: int, height: int) -> Picture:
    return np.tile(piece, (height // piece.shape[0] + 1, width // piece.shape[1] + 1))[:height, :width]


def sheet(frames: list[Picture], columns: int) -> Picture:
    height, width = frames[0].shape
    result = blank(width * columns, height * -(-len(frames) // columns))
    for index, frame in enumerate(frames):
        paste(result, frame, index % columns * width, index // columns * height)
    return result


def save(picture: Picture, path: Path, scale: int = 1) -> None:
    picture = picture.repeat(scale, axis=0).repeat(scale, axis=1)
    numbers = {letter: number for number, letter in enumerate(COLOURS)}
    image = Image.frombytes("P", (picture.shape[1], picture.shape[0]), bytes(numbers[x] for x in picture.flat))
    image.putpalette(b"".join(colour[:3] for colour in COLOURS.values()))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True, transparency=bytes(colour[3] for colour in COLOURS.values()))
