"""Builds sprite sheets and their files: people from a head and a body, and everything else frame by frame."""

from pathlib import Path

from grids import drawings, frames
from json_files import write_json
from picture import Picture, blank, mirror, outlined, paste, save, shadowed, sheet, swap

FACINGS = ["down", "up", "right", "left"]
BODY_LETTERS = "FGHIJLMN"
SOLES = 22


def _write(folder: Path, name: str, cells: list[Picture], columns: int, animations: dict[str, object]) -> None:
    height, width = cells[0].shape
    save(sheet(cells, columns), folder / f"{name}.png")
    description = {
        "format": 1,
        "image": f"{name}.png",
        "grid": {"width": width, "height": height},
        "anchor": {"x": width // 2, "y": height - 3},
        "animations": animations,
    }
    write_json(description, folder / f"{name}.json")


def _write_walker(folder: Path, name: str, cells: list[Picture]) -> None:
    """`cells` are standing and two steps, for each of down, up and right."""
    animations: dict[str, object] = {}
    for row, facing in enumerate(FACINGS):
        stand = row * 3
        animations[f"idle_{facing}"] = {"frames": [stand]}
        animations[f"walk_{facing}"] = {"frames": [stand + 1, stand, stand + 2, stand], "ms": 120}
    _write(folder, name, cells + [mirror(cell) for cell in cells[6:]], 3, animations)


def person_cells(name: str) -> list[Picture]:
    head = drawings("heads")[name]
    cells = []
    for index, body in enumerate(frames("bodies", head.keys["body"])):
        cell = blank(16, 24)
        neck = SOLES - len(body)
        view = head.frames[index // 3]
        bob = 1 if index % 3 else 0
        paste(cell, swap(body, BODY_LETTERS, head.keys["wears"]), 0, neck)
        paste(cell, view, 0, neck + int(head.keys.get("hangs", 0)) - len(view) + bob)
        cells.append(shadowed(outlined(cell), 22, 6, 2.2))
    return cells


def write_person(folder: Path, name: str, file: str) -> None:
    _write_walker(folder, file, person_cells(name))


def write_animal(folder: Path, name: str) -> None:
    """An animal is drawn standing and stepping in each view; the other step is a mirror image or a hop."""
    down, down_step, up, up_step, side, side_step = frames("animals", name)
    cells = [down, down_step, mirror(down_step), up, up_step, mirror(up_step), side, side_step, side_step]
    _write_walker(folder, name, cells)


def write_thing(folder: Path, name: str, file: str = "things") -> None:
    """`states=idle:0/open:1,2` lists each state's frames, and `ms` how long each is shown."""
    thing = drawings(file)[name]
    animations: dict[str, object] = {}
    for state in thing.keys["states"].split("/"):
        state_name, numbers = state.split(":")
        timing: dict[str, object] = {"ms": int(thing.keys["ms"])} if "," in numbers else {}
        animations[state_name] = dict(frames=[int(number) for number in numbers.split(",")], **timing)
    _write(folder, name, thing.frames, len(thing.frames), animations)
