#!/usr/bin/python3
"""Writes the built-in pictures, and the pictures and sounds of the starter game and the demo."""

import argparse
import shutil

from audio import write_effects, write_music
from builtin import write_builtin
from grids import drawings
from interface import write_icons, write_portraits, write_skin
from lights import write_lights
from picture import ASSETS
from props import write_props
from scenes import write_scenes
from sprites import write_animal, write_person, write_thing
from tilesets import cave, indoors, outdoors

STARTER, DEMO = ASSETS / "starter", ASSETS / "demo"


def share(*folders: str) -> None:
    """A game keeps all its files in its own folder, so the demo gets copies."""
    for folder in folders:
        shutil.copytree(STARTER / folder, DEMO / folder, dirs_exist_ok=True)


def pictures() -> None:
    write_builtin(ASSETS / "builtin")
    for tileset in (outdoors(), indoors(), cave()):
        tileset.write(STARTER / "tilesets")
    write_props(STARTER / "tilesets")
    write_lights(STARTER / "tilesets")
    for name in drawings("heads"):
        write_person(STARTER / "sprites", name, name)
    for name in drawings("animals"):
        write_animal(STARTER / "sprites", name)
    for name in drawings("things"):
        write_thing(STARTER / "sprites", name)
    write_icons(STARTER / "icons")
    write_portraits(STARTER / "portraits")
    share("tilesets", "sprites", "icons", "portraits")
    write_skin(DEMO / "pictures" / "box.png")
    write_scenes(DEMO / "pictures")


def sounds() -> None:
    write_effects(STARTER / "sounds")
    write_music(STARTER / "music", "village")
    share("sounds", "music")
    for name in ("title", "hearth", "forest", "cave", "ending"):
        write_music(DEMO / "music", name)


if __name__ == "__main__":
    jobs = {"pictures": pictures, "sounds": sounds}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=jobs)
    jobs[parser.parse_args().what]()
