"""The sprites and the icon that are built into the programs."""

from pathlib import Path

from grids import drawing
from picture import Picture, blank, mirror, outlined, paste, save
from sprites import write_person, write_thing

# From the back of the berry to the front.
DRUPES = [(10, 23), (6, 20), (14, 20), (3, 15), (17, 15), (4, 10), (16, 10), (10, 8), (10, 18), (7, 13), (13, 13)]


def berry() -> Picture:
    result = blank(32, 32)
    paste(result, drawing("logo", "leaf"), 16, 0)
    for x, y in DRUPES:
        paste(result, drawing("logo", "drupe"), x, y)
    paste(result, mirror(drawing("logo", "cap")), 5, 3)
    return outlined(result)


def write_builtin(folder: Path) -> None:
    write_person(folder, "hero", "hero")
    write_person(folder, "villager", "npc")
    for name in ["chest", "door", "item"]:
        write_thing(folder, name)
    save(berry(), folder / "icon.png", 2)
